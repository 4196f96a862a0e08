import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatDegrees } from '../view/degrees.ts';
import {
  autoRotate,
  centreLonDeg,
  gridDeg,
  hasOverlay,
  isMap,
  layer,
  lightDeg,
  projection,
  relief,
  showCells,
  showClouds,
  showContours,
  showGrid,
  showNames,
  showPlates,
  showRivers,
  showSheet,
  source,
} from './display.ts';
import { bound, Choice } from './menu.tsx';
import { Slider } from './sliders.tsx';

export function Toggle({ label, help, state }: { label: string; help: string; state: Signal<boolean> }): JSX.Element {
  return (
    <label class="toggle" title={help}>
      <input type="checkbox" checked={state.value} onChange={(event) => (state.value = event.currentTarget.checked)} />
      {label}
    </label>
  );
}

const GRID_SPACINGS = [30, 15, 10, 5, 2.5].map((degrees) => [degrees, `${degrees}°`] as const);

function CentreSlider(): JSX.Element {
  return (
    <Slider
      id="centre"
      label="Centre longitude"
      help="The meridian in the middle of the map."
      reading={formatDegrees(centreLonDeg.value, 'EW')}
      range={{ min: -180, max: 180, step: 1, value: centreLonDeg.value }}
      onInput={(lonDeg) => (centreLonDeg.value = lonDeg)}
    />
  );
}

function ReliefSliders(): JSX.Element {
  return (
    <>
      <Slider
        id="light"
        label="Light from"
        help="The compass bearing of the light that shades the relief."
        reading={`${lightDeg.value}°`}
        range={{ min: 0, max: 360, step: 15, value: lightDeg.value }}
        onInput={(degrees) => (lightDeg.value = degrees)}
      />
      <Slider
        id="relief"
        label="Exaggeration"
        help="How steep the relief looks. Heights do not change."
        reading={`${relief.value}×`}
        range={{ min: 0, max: 3, step: 0.25, value: relief.value }}
        onInput={(times) => (relief.value = times)}
      />
    </>
  );
}

export function DisplayControls(): JSX.Element {
  return (
    <>
      <div class="toggles">
        {hasOverlay.value && (
          <Toggle label="Overlay sheet" help="Drapes the overlay over any layer" state={showSheet} />
        )}
        {source.value === 'plates' && (
          <Toggle
            label="Show plates"
            help="Plates, their motion, and heavy borders between super-plates"
            state={showPlates}
          />
        )}
        {layer.value.water && (
          <Toggle label="Rivers and lakes" help="More tributaries show as you zoom in" state={showRivers} />
        )}
        {layer.value.cloudy && (
          <Toggle label="Clouds" help="One day's clouds, from the month's rain" state={showClouds} />
        )}
        <Toggle label="Names" help="Names, places and roads" state={showNames} />
        <Toggle label="Contours" help="Lines of equal height, closer as you zoom in" state={showContours} />
        <Toggle label="Grid" help="Lines of latitude and longitude" state={showGrid} />
        <Toggle label="Cells" help="The wireframe of the cells that the planet is built on" state={showCells} />
        <Toggle label="Auto-rotate" help="Keep the planet turning" state={autoRotate} />
      </div>
      {showGrid.value && <Choice label="Grid spacing" options={GRID_SPACINGS} {...bound(gridDeg)} />}
      {isMap.value && !projection.value.endsWith('polar') && <CentreSlider />}
      {layer.value.shading > 0 && <ReliefSliders />}
    </>
  );
}

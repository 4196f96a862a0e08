import type { JSX } from 'preact';
import { layerById } from '../maps/layers.ts';
import { PROJECTION_LABELS } from '../maps/projection-names.ts';
import { chosenLayer, isMap, isTilted, offeredLayers, projection } from './display.ts';
import { WordButton } from './icons.tsx';
import { bound, Menu, optionsOf } from './menu.tsx';
import { ScaleBar } from './scale-bar.tsx';

function InspectMenu(): JSX.Element {
  const inspecting = chosenLayer.value.group !== 'Views';
  const groups = [...new Set(offeredLayers.value.map(({ group }) => group))].filter((group) => group !== 'Views');
  return (
    <select
      aria-label="Inspect"
      class={inspecting ? 'chosen' : ''}
      value={inspecting ? chosenLayer.value.id : ''}
      onChange={(event) => (chosenLayer.value = layerById(event.currentTarget.value))}
    >
      <option value="" hidden>
        Inspect
      </option>
      {groups.map((group) => (
        <optgroup key={group} label={group}>
          {offeredLayers.value
            .filter((row) => row.group === group)
            .map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

export function ViewTabs(): JSX.Element {
  return (
    <div class="segments views" role="group" aria-label="View">
      {offeredLayers.value
        .filter(({ group }) => group === 'Views')
        .map((view) => (
          <button
            type="button"
            key={view.id}
            title={view.help}
            aria-label={view.label}
            aria-pressed={chosenLayer.value === view}
            onClick={() => (chosenLayer.value = view)}
          >
            {view.label.split(' ').map((word) => (
              <span key={word}>{word}</span>
            ))}
          </button>
        ))}
      <InspectMenu />
    </div>
  );
}

export function ProjectionTabs(): JSX.Element {
  return (
    <div class="corner">
      <ScaleBar />
      <div class="segments projections">
        {isMap.value ? (
          <Menu label="Projection" options={optionsOf(PROJECTION_LABELS)} {...bound(projection)} />
        ) : (
          <WordButton
            icon="peak"
            label="Tilt"
            pressed={isTilted.value}
            onClick={() => (isTilted.value = !isTilted.value)}
          />
        )}
      </div>
      <div class="segments projections" role="group" aria-label="Globe or map">
        <WordButton icon="globe" label="Globe" pressed={!isMap.value} onClick={() => (isMap.value = false)} />
        <WordButton icon="map" label="Map" pressed={isMap.value} onClick={() => (isMap.value = true)} />
      </div>
    </div>
  );
}

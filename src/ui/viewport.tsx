// Joins the page's state to the view, which loads while the first planet is being built.
import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { TileBounds } from '../maps/tiles.ts';
import { wrapLongitude } from '../view/degrees.ts';
import type { PlanetView } from '../view/planet-view.ts';
import { canPaint, planet, workers } from './building.ts';
import * as display from './display.ts';
import { litPlate, pointing } from './hover.tsx';
import { warn } from './notice.tsx';

/** Two tiles for each painter, so that it never waits for the page to ask for the next. */
const TILES_PER_PAINTER = 2;

const picture = signal('none');

function showPlanet(view: PlanetView): void {
  if (!planet.value || !canPaint.value) return;
  const { keys, painters } = planet.value;
  const { id, natural = false } = display.layer.value;
  const overlays = { plates: display.showPlates.value, cells: display.showCells.value };
  const brushes = workers.painters
    .slice(0, painters)
    .map((painter) => (bounds: TileBounds) => painter.paint(keys, id, overlays, bounds));
  view.show({ natural, brushes: Array.from({ length: TILES_PER_PAINTER }, () => brushes).flat() });
  picture.value = 'soft';
}

function connect(View: typeof PlanetView, host: HTMLElement): void {
  let cameraLonDeg = 0;
  const sameMeridian = (lonDeg: number): boolean => wrapLongitude(lonDeg - cameraLonDeg) === 0;
  const view = new View(host, {
    pointed: (at) => (pointing.value = at),
    drew({ lonDeg }, state) {
      picture.value = state;
      cameraLonDeg = Math.round(lonDeg);
      if (!sameMeridian(display.centreLonDeg.peek())) display.centreLonDeg.value = cameraLonDeg;
    },
  });
  effect(() => showPlanet(view));
  effect(() => {
    if (!sameMeridian(display.centreLonDeg.value)) view.moveTo({ lonDeg: display.centreLonDeg.value });
  });
  effect(() =>
    view.setDisplay({
      projection: display.projection.value,
      gridDeg: display.showGrid.value ? display.gridDeg.value : 0,
      autoRotate: display.autoRotate.value,
      arrows: (display.showPlates.value && planet.value?.plates) || [],
      litPlate: litPlate.value,
    }),
  );
}

export function Viewport(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    import('../view/planet-view.ts')
      .then((module) => host.current && connect(module.PlanetView, host.current))
      .catch(() => warn('Orogen could not draw the planet. It needs a browser with WebGL 2 turned on.'));
  }, []);
  return (
    <div
      ref={host}
      class="viewport"
      data-picture={picture}
      tabIndex={0}
      role="img"
      aria-label="The planet. Arrow keys turn it; plus and minus zoom."
    />
  );
}

// Joins the page's state to the view, which loads while the first planet is being built.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { wrapLongitude } from '../core/vector.ts';
import type { TileBounds } from '../maps/tiles.ts';
import { wipeTrails } from '../view/brush.ts';
import { centredOn, frameTool } from '../view/frame.ts';
import type { LensMaker, Pose } from '../view/lens.ts';
import type { PlanetView } from '../view/planet-view.ts';
import { sourceOf } from '../world/recipe.ts';
import { activity } from './activity.ts';
import { chosenFeature } from './atlas/state.ts';
import { pictureKey, planet, underway, workers } from './building.ts';
import * as display from './display.ts';
import { markPlateAt, tints } from './editing/pending.ts';
import { litPlate, pointing } from './hover.tsx';
import { warn } from './notice.tsx';

/** Two tiles for each painter, so that it never waits for the page to ask for the next. */
const TILES_PER_PAINTER = 2;

const REST_MS = 350;

const mapLens = signal<LensMaker | undefined>(undefined);

// The projections load when a map is first asked for.
effect(() => {
  const id = display.projection.value;
  if (!display.isMap.value) return void (mapLens.value = undefined);
  import('../view/map-lens.ts')
    .then(({ mapLensOf }) => display.isMap.value && display.projection.value === id && (mapLens.value = mapLensOf(id)))
    .catch(() => warn('Orogen could not load its maps. Check the connection, and reload the page.'));
});

/** A picture is not final while its rivers or its projection are on their way. */
const pictureState = computed(() =>
  display.picture.value === 'sharp' &&
  (!planet.value?.keys.channels ||
    planet.value.isSketch ||
    underway.value ||
    display.isMap.value !== Boolean(mapLens.value))
    ? 'soft'
    : display.picture.value,
);

/** Changes with a new seed or picture. */
let shownOrigin = '';
/** The side that a picture was to be seen from, if the next one overtook it. */
let unreached: Partial<Pose> | undefined;

function outdated(): void {
  if (display.picture.peek() === 'sharp') display.picture.value = 'soft';
}

function showPlanet(view: PlanetView): void {
  const shown = planet.peek();
  view.stopPainting();
  // A linked camera is meant for the linked projection.
  if (!pictureKey.value || !shown || (display.linkedPose.peek() && display.isMap.peek() && !mapLens.value)) return;
  const { keys, painters, recipe, bestSide } = shown;
  const origin = JSON.stringify([recipe.seed, recipe.pictures?.image]);
  // Noise and paint are worked on in one place, and the view stays there.
  const isNewGlobe =
    origin !== shownOrigin && ['plates', 'heightmap'].includes(sourceOf(recipe)) && !display.isMap.peek();
  if (origin !== shownOrigin) display.chartPlace.value = undefined;
  shownOrigin = origin;
  const { id, natural = false } = display.layer.value;
  const style = display.style.value;
  const brushes = workers.painters
    .slice(0, painters)
    .map((painter) => (bounds: TileBounds) => painter.paint(keys, id, style, bounds));
  void workers.painters[0].extras(keys, id).then((extras) => (display.extras.value = { ...extras, layerId: id }));
  const facing =
    display.linkedPose.peek() ??
    (isNewGlobe ? { lonDeg: bestSide[0], latDeg: bestSide[1], zoom: 1, tiltDeg: 0, headingDeg: 0 } : unreached);
  unreached = facing;
  display.isPictureCurrent.value = false;
  view.show({
    natural,
    isPassing: !keys.channels && !shown.isSketch,
    facing,
    brushes: Array.from({ length: TILES_PER_PAINTER }, () => brushes).flat(),
  });
  outdated();
}

/** For the benchmark and the browser's profiler. Only the last is kept. */
function markPicture(): void {
  performance.clearMarks('picture');
  performance.mark('picture');
}

function connect(View: typeof PlanetView, host: HTMLElement): void {
  let cameraLonDeg = 0;
  let cameraTilted = false;
  let isNewPicture = false;
  let restTimer: ReturnType<typeof setTimeout> | undefined;
  const sameMeridian = (lonDeg: number): boolean => wrapLongitude(lonDeg - cameraLonDeg) === 0;
  const view = new View(host, {
    pointed: (at) => (pointing.value = display.film.peek() ? undefined : at),
    clicked(place, marks, point) {
      if (display.film.value) return;
      if (display.tool.value?.pick) return place && display.tool.value.pick(place);
      chosenFeature.value = display.overlay.value?.featureAt(point);
      const frame = display.frame.value;
      if (!frame && (marks || display.isEditingPlates.value) && display.source.value === 'plates')
        void (place && markPlateAt(place));
      else if (!frame) display.chartPlace.value = planet.value && place;
      else if (place) frame.moved(centredOn(frame.region, place));
    },
    caughtUp() {
      isNewPicture = true;
      display.isPictureCurrent.value = true;
      unreached = display.linkedPose.value = undefined;
      if (!underway.peek()) wipeTrails();
    },
    outdated,
    drew(lens, state) {
      const { lonDeg, tiltDeg, headingDeg } = lens.pose;
      if (isNewPicture) markPicture();
      isNewPicture = false;
      display.camera.lens = lens;
      display.picture.value = state;
      clearTimeout(restTimer);
      if (state !== 'none') restTimer = setTimeout(() => (display.restingPose.value = lens.pose), REST_MS);
      display.pixelKm.value = lens.pixelKm;
      const tilted = tiltDeg > 0 || headingDeg !== 0;
      if (tilted !== cameraTilted) display.isTilted.value = cameraTilted = tilted;
      cameraLonDeg = Math.round(lonDeg);
      if (!sameMeridian(display.centreLonDeg.peek())) display.centreLonDeg.value = cameraLonDeg;
    },
  });

  display.camera.snapshot = () => view.snapshot();
  display.camera.nextFrame = () => view.nextFrame();
  effect(() => {
    const place = display.followed.value;
    if (place) untracked(() => view.moveTo({ lonDeg: place[0], latDeg: place[1] }));
  });
  effect(() => display.lookAt.value && view.showRegion(display.lookAt.value));
  effect(() => {
    if (display.isTilted.value !== cameraTilted) view.setTilted(display.isTilted.value);
  });
  effect(() => {
    if (!sameMeridian(display.centreLonDeg.value)) view.moveTo({ lonDeg: display.centreLonDeg.value });
  });
  effect(() =>
    view.setDisplay({
      map: mapLens.value,
      relief: display.relief.value,
      gridDeg: display.showGrid.value ? display.gridDeg.value : 0,
      autoRotate: display.autoRotate.value,
      arrows:
        (display.style.value.plates &&
          !display.isEditingPlates.value &&
          activity.value !== 'time' &&
          planet.value?.plates) ||
        [],
      litPlate: litPlate.value,
      tints: tints.value,
      overlay: display.film.value ? undefined : display.overlay.value,
      flow: display.film.value ? undefined : display.extras.value?.flow,
      film: display.film.value,
      dressing: display.dressing.value,
      pin: display.chartPlace.value,
      tool: display.frame.value ? frameTool(display.frame.value) : display.tool.value,
    }),
  );
  effect(() => showPlanet(view));
  // A link to the planet that is on screen brings no new picture to turn with.
  effect(() => {
    const pose = display.linkedPose.value;
    if (
      !pose ||
      underway.value ||
      !display.isPictureCurrent.value ||
      display.picture.value === 'none' ||
      display.isMap.value !== Boolean(mapLens.value)
    )
      return;
    view.moveTo(pose);
    display.linkedPose.value = undefined;
  });
}

export function Viewport(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    import('../view/planet-view.ts')
      // A task of its own, since loading three.js is a long one already.
      .then((module) => new Promise<typeof module>((resolve) => setTimeout(resolve, 0, module)))
      .then((module) => host.current && connect(module.PlanetView, host.current))
      .catch(() => warn('Orogen could not draw the planet. It needs a browser with WebGL 2 turned on.'));
  }, []);
  return (
    <div
      ref={host}
      class="viewport"
      data-picture={pictureState}
      data-tool={Boolean(display.tool.value?.isGreedy)}
      tabIndex={0}
      role="application"
      aria-label="The planet. Arrow keys turn it, and tilt it with Shift; plus and minus zoom; Enter picks the middle."
    />
  );
}

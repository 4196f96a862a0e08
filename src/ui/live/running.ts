// Runs the live clock while its tools are open.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { fromLonLat, type LonLat, toLonLat, type Vector } from '../../core/vector.ts';
import { layerById } from '../../maps/layers.ts';
import { monthAt } from '../../sim/live/sky.ts';
import { dress } from '../../view/live-dressing.ts';
import type { LiveFrame, Tick } from '../../worker/live.ts';
import { liveKey } from '../../world/live-key.ts';
import { planet, workers } from '../building.ts';
import {
  camera,
  centreLonDeg,
  chosenLayer,
  dressing,
  followed,
  isPictureCurrent,
  month,
  showClouds,
} from '../display.ts';
import { warnOf } from '../notice.tsx';

export type PanelId = 'Sky' | 'Tides' | 'Weather' | 'Journal';

/** Past this many days a second the sun would flicker, so it is held over the view. */
const FASTEST_SUN = 1.5;
/** After a longer gap, as in a hidden tab, the clock takes up where it was. */
const LONGEST_GAP_S = 3;

export const frame = signal<LiveFrame | undefined>(undefined);
export const sites = signal<LonLat[]>([]);
export const isRunning = signal(false);
export const hoursPerSecond = signal(1);
export const panel = signal<PanelId | undefined>(undefined);
export const place = signal<LonLat | undefined>(undefined);
export const followedStorm = signal<number | undefined>(undefined);

const key = computed(
  () =>
    planet.value?.keys.climate && !planet.value.isSketch && planet.value.keys.channels + liveKey(planet.value.recipe),
);

const outlookPlace = computed(() => (panel.value && panel.value !== 'Journal' ? place.value : undefined));

export const heldSun = computed((): Vector | undefined => {
  const now = frame.value;
  if (!now || !isRunning.value || hoursPerSecond.value <= FASTEST_SUN * now.calendar.dayHours) return undefined;
  const isBlur = hoursPerSecond.value > now.calendar.yearHours / 2;
  return fromLonLat([centreLonDeg.value - 35, isBlur ? 0 : toLonLat(now.sun)[1]]);
});

export async function tick(move: Tick['move'], hours = hoursPerSecond.peek()): Promise<void> {
  frame.value = await workers.builder.tickLive({ move, hours, place: outlookPlace.value });
}

/** Each step is as long as the time that the last one took, so a slow device does not fall behind. */
async function run(isWanted: () => boolean): Promise<void> {
  for (let lastMs = performance.now() - 16; isWanted();) {
    const seconds = (performance.now() - lastMs) / 1000;
    lastMs = performance.now();
    await Promise.all([
      tick('run', hoursPerSecond.peek() * (seconds > LONGEST_GAP_S ? 0.016 : seconds)),
      camera.nextFrame?.(),
    ]);
  }
}

/** From the strongest storm to the weakest, and then none. */
export function followNextStorm(): void {
  const storms = (frame.value?.storms ?? []).toSorted((a, b) => b.windKmH - a.windKmH);
  followedStorm.value = storms[storms.findIndex(({ number }) => number === followedStorm.value) + 1]?.number;
}

const fail = (error: unknown): void => warnOf(error, 'The live world could not run.');

/** Gives the function that closes it. */
export function openLive(): () => void {
  const before = [chosenLayer.value, month.value, showClouds.value] as const;
  const isReady = signal(false);
  batch(() => {
    [chosenLayer.value, showClouds.value, frame.value] = [layerById('satellite'), false, undefined];
    isRunning.value = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  });
  const stops = [
    effect(() => {
      const recipe = planet.peek()?.recipe;
      let isWanted = true;
      isReady.value = false;
      if (key.value && recipe)
        workers.builder
          .openLive(recipe, centreLonDeg.peek())
          .then((places) => isWanted && batch(() => ([sites.value, isReady.value] = [places, true])), fail);
      return () => void (isWanted = false);
    }),
    effect(() => {
      let isWanted = true;
      if (isReady.value && isRunning.value) untracked(() => run(() => isWanted)).catch(fail);
      else if (isReady.value) tick('stay').catch(fail);
      return () => void (isWanted = false);
    }),
    effect(() => void (dressing.value = frame.value && dress(frame.value, panel.value === 'Tides', heldSun.value))),
    effect(() => {
      const now = frame.value;
      if (!now || !isPictureCurrent.value) return;
      const isBlur = isRunning.value && hoursPerSecond.value > now.calendar.yearHours / 4;
      month.value = isBlur ? undefined : Math.floor(monthAt(now.calendar, now.hours));
    }),
    effect(() => {
      const storm = frame.value?.storms.find(({ number }) => number === followedStorm.value);
      followed.value = storm && toLonLat(storm.point);
      if (!storm) followedStorm.value = undefined;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    batch(() => {
      dressing.value = followedStorm.value = undefined;
      if (chosenLayer.value.id === 'satellite') chosenLayer.value = before[0];
      [, month.value, showClouds.value] = before;
    });
  };
}

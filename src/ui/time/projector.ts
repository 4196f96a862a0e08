// Plays deep time, and makes the planet of the age at which it stops.
import { batch, computed, effect, signal } from '@preact/signals';
import { clamp } from '../../core/math.ts';
import type { FilmView } from '../../maps/film-views.ts';
import type { FilmFrame } from '../../maps/film.ts';
import { fieldKey } from '../../world/dependencies.ts';
import { PARAMETERS } from '../../world/parameters.ts';
import { withSettings } from '../../world/recipe.ts';
import { buildSoon, newestRecipe, planet, underway, workers } from '../building.ts';
import { camera, film, isPictureCurrent } from '../display.ts';
import { warnOf } from '../notice.tsx';

export const LAST_MYR = PARAMETERS.age.max;
/** A pause this long counts as a stop. */
const STOP_MS = 700;
/** A slow frame does not make the film jump. */
const LONGEST_FRAME_S = 0.25;

export const wantedMyr = signal(0);
export const reachedMyr = signal(0);
export const isPlaying = signal(false);
export const myrPerSecond = signal(30);
export const view = signal<FilmView>('elevation');
export const frame = signal<FilmFrame | undefined>(undefined);

const planetMyr = computed(() => newestRecipe.value?.settings.age ?? 0);
/** Changes when another history is to be shown. */
const reel = computed(() => {
  const first = newestRecipe.value && withSettings(newestRecipe.value, { age: 0 });
  return first && fieldKey('history', first) + fieldKey('turn', first);
});
const hasCaughtUp = computed(
  () => planet.value?.recipe.settings.age === wantedMyr.value && !underway.value && isPictureCurrent.value,
);

export function seek(ageMyr: number): void {
  batch(() => {
    isPlaying.value = false;
    wantedMyr.value = clamp(Math.round(ageMyr), 0, LAST_MYR);
  });
}

export function togglePlay(): void {
  if (isPlaying.value) return seek(frame.value?.ageMyr ?? wantedMyr.value);
  if (wantedMyr.value === LAST_MYR) wantedMyr.value = 0;
  isPlaying.value = true;
}

function stopHere(): void {
  const [recipe, age] = [newestRecipe.peek(), Math.round(wantedMyr.peek())];
  if (recipe && age !== recipe.settings.age) buildSoon(withSettings(recipe, { age }));
}

/** Gives the function that closes it. */
export function openProjector(): () => void {
  let [isOpen, isBusy, shownReel, shownAtMs] = [true, false, '', 0];

  /** Does one thing that is due, and says whether there was one. */
  async function work(): Promise<boolean> {
    const [recipe, key = ''] = [newestRecipe.peek(), reel.peek()];
    if (!isOpen || !recipe) return false;
    const seconds = Math.min(LONGEST_FRAME_S, (performance.now() - shownAtMs) / 1000);
    shownAtMs = performance.now();
    if (isPlaying.peek()) wantedMyr.value = Math.min(LAST_MYR, wantedMyr.peek() + seconds * myrPerSecond.peek());
    if (wantedMyr.peek() === LAST_MYR) isPlaying.value = false;
    if (
      isPlaying.peek() ||
      key !== shownReel ||
      frame.peek()?.ageMyr !== wantedMyr.peek() ||
      frame.peek()?.view !== view.peek()
    ) {
      const [next] = await Promise.all([
        workers.builder.filmFrame(recipe, wantedMyr.peek(), view.peek()),
        camera.nextFrame?.(),
      ]);
      [shownReel, frame.value, reachedMyr.value] = [key, next, next.reachedMyr];
    } else if (reachedMyr.peek() < LAST_MYR && !underway.peek())
      reachedMyr.value = await workers.builder.extendFilm(recipe);
    else return false;
    return true;
  }

  async function pump(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    shownAtMs = performance.now();
    try {
      while (await work());
    } catch (error) {
      isPlaying.value = false;
      warnOf(error, 'The film could not be played.');
    }
    isBusy = false;
  }

  frame.value = undefined;
  const stops = [
    // The Age slider and Undo move the film too, but a stop that is still being built does not pull it back.
    effect(() => {
      const age = planetMyr.value;
      if (reel.value && !isPlaying.peek()) wantedMyr.value = age;
    }),
    ...[wantedMyr, isPlaying, view, reel, underway].map((cause) =>
      cause.subscribe(() => queueMicrotask(() => void pump())),
    ),
    effect(() => {
      const isReal = hasCaughtUp.value && !isPlaying.value && view.value === 'elevation';
      film.value = isReal ? undefined : frame.value;
    }),
    effect(() => {
      if (isPlaying.value || frame.value?.ageMyr !== wantedMyr.value) return undefined;
      const timer = setTimeout(stopHere, STOP_MS);
      return () => clearTimeout(timer);
    }),
  ];
  return () => {
    isOpen = isPlaying.value = false;
    for (const stop of stops) stop();
    film.value = undefined;
    stopHere();
  };
}

// Which planet is on screen, and which is on its way.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { LAYERS } from '../maps/layer-table.ts';
import { layerById } from '../maps/layers.ts';
import type { Planet, Progress } from '../worker/builds.ts';
import { Restarted, Workers } from '../worker/workers.ts';
import { fieldKey, isOffered } from '../world/dependencies.ts';
import { DRY_SURFACE_NEEDS, type FieldId } from '../world/fields.ts';
import { DEFAULT_SETTINGS, IMPORT_SETTINGS, type Settings } from '../world/parameters.ts';
import { makeRecipe, type Recipe, type Source, sourceOf } from '../world/recipe.ts';
import { activity } from './activity.ts';
import { chosenLayer, hasOverlay, isImportPage, isPictureCurrent, layer, source } from './display.ts';
import { remember } from './history.ts';
import { dismissNotice, warn, warnOf } from './notice.tsx';

/** Up to this Detail a slider acts as soon as it is let go; above it, changes wait for a button. */
export const QUICK_DETAIL = 400_000;

/** A pause this long between strokes lets the full Detail come. */
const REFINE_DELAY_MS = 700;

/** More crashes than this in one visit would only go on. */
const MOST_RESTARTS = 3;
/** Counts the sets of workers that have had a planet, since a picture must come from living painters. */
export const restarts = signal(0);
let crashes = 0;

function recover(): void {
  const recipe = planet.peek()?.recipe;
  if (!recipe || ++crashes > MOST_RESTARTS)
    return warn('Orogen could not start its background work. Reload the page to try again.');
  workers.restart();
  activity.value = undefined;
  draft.value = recipe.settings;
  warn(
    'Some background work failed, and has been started again. ' +
      'What was under way has stopped, but your world is as it was.',
  );
  void run(recipe, 'refine');
}

export const workers = new Workers(recover);
addEventListener('unhandledrejection', (event) => event.reason instanceof Restarted && event.preventDefault());

export const planet = signal<Planet | undefined>(undefined);
export const underway = signal<Recipe | undefined>(undefined);
/** Set while work is under way that the user waits for. */
export const progress = signal<Progress | undefined>(undefined);
/** Whether a slider is held that the planet follows as it moves. */
export const isSliding = signal(false);
export const draft = signal<Settings>(isImportPage ? IMPORT_SETTINGS : DEFAULT_SETTINGS);

export const newestRecipe = computed(() => underway.value ?? planet.value?.recipe);

/** What hover and the Display settings may ask of a planet at any time. */
const ALWAYS_SHOWN: Record<Source, FieldId[]> = {
  plates: ['plateMap'],
  noise: ['bandsM'],
  heightmap: [],
  painted: ['sheet'],
};

const fieldsToShow = (kind: Source): FieldId[] => [...DRY_SURFACE_NEEDS, ...layer.value.needs, ...ALWAYS_SHOWN[kind]];
const paintedFields = computed(() => fieldsToShow(source.value));

/** Whether the planet on screen has what the chosen layer needs. */
export const canPaint = computed(() => paintedFields.value.every((field) => planet.value?.keys[field]));

/** Changes only when the fields behind the picture do, as when its rivers arrive. */
export const pictureKey = computed(
  () =>
    canPaint.value &&
    [...paintedFields.value, 'channels' as const].map((field) => planet.value?.keys[field]).join() + restarts.value,
);

function showPlanet(built: Planet): void {
  const kind = sourceOf(built.recipe);
  if (kind === 'noise' && source.value !== kind) chosenLayer.value = layerById('bands');
  source.value = kind;
  hasOverlay.value = built.recipe.pictures?.overlay !== undefined;
  planet.value = built;
  restarts.value = crashes;
  underway.value = progress.value = undefined;
}

/** A sketch shows no progress. Nor do `refine` and `climate`, which complete the planet that is on screen. */
export async function run(recipe: Recipe, mode: 'full' | 'sketch' | 'refine' | 'climate'): Promise<void> {
  const shown = planet.peek();
  const sameClimate =
    shown?.keys.climate !== undefined &&
    !shown.isSketch &&
    fieldKey('climate', shown.recipe) === fieldKey('climate', recipe);
  const wanted = untracked(() =>
    batch(() => {
      const row = chosenLayer.value;
      if (!isOffered(row, sourceOf(recipe)) || (row.draped && !recipe.pictures?.overlay)) chosenLayer.value = LAYERS[0];
      underway.value = mode === 'full' || mode === 'sketch' ? recipe : undefined;
      progress.value = mode === 'full' ? { label: 'Starting', done: 0 } : undefined;
      return new Set(fieldsToShow(sourceOf(recipe)));
    }),
  );
  if (mode === 'climate' || sameClimate || wanted.has('climate') || wanted.has('channels'))
    wanted.add('climate').add('channels');
  try {
    const built = await workers.build(
      recipe,
      [...wanted],
      mode === 'sketch',
      (now) => mode === 'full' && (progress.value = now),
    );
    if (built) batch(() => showPlanet(built));
  } catch (error) {
    if (error instanceof Restarted) return;
    cancel();
    const cause = error instanceof Error ? error.message : String(error);
    warnOf(error, `The planet could not be built (${cause}). A lower Detail needs less memory.`);
  }
}

/** Builds without a step in the history. */
export function rebuild(recipe: Recipe, mode: 'full' | 'sketch' = 'full'): void {
  dismissNotice();
  draft.value = recipe.settings;
  void run(recipe, mode);
}

export function build(recipe: Recipe, mode: 'full' | 'sketch' = 'full'): void {
  remember(newestRecipe.peek());
  rebuild(recipe, mode);
}

/** For an edit, which must show soon at any Detail. */
export function buildSoon(recipe: Recipe): void {
  build(recipe, recipe.settings.detail > QUICK_DETAIL ? 'sketch' : 'full');
}

export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export function buildNewWorld(): void {
  build(makeRecipe(randomSeed(), { ...draft.value, turnEast: 0, turnNorth: 0, turnAbout: 0, age: 0 }));
}

/** Goes back to the planet on screen, and to a layer that it can show. */
export function cancel(): void {
  workers.cancel();
  batch(() => {
    underway.value = progress.value = undefined;
    draft.value = planet.value?.recipe.settings ?? draft.value;
    if (!canPaint.value) chosenLayer.value = LAYERS[0];
  });
}

// The full Detail and then the rivers come by themselves, once the terrain has appeared.
effect(() => {
  const shown = planet.value;
  if (!shown || underway.value || isSliding.value || !isPictureCurrent.value) return undefined;
  if (shown.isSketch ? shown.recipe.settings.detail > QUICK_DETAIL : shown.keys.climate) return undefined;
  const timer = shown.isSketch
    ? setTimeout(() => void run(shown.recipe, 'refine'), REFINE_DELAY_MS)
    : setTimeout(() => void run(shown.recipe, 'climate'));
  return () => clearTimeout(timer);
});

// A layer may need fields that have not been computed yet.
effect(() => {
  if (planet.value && !underway.value && !canPaint.value) void run(planet.value.recipe, 'full');
});

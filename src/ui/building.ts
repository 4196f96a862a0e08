// Which planet is on screen, which is on its way, and what the sliders say.
import { batch, computed, effect, signal } from '@preact/signals';
import { layerById, LAYERS } from '../maps/layers.ts';
import { DRY_SURFACE_NEEDS } from '../maps/surface.ts';
import type { Planet, Progress } from '../worker/planet.ts';
import { Workers } from '../worker/workers.ts';
import { fieldKey } from '../world/evaluate.ts';
import type { FieldId } from '../world/fields.ts';
import {
  DEFAULT_SETTINGS,
  IMPORT_SETTINGS,
  PARAMETER_IDS,
  type ParameterId,
  PARAMETERS,
  type Settings,
} from '../world/parameters.ts';
import { makeRecipe, type Recipe, withSettings } from '../world/recipe.ts';
import { chosenLayer, isImportPage, layer, picture } from './display.ts';
import { dismissNotice, warn } from './notice.tsx';

/** Up to this Detail a slider acts as soon as it is let go; above it, changes wait for a button. */
const QUICK_DETAIL = 400_000;
const CLIMATE_DELAY_MS = 300;

export const workers = new Workers(() =>
  warn('Orogen could not start its background work. Reload the page to try again.'),
);

export const planet = signal<Planet | undefined>(undefined);
export const underway = signal<Recipe | undefined>(undefined);
export const progress = signal<Progress>({ label: 'Starting', done: 0 });
export const draft = signal<Settings>(isImportPage ? IMPORT_SETTINGS : DEFAULT_SETTINGS);

export const newestRecipe = computed(() => underway.value ?? planet.value?.recipe);
/** The pictures and world files that the planet worker must keep. */
export function sourcesInUse(): string[] {
  return [planet.value?.recipe, underway.value].flatMap((recipe) => recipe?.worldId ?? recipe?.imageId ?? []);
}

const paintedFields = computed((): FieldId[] => [
  ...new Set<FieldId>([...DRY_SURFACE_NEEDS, ...layer.value.needs, ...(isImportPage ? [] : ['plateMap' as const])]),
]);

/** Whether the planet on screen has what the chosen layer needs. */
export const canPaint = computed(() => paintedFields.value.every((field) => planet.value?.keys[field]));

/** Changes only when the fields behind the picture do, as when its rivers arrive. */
export const pictureKey = computed(
  () =>
    canPaint.value && [...paintedFields.value, 'channels' as const].map((field) => planet.value?.keys[field]).join(),
);

/** A `quiet` run fetches the climate and the rivers behind the picture, and shows no progress. */
async function run(recipe: Recipe, quiet = false): Promise<void> {
  const shown = planet.peek();
  const sameClimate =
    shown?.keys.climate !== undefined && fieldKey('climate', shown.recipe) === fieldKey('climate', recipe);
  const wanted = new Set(paintedFields.peek());
  if (quiet || sameClimate || wanted.has('climate') || wanted.has('channels')) wanted.add('climate').add('channels');
  batch(() => {
    underway.value = quiet ? undefined : recipe;
    progress.value = { label: 'Starting', done: 0 };
  });
  try {
    const built = await workers.build(recipe, [...wanted], (now) => (progress.value = now));
    if (!built) return;
    batch(() => {
      planet.value = built;
      underway.value = undefined;
    });
  } catch (error) {
    cancel();
    warn(
      `The planet could not be built (${error instanceof Error ? error.message : String(error)}). A lower Detail needs less memory.`,
    );
  }
}

export function build(recipe: Recipe): void {
  dismissNotice();
  draft.value = recipe.settings;
  void run(recipe);
}

export function buildNewWorld(): void {
  build(makeRecipe(crypto.getRandomValues(new Uint32Array(1))[0], draft.value));
}

/** Goes back to the planet on screen, and to a layer that it can show. */
export function cancel(): void {
  workers.cancel();
  batch(() => {
    underway.value = undefined;
    draft.value = planet.value?.recipe.settings ?? draft.value;
    if (!canPaint.value) chosenLayer.value = LAYERS[0];
  });
}

const unapplied = computed(() =>
  PARAMETER_IDS.filter((id) => newestRecipe.value && draft.value[id] !== newestRecipe.value.settings[id]),
);

export function applyDraft(): void {
  if (newestRecipe.value && unapplied.value.length > 0) build(withSettings(newestRecipe.value, draft.value));
}

export function editDraft(id: ParameterId, value: number): void {
  draft.value = { ...draft.value, [id]: value };
}

/** The climate costs the same at any Detail. */
const isQuick = computed(
  () => draft.value.detail <= QUICK_DETAIL || unapplied.value.every((id) => PARAMETERS[id].group === 'climate'),
);

/** Called when a control is let go. A change of climate also brings a view that shows it. */
export function settleDraft(id: ParameterId): void {
  batch(() => {
    if (planet.value && PARAMETERS[id].group === 'climate' && !layer.value.needs.includes('climate'))
      chosenLayer.value = layerById('koppen');
    if (isQuick.value) applyDraft();
  });
}

/** What applying the sliders will do, when they wait for a button. */
export const waitingAction = computed(() => {
  const recipe = newestRecipe.value;
  if (!recipe || isQuick.value) return undefined;
  if (fieldKey('continents', recipe) !== fieldKey('continents', { ...recipe, settings: draft.value })) {
    return { name: 'Regenerate', effect: 'Lays out new continents from the same seed.' };
  }
  return unapplied.value.every((id) => PARAMETERS[id].group === 'sculpting')
    ? { name: 'Reapply', effect: 'Sculpts the same land again.' }
    : { name: 'Rebuild', effect: 'Keeps the continents, and raises their relief again.' };
});

// Climate comes by itself, once the terrain has had a moment to appear.
const hasPicture = computed(() => picture.value !== 'none');
effect(() => {
  const shown = planet.value;
  if (!shown || shown.keys.climate || underway.value || !hasPicture.value) return undefined;
  const timer = setTimeout(() => void run(shown.recipe, true), CLIMATE_DELAY_MS);
  return () => clearTimeout(timer);
});

// A layer may need fields that have not been computed yet.
effect(() => {
  if (planet.value && !underway.value && !canPaint.value) void run(planet.value.recipe);
});

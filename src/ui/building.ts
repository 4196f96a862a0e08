// Which planet is on screen, which is on its way, and what the sliders say.
import { batch, computed, effect, signal } from '@preact/signals';
import { LAYERS } from '../maps/layers.ts';
import { needsOf } from '../maps/paint.ts';
import type { Planet, Progress } from '../worker/planet.ts';
import { Workers } from '../worker/workers.ts';
import { fieldKey } from '../world/evaluate.ts';
import type { FieldId } from '../world/fields.ts';
import { DEFAULT_SETTINGS, PARAMETER_IDS, type ParameterId, PARAMETERS, type Settings } from '../world/parameters.ts';
import { makeRecipe, type Recipe } from '../world/recipe.ts';
import { layer } from './display.ts';
import { dismissNotice, warn } from './notice.tsx';

/** Up to this Detail a slider acts as soon as it is let go; above it, changes wait for a button. */
const QUICK_DETAIL = 400_000;

export const workers = new Workers(() =>
  warn('Orogen could not start its background work. Reload the page to try again.'),
);

export const planet = signal<Planet | undefined>(undefined);
export const underway = signal<Recipe | undefined>(undefined);
export const progress = signal<Progress>({ label: 'Starting', done: 0 });
export const draft = signal<Settings>(DEFAULT_SETTINGS);

const newestRecipe = computed(() => underway.value ?? planet.value?.recipe);
const wantedFields = computed((): FieldId[] => [...new Set<FieldId>([...needsOf([layer.value]), 'plateMap'])]);

/** Whether the planet on screen has what the chosen layer needs. */
export const canPaint = computed(() => wantedFields.value.every((field) => planet.value?.keys[field]));

async function run(recipe: Recipe): Promise<void> {
  batch(() => {
    underway.value = recipe;
    progress.value = { label: 'Starting', done: 0 };
  });
  try {
    const built = await workers.build(recipe, wantedFields.peek(), (now) => (progress.value = now));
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
    draft.value = planet.value?.recipe.settings ?? DEFAULT_SETTINGS;
    if (!canPaint.value) layer.value = LAYERS[0];
  });
}

const unapplied = computed(() =>
  PARAMETER_IDS.filter((id) => newestRecipe.value && draft.value[id] !== newestRecipe.value.settings[id]),
);

export function applyDraft(): void {
  if (newestRecipe.value && unapplied.value.length > 0) build(makeRecipe(newestRecipe.value.seed, draft.value));
}

export function editDraft(id: ParameterId, value: number): void {
  draft.value = { ...draft.value, [id]: value };
}

export function applyDraftIfQuick(): void {
  if (draft.value.detail <= QUICK_DETAIL) applyDraft();
}

/** What applying the sliders will do, when they wait for a button. */
export const waitingAction = computed(() => {
  const recipe = newestRecipe.value;
  if (!recipe || unapplied.value.length === 0 || draft.value.detail <= QUICK_DETAIL) return undefined;
  if (fieldKey('continents', recipe) !== fieldKey('continents', { ...recipe, settings: draft.value })) {
    return { name: 'Regenerate', effect: 'Lays out new continents from the same seed.' };
  }
  return unapplied.value.every((id) => PARAMETERS[id].group === 'sculpting')
    ? { name: 'Reapply', effect: 'Sculpts the same land again.' }
    : { name: 'Rebuild', effect: 'Keeps the continents, and raises their relief again.' };
});

// A layer may need fields that have not been computed yet.
effect(() => {
  if (planet.value && !underway.value && !canPaint.value) void run(planet.value.recipe);
});

// When a moved slider acts on the planet: as it moves, as it is let go, or at a button.
import { batch, computed, effect } from '@preact/signals';
import { layerById } from '../maps/layers.ts';
import { fieldKey } from '../world/dependencies.ts';
import { PARAMETER_IDS, type ParameterId, PARAMETERS } from '../world/parameters.ts';
import { withSettings } from '../world/recipe.ts';
import { build, draft, isSliding, newestRecipe, planet, QUICK_DETAIL, rebuild, run, underway } from './building.ts';
import { chosenLayer, isPictureCurrent, layer, source } from './display.ts';
import { remember } from './history.ts';
import { inform } from './notice.tsx';

const unapplied = computed(() =>
  PARAMETER_IDS.filter((id) => newestRecipe.value && draft.value[id] !== newestRecipe.value.settings[id]),
);

export function applyDraft(): void {
  const recipe = newestRecipe.value;
  if (recipe && unapplied.value.length > 0) {
    const changed = withSettings(recipe, draft.value);
    build(changed);
    if (changed.edits?.length !== recipe.edits?.length)
      inform('These are other plates, so your edits to the old ones are gone. Undo brings them back.');
  } else if (recipe && planet.value?.isSketch) rebuild(recipe);
}

export function editDraft(id: ParameterId, value: number): void {
  const isLive = ['noise', 'bands', 'turn'].includes(PARAMETERS[id].group);
  if (isLive && !isSliding.value) remember(newestRecipe.value);
  batch(() => {
    draft.value = { ...draft.value, [id]: value };
    isSliding.value = isLive;
    if (PARAMETERS[id].group === 'bands') chosenLayer.value = layerById('bands');
  });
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
    const recipe = newestRecipe.value;
    if (recipe && isSliding.value)
      rebuild(withSettings(recipe, draft.value), draft.value.detail <= QUICK_DETAIL ? 'full' : 'sketch');
    else if (isQuick.value || id === 'generator') applyDraft();
    isSliding.value = false;
  });
}

/** What applying the sliders will do, when they wait for a button. */
export const waitingAction = computed(() => {
  const recipe = newestRecipe.value;
  if (planet.value?.isSketch && !underway.value && draft.value.detail > QUICK_DETAIL)
    return { name: 'Refine', effect: 'Builds this sketch at the full Detail.' };
  if (!recipe || isQuick.value) return undefined;
  if (
    source.value === 'plates' &&
    fieldKey('continents', recipe) !== fieldKey('continents', { ...recipe, settings: draft.value })
  ) {
    return { name: 'Regenerate', effect: 'Lays out new continents from the same seed.' };
  }
  return unapplied.value.every((id) => PARAMETERS[id].group === 'sculpting')
    ? { name: 'Reapply', effect: 'Sculpts the same land again.' }
    : { name: 'Rebuild', effect: 'Keeps the continents, and raises their relief again.' };
});

// A held slider gets a new sketch each time that the last is on screen.
effect(() => {
  const recipe = planet.value?.recipe;
  if (recipe && isSliding.value && !underway.value && isPictureCurrent.value && unapplied.value.length > 0)
    void run(withSettings(recipe, draft.value), 'sketch');
});

import { InputError } from '../core/input-error.ts';
import type { Fields } from './fields.ts';
import { checkedValue, DEFAULT_SETTINGS, PARAMETER_IDS, type Settings } from './parameters.ts';

/** All that decides a planet. It is the planet code, the history entry and the test fixture. */
export interface Recipe {
  seed: number;
  settings: Settings;
  /** Names the picture that the planet is imported from. Without one, it is built from plates. */
  imageId?: string;
  /** Names the world file that it was opened from, whose fields stand until a setting behind them changes. */
  worldId?: string;
}

export interface SavedWorld {
  recipe: Recipe;
  fields: Partial<Fields>;
}

export const LARGEST_SEED = 0xffff_ffff;

export function makeRecipe(seed: number, changes: Partial<Settings> = {}, imageId?: string): Recipe {
  if (!(Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED)) {
    throw new InputError(`the seed must be a whole number from 0 to ${LARGEST_SEED}, but is ${seed}`);
  }
  const entries = PARAMETER_IDS.map((id) => [id, checkedValue(id, changes[id] ?? DEFAULT_SETTINGS[id])]);
  return { seed, settings: Object.fromEntries(entries) as Settings, imageId };
}

/** The same planet from the same source, with some settings changed. */
export function withSettings(recipe: Recipe, changes: Partial<Settings>): Recipe {
  return { ...recipe, settings: makeRecipe(recipe.seed, { ...recipe.settings, ...changes }).settings };
}

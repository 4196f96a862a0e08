import { InputError } from '../core/input-error.ts';
import { checkedValue, DEFAULT_SETTINGS, PARAMETER_IDS, type Settings } from './parameters.ts';

/** All that decides a planet. It is the planet code, the history entry and the test fixture. */
export interface Recipe {
  seed: number;
  settings: Settings;
  /** Names the picture that the planet is imported from. Without one, it is built from plates. */
  imageId?: string;
}

export const LARGEST_SEED = 0xffff_ffff;

export function makeRecipe(seed: number, changes: Partial<Settings> = {}, imageId?: string): Recipe {
  if (!(Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED)) {
    throw new InputError(`the seed must be a whole number from 0 to ${LARGEST_SEED}, but is ${seed}`);
  }
  const entries = PARAMETER_IDS.map((id) => [id, checkedValue(id, changes[id] ?? DEFAULT_SETTINGS[id])]);
  return { seed, settings: Object.fromEntries(entries) as Settings, imageId };
}

import { InputError } from '../core/input-error.ts';
import { type Edit, isPlateEdit } from '../sim/edits/edit.ts';
import type { Live } from '../sim/live/live.ts';
import type { Bake, Mark, PaintClass } from '../sim/painted/legend.ts';
import type { Stroke } from '../sim/painted/strokes.ts';
import type { Fields } from './fields.ts';
import {
  checkedValue,
  DEFAULT_SETTINGS,
  type Parameter,
  PARAMETER_IDS,
  type ParameterId,
  PARAMETERS,
  type Settings,
} from './parameters.ts';

export type Source = 'plates' | 'noise' | 'heightmap' | 'painted';

export const PICTURE_ROLES = ['image', 'painting', 'overlay'] as const;
export type PictureRole = (typeof PICTURE_ROLES)[number];

/** The JSON files of a painted map, as the user gave them, but for the class table's edits. */
export interface PaintedTexts {
  legend: string;
  planet?: string;
  marks?: string;
}

export interface Painted {
  texts: PaintedTexts;
  legend: PaintClass[];
  bake: Bake;
  marks: Mark[];
  strokes: Stroke[];
}

/** All that decides a planet. It is the planet code, the history entry and the test fixture. */
export interface Recipe {
  seed: number;
  settings: Settings;
  /** The ids under which the host holds the pictures that it is made from. */
  pictures?: Partial<Record<PictureRole, string>>;
  painted?: Painted;
  /** In the order in which they were made. Never empty. */
  edits?: Edit[];
  /** Names the world file that it was opened from, whose fields stand until something behind them changes. */
  worldId?: string;
}

export interface SavedWorld {
  recipe: Recipe;
  fields: Partial<Fields>;
  /** Where its clock stood, if it had been started. */
  live?: Live;
}

export const LARGEST_SEED = 0xffff_ffff;

export function makeRecipe(
  seed: number,
  changes: Partial<Settings> = {},
  rest: Omit<Recipe, 'seed' | 'settings'> = {},
): Recipe {
  if (!(Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED)) {
    throw new InputError(`the seed must be a whole number from 0 to ${LARGEST_SEED}, but is ${seed}`);
  }
  const entries = PARAMETER_IDS.map((id) => [id, checkedValue(id, changes[id] ?? DEFAULT_SETTINGS[id])]);
  return { ...rest, seed, settings: Object.fromEntries(entries) as Settings };
}

export function withEdits(recipe: Recipe, edits: Edit[]): Recipe {
  return { ...recipe, edits: edits.length > 0 ? edits : undefined };
}

/**
 * The same planet from the same source, with some settings changed. Another number of plates ends the edits to them.
 */
export function withSettings(recipe: Recipe, changes: Partial<Settings>): Recipe {
  const changed = makeRecipe(recipe.seed, { ...recipe.settings, ...changes }, recipe);
  return changed.settings.plates === recipe.settings.plates
    ? changed
    : withEdits(changed, recipe.edits?.filter((edit) => !isPlateEdit(edit)) ?? []);
}

export function picturesOf({ pictures }: Recipe): [role: PictureRole, id: string][] {
  return PICTURE_ROLES.flatMap((role) => (pictures?.[role] === undefined ? [] : [[role, pictures[role]]]));
}

export function sourceOf({ painted, pictures, settings }: Recipe): Source {
  return painted ? 'painted' : pictures?.image !== undefined ? 'heightmap' : settings.generator ? 'noise' : 'plates';
}

/** Whether a code can hold the planet. Others need files. */
export const isGenerated = (source: Source): boolean => source === 'plates' || source === 'noise';

export const SOURCE_NAMES: Record<Source, string> = {
  plates: 'a planet of plates',
  noise: 'a planet from the noise lab',
  heightmap: 'an imported planet',
  painted: 'a painted planet',
};

const GROUP_SOURCES: Partial<Record<Parameter['group'], Source[]>> = {
  source: ['plates', 'noise'],
  shape: ['plates'],
  tuning: ['plates'],
  age: ['plates'],
  rates: ['plates'],
  turn: ['plates', 'noise', 'heightmap'],
  import: ['heightmap'],
  painted: ['painted'],
  noise: ['noise'],
  bands: ['noise'],
};

/** Whether a parameter has any effect on a planet from this source, and with these settings if they are given. */
export function appliesTo(id: ParameterId, source: Source, settings?: Settings): boolean {
  const { group, onlyWith }: Parameter = PARAMETERS[id];
  if (id === 'detail' || id === 'irregularity') return true;
  // A painting's coast is moved before the solve, and its overlay stays where it was drawn.
  if (id === 'warp') return source !== 'painted';
  if (onlyWith && settings && settings[onlyWith[0] as ParameterId] !== onlyWith[1]) return false;
  return GROUP_SOURCES[group]?.includes(source) ?? true;
}

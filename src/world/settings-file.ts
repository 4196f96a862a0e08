// A world's settings as a file that people can read and change.
import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import { checked, parseJson } from './legends/json.ts';
import {
  checkedValue,
  type Parameter,
  PARAMETER_IDS,
  type ParameterId,
  PARAMETERS,
  type Settings,
} from './parameters.ts';
import { appliesTo, makeRecipe, type Recipe, sourceOf } from './recipe.ts';

export interface SettingsFile {
  seed?: number;
  settings: Partial<Settings>;
}

function describe({ label, help, min, max, unit, choices }: Parameter): string {
  const allowed = choices
    ? choices.map(([value]) => value).join(' or ')
    : `${min} to ${max}${unit === '%' || unit === '' ? '' : ` ${unit}`}`;
  return `${label}, ${allowed}. ${help}`;
}

/** JSON, with a comment over each key. */
export function writeSettings(recipe: Recipe): string {
  const entries = PARAMETER_IDS.filter((id) => appliesTo(id, sourceOf(recipe), recipe.settings)).map(
    (id) => `  // ${describe(PARAMETERS[id])}\n  "${id}": ${recipe.settings[id]}`,
  );
  return `{\n${[`  "seed": ${recipe.seed}`, ...entries].join(',\n')}\n}\n`;
}

export function readSettings(name: string, text: string): SettingsFile {
  const parsed = parseJson(name, text);
  if (typeof parsed !== 'object' || parsed === null || Array.isArray(parsed))
    throw new InputError(`${name} must be an object in braces`);
  const values: Partial<Record<ParameterId | 'seed', number>> = {};
  for (const [key, value] of Object.entries(parsed)) {
    const id = (['seed', ...PARAMETER_IDS] as const).find((known) => known.toLowerCase() === key.trim().toLowerCase());
    if (!id) throw new InputError(`${name}: there is no setting "${key.slice(0, 40)}"`);
    if (id in values) throw new InputError(`${name}: ${id} is given twice`);
    const number = checked(`${name}: ${key}`, v.number('a number, without quotes'), value);
    try {
      values[id] = id === 'seed' ? makeRecipe(number).seed : checkedValue(id, number);
    } catch (error) {
      throw new InputError(`${name}: ${(error as InputError).message}`, { cause: error });
    }
  }
  const { seed, ...settings } = values;
  return { seed, settings };
}

// From what was typed to a recipe.
import { InputError } from '../core/input-error.ts';
import { type Layer, layerById } from '../maps/layers.ts';
import { PARAMETER_IDS, type ParameterId, PARAMETERS } from '../world/parameters.ts';
import { decodeRecipe } from '../world/planet-code.ts';
import { makeRecipe, type Recipe } from '../world/recipe.ts';

export interface SourceOptions {
  seed?: string;
  code?: string;
  set?: string[];
}

/** Digits only: "1,000" may mean one or a thousand. */
export function parseWhole(name: string, typed: string): number {
  if (!/^\d+$/.test(typed.trim()))
    throw new InputError(`${name} must be a whole number in plain digits, but is "${typed}"`);
  return Number(typed);
}

/** Takes a decimal point or a decimal comma. */
function parseDecimal(name: string, typed: string): number {
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(typed.trim()))
    throw new InputError(`${name} must be a number, but is "${typed}"`);
  return Number(typed.replace(',', '.'));
}

function parseSetting(pair: string): [ParameterId, number] {
  const [name, value, ...rest] = pair.split('=');
  if (value === undefined || rest.length > 0) throw new InputError(`--set takes ID=VALUE, but got "${pair}"`);
  const id = PARAMETER_IDS.find((known) => known.toLowerCase() === name.trim().toLowerCase());
  if (!id) throw new InputError(`there is no parameter "${name}"; the parameters are ${PARAMETER_IDS.join(', ')}`);
  return [id, (PARAMETERS[id].resolution === 1 ? parseWhole : parseDecimal)(id, value)];
}

export function recipeFrom({ seed, code, set = [] }: SourceOptions): Recipe {
  if ((seed === undefined) === (code === undefined)) throw new InputError('give one source: --seed or --code');
  const base = code === undefined ? makeRecipe(parseWhole('--seed', seed ?? '')) : decodeRecipe(code);
  return makeRecipe(base.seed, { ...base.settings, ...Object.fromEntries(set.map(parseSetting)) });
}

export function layersFrom(lists: string[]): Layer[] {
  return [...new Set(lists.flatMap((list) => list.split(',')).map(layerById))];
}

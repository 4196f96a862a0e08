// From what was typed to a recipe.
import { parseDecimal } from '../core/decimal.ts';
import { InputError } from '../core/input-error.ts';
import type { HeightImage } from '../sim/heightmap/image.ts';
import { appliesTo, IMPORT_SETTINGS, PARAMETER_IDS, type ParameterId, PARAMETERS } from '../world/parameters.ts';
import { decodeRecipe } from '../world/planet-code.ts';
import { makeRecipe, type Recipe } from '../world/recipe.ts';

export interface SourceOptions {
  seed?: string;
  code?: string;
  heightmap?: string;
  minM?: string;
  maxM?: string;
  set?: string[];
}

/** Digits only: "1,000" may mean one or a thousand. */
export function parseWhole(name: string, typed: string): number {
  if (!/^[+-]?\d+$/.test(typed.trim()))
    throw new InputError(`${name} must be a whole number in plain digits, but is "${typed}"`);
  return Number(typed);
}

function parseSetting(pair: string): [ParameterId, number] {
  const [name, value, ...rest] = pair.split('=');
  if (value === undefined || rest.length > 0) throw new InputError(`--set takes ID=VALUE, but got "${pair}"`);
  const id = PARAMETER_IDS.find((known) => known.toLowerCase() === name.trim().toLowerCase());
  if (!id) throw new InputError(`there is no parameter "${name}"; the parameters are ${PARAMETER_IDS.join(', ')}`);
  return [id, (PARAMETERS[id].resolution === 1 ? parseWhole : parseDecimal)(id, value)];
}

export interface Source {
  recipe: Recipe;
  image?: HeightImage;
}

export async function sourceFrom({ seed, code, heightmap, minM, maxM, set = [] }: SourceOptions): Promise<Source> {
  if ([seed, code, heightmap].filter((given) => given !== undefined).length !== 1)
    throw new InputError('give one source: --seed, --code or --heightmap');
  const changes: Partial<Record<ParameterId, number>> = Object.fromEntries(set.map(parseSetting));
  if (minM !== undefined) changes.blackM = parseDecimal('--min-m', minM);
  if (maxM !== undefined) changes.whiteM = parseDecimal('--max-m', maxM);
  const base =
    code === undefined
      ? makeRecipe(parseWhole('--seed', seed ?? '0'), heightmap === undefined ? {} : IMPORT_SETTINGS)
      : decodeRecipe(code);
  const recipe = makeRecipe(base.seed, { ...base.settings, ...changes }, heightmap);
  const idle = PARAMETER_IDS.find((id) => id in changes && !appliesTo(id, recipe));
  if (idle)
    throw new InputError(`${idle} does not apply to ${heightmap === undefined ? 'a generated' : 'an imported'} planet`);
  if (heightmap === undefined) return { recipe };
  const image = await (await import('./heightmap.ts')).readHeightmap(heightmap);
  for (const { text, mend } of (await import('../sim/heightmap/survey.ts')).surveyImage(image, recipe.settings)
    .doubts) {
    const options = Object.entries(mend.settings).map(([id, value]) => `--set ${id}=${value}`);
    console.error(`notice: ${text} ${mend.label} with ${options.join(' ')}`);
  }
  return { recipe, image };
}

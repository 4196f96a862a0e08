// From what was typed to a recipe.
import { parseDecimal } from '../core/decimal.ts';
import { InputError } from '../core/input-error.ts';
import type { HeightImage, PictureFile } from '../sim/heightmap/image.ts';
import { appliesTo, IMPORT_SETTINGS, PARAMETER_IDS, type ParameterId, PARAMETERS } from '../world/parameters.ts';
import { decodeRecipe } from '../world/planet-code.ts';
import { makeRecipe, type Recipe, type SavedWorld, withSettings } from '../world/recipe.ts';

export interface SourceOptions {
  seed?: string;
  code?: string;
  heightmap?: string;
  world?: string;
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

export function parseChoice<Id extends string>(name: string, typed: string, choices: Record<Id, unknown>): Id {
  const ids = Object.keys(choices) as Id[];
  const plain = (text: string): string => text.toLowerCase().replaceAll(/[\s_-]/g, '');
  const found = ids.find((id) => plain(id) === plain(typed));
  if (!found) throw new InputError(`${name} must be one of ${ids.join(', ')}, but is "${typed}"`);
  return found;
}

/** Numbers between commas, or between semicolons if they have decimal commas. `form` names them, as "LON,LAT". */
export function parseList(name: string, typed: string, form: string): number[] {
  const parts = typed.split(typed.includes(';') ? ';' : ',');
  const numbers = parts.map((part) => Number(part.trim().replace(',', '.').replace('−', '-') || NaN));
  if (parts.length !== form.split(',').length || !numbers.every(Number.isFinite))
    throw new InputError(
      `${name} takes the numbers ${form}, but is "${typed}"; with decimal commas, part them by semicolons`,
    );
  return numbers;
}

export interface Source {
  recipe: Recipe;
  picture?: PictureFile;
  image?: HeightImage;
  saved?: SavedWorld;
}

async function openSource({ seed, code, heightmap, world }: SourceOptions): Promise<Source> {
  if (seed !== undefined) return { recipe: makeRecipe(parseWhole('--seed', seed)) };
  if (code !== undefined) return { recipe: decodeRecipe(code) };
  const { decodePicture, readPicture } = await import('./heightmap.ts');
  if (world !== undefined) {
    const saved = (await import('./worlds.ts')).readWorld(world);
    return { ...saved, saved, image: saved.picture && (await decodePicture(saved.picture)) };
  }
  const picture = readPicture(heightmap ?? '');
  const image = await decodePicture(picture);
  return { picture, image, recipe: makeRecipe(0, { ...IMPORT_SETTINGS, ...image.scale }, heightmap) };
}

async function printDoubts(image: HeightImage, { settings }: Recipe): Promise<void> {
  for (const { text, mend } of (await import('../sim/heightmap/survey.ts')).surveyImage(image, settings).doubts) {
    const options = Object.entries(mend.settings).map(([id, value]) => `--set ${id}=${value}`);
    console.error(`notice: ${text} ${mend.label} with ${options.join(' ')}`);
  }
}

export async function sourceFrom(options: SourceOptions): Promise<Source> {
  const { seed, code, heightmap, world, minM, maxM, set = [] } = options;
  if ([seed, code, heightmap, world].filter((given) => given !== undefined).length !== 1)
    throw new InputError('give one source: --seed, --code, --heightmap or --world');
  const changes: Partial<Record<ParameterId, number>> = Object.fromEntries(set.map(parseSetting));
  if (minM !== undefined) changes.blackM = parseDecimal('--min-m', minM);
  if (maxM !== undefined) changes.whiteM = parseDecimal('--max-m', maxM);
  const source = await openSource(options);
  const recipe = withSettings(source.recipe, changes);
  const idle = PARAMETER_IDS.find((id) => id in changes && !appliesTo(id, recipe));
  if (idle) throw new InputError(`${idle} does not apply to ${source.image ? 'an imported' : 'a generated'} planet`);
  if (source.image && !source.saved) await printDoubts(source.image, recipe);
  return { ...source, recipe };
}

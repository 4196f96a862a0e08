// From what was typed to a recipe.
import { parseDecimal, parseWhole } from '../core/decimal.ts';
import { InputError } from '../core/input-error.ts';
import type { Region } from '../maps/window.ts';
import type { HeightImage } from '../sim/heightmap/image.ts';
import type { Host } from '../world/evaluate.ts';
import { type Parameter, PARAMETER_IDS, type ParameterId, PARAMETERS } from '../world/parameters.ts';
import { decodeRecipe } from '../world/planet-code.ts';
import { appliesTo, makeRecipe, type Recipe, SOURCE_NAMES, sourceOf, withSettings } from '../world/recipe.ts';
import type { PictureFiles } from '../world/world-file.ts';

export interface SourceOptions {
  seed?: string;
  code?: string;
  heightmap?: string;
  world?: string;
  noise?: boolean;
  painted?: string;
  legend?: string;
  planet?: string;
  overlay?: string;
  overlayLegend?: string;
  minM?: string;
  maxM?: string;
  config?: string;
  set?: string[];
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

export function parseRegion(typed: string | undefined): Region | undefined {
  if (typed === undefined) return undefined;
  const [westDeg, southDeg, eastDeg, northDeg] = parseList('--region', typed, 'W,S,E,N');
  return { westDeg, southDeg, eastDeg, northDeg };
}

export interface Opened extends Pick<Host, 'pictures' | 'saved'> {
  recipe: Recipe;
  files?: PictureFiles;
}

async function openSource(options: SourceOptions): Promise<Opened> {
  const { seed, code, heightmap, world, painted, legend, planet, overlay, overlayLegend, noise } = options;
  const given = (...values: unknown[]): number => values.filter((value) => value !== undefined).length;
  if (given(painted ?? seed, code, heightmap, world) !== 1)
    throw new InputError('give one source: --seed, --code, --heightmap, --painted or --world');
  if (painted === undefined && given(legend, planet, overlay, overlayLegend) > 0)
    throw new InputError('--legend, --planet, --overlay and --overlay-legend go with --painted');
  if (given(overlay, overlayLegend) === 1) throw new InputError('--overlay and --overlay-legend need each other');
  if (noise && (seed === undefined || painted !== undefined)) throw new InputError('--noise goes with --seed alone');
  if (code !== undefined) return { recipe: decodeRecipe(code) };
  const seeded = seed === undefined ? undefined : makeRecipe(parseWhole('--seed', seed), { generator: noise ? 1 : 0 });
  if (seeded && painted === undefined) return { recipe: seeded };
  const { openHeightmap, openPainted, openWorld } = await import('./files.ts');
  if (world !== undefined) return openWorld(world);
  if (heightmap !== undefined) return openHeightmap(heightmap);
  const opened = await openPainted(options);
  return { ...opened, recipe: { ...opened.recipe, seed: (seeded ?? opened.recipe).seed } };
}

async function printDoubts(image: HeightImage, { settings }: Recipe): Promise<void> {
  for (const { text, mend } of (await import('../sim/heightmap/survey.ts')).surveyImage(image, settings).doubts) {
    const options = Object.entries(mend.settings).map(([id, value]) => `--set ${id}=${value}`);
    console.error(`notice: ${text} ${mend.label} with ${options.join(' ')}`);
  }
}

export async function sourceFrom(options: SourceOptions): Promise<Opened> {
  const { minM, maxM, set = [] } = options;
  const changes: Partial<Record<ParameterId, number>> = Object.fromEntries(set.map(parseSetting));
  if (minM !== undefined) changes.blackM = parseDecimal('--min-m', minM);
  if (maxM !== undefined) changes.whiteM = parseDecimal('--max-m', maxM);
  const file =
    options.config === undefined ? undefined : await (await import('./files.ts')).openSettings(options.config);
  const isSeeded = (options.code ?? options.heightmap ?? options.world) === undefined;
  const source = await openSource({
    ...options,
    seed: options.seed ?? (isSeeded ? file?.seed?.toString() : undefined),
  });
  const recipe = withSettings(source.recipe, { ...file?.settings, ...changes });
  const kind = sourceOf(recipe);
  const idle = PARAMETER_IDS.find((id) => id in changes && !appliesTo(id, kind, recipe.settings));
  if (idle) {
    const { onlyWith }: Parameter = PARAMETERS[idle];
    throw new InputError(
      appliesTo(idle, kind)
        ? `${idle} acts only with --set ${onlyWith?.join('=')}`
        : `${idle} does not apply to ${SOURCE_NAMES[kind]}`,
    );
  }
  if (source.pictures?.image && !source.saved) await printDoubts(source.pictures.image, recipe);
  return { ...source, recipe };
}

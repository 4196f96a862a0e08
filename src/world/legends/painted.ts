// From a painted map's JSON files to its recipe.
import * as v from 'valibot';
import { InputError } from '../../core/input-error.ts';
import { type Bake, USUAL_BAKE } from '../../sim/painted/legend.ts';
import { ROCK_PARAMS } from '../../sim/painted/rock.ts';
import type { Stroke } from '../../sim/painted/strokes.ts';
import { IMPORT_SETTINGS, PARAMETERS, type Settings } from '../parameters.ts';
import { LARGEST_SEED, makeRecipe, type Painted, type PaintedTexts, type Recipe } from '../recipe.ts';
import { pick } from '../stage.ts';
import { checked, numberFrom, parseJson } from './json.ts';
import { parseLegend, parseMarks } from './legend.ts';
import { PLANET_BLOCKS, PLANET_KEYS } from './studio-names.ts';

export type TextRole = keyof PaintedTexts;
export type TextNames = Partial<Record<TextRole, string>>;
type PlanetFacts = Partial<Bake & Pick<Settings, (typeof ROCK_PARAMS)[number]> & { seed: number }>;

export const USUAL_SEED = 7945;
const USUAL_NAMES = { legend: 'The legend', planet: 'Planet.json', marks: "The overlay's legend" };
const nameOf = (role: TextRole, names: TextNames): string => names[role] ?? USUAL_NAMES[role];

const FACTS: Record<string, v.GenericSchema> = {
  ...Object.fromEntries(ROCK_PARAMS.map((id) => [id, numberFrom(PARAMETERS[id].min, PARAMETERS[id].max)])),
  seed: v.pipe(
    v.number('a whole number'),
    v.integer('a whole number'),
    v.transform((seed) => Math.abs(seed) % (LARGEST_SEED + 1)),
  ),
  rockFactors: v.pipe(v.array(numberFrom(0.01, 100), 'a list of numbers'), v.nonEmpty('a list of numbers')),
  cellM: numberFrom(0.01, 100_000),
  k: numberFrom(1e-12, 1),
  m: numberFrom(0.1, 1),
  reposeDeg: numberFrom(1, 89),
};

function readFacts(name: string, text: string, blocks: string[]): PlanetFacts {
  const json = parseJson(name, text);
  const valueAt = (path: string): unknown =>
    path.split('.').reduce((part, key) => (part as Record<string, unknown> | undefined)?.[key], json) ?? undefined;
  const facts = Object.entries(PLANET_KEYS).flatMap(([id, key]) => {
    const path = blocks.map((block) => (block ? `${block}.${key}` : key)).find((place) => valueAt(place) !== undefined);
    return path ? [[id, checked(`${name}: ${path}`, FACTS[id], valueAt(path))]] : [];
  });
  return Object.fromEntries(facts) as PlanetFacts;
}

/** Planet.json outranks the legend's own block. */
function planetFacts({ legend, planet }: PaintedTexts, names: TextNames): PlanetFacts {
  const own = planet === undefined ? undefined : readFacts(nameOf('planet', names), planet, PLANET_BLOCKS);
  if (own && Object.keys(own).length === 0)
    throw new InputError(
      `${nameOf('planet', names)} has none of the keys that Orogen reads: ${Object.values(PLANET_KEYS).join(', ')}`,
    );
  return { ...readFacts(nameOf('legend', names), legend, PLANET_BLOCKS.slice(0, 1)), ...own };
}

/** `names` names the files in messages. */
export function readPainted(texts: PaintedTexts, strokes: Stroke[], names: TextNames = {}): Painted {
  const legend = parseLegend(nameOf('legend', names), texts.legend);
  const bake = pick({ ...USUAL_BAKE, ...planetFacts(texts, names) }, Object.keys(USUAL_BAKE) as (keyof Bake)[]);
  return {
    texts,
    legend,
    bake,
    strokes,
    marks: texts.marks === undefined ? [] : parseMarks(nameOf('marks', names), texts.marks),
  };
}

/** The settings and the seed that the files state replace those of `before`. */
export function paintedRecipe(
  texts: PaintedTexts,
  names: TextNames = {},
  before = makeRecipe(USUAL_SEED, IMPORT_SETTINGS),
): Recipe {
  const painted = readPainted(texts, before.painted?.strokes ?? [], names);
  const facts = planetFacts(texts, names);
  return makeRecipe(facts.seed ?? before.seed, { ...before.settings, ...facts }, { ...before, painted });
}

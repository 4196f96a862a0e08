// Runs the stages, keeps their cache, and hands the finished fields to the painters.
import { type Remote, wrap } from 'comlink';
import type { LonLat } from '../core/vector.ts';
import { bestSide } from '../maps/best-side.ts';
import { runAges, TIMELINE_NEEDS } from '../sim/history/timeline.ts';
import { type Finding, findingsOf } from '../sim/painted/findings.ts';
import type { PlateFacts } from '../sim/tectonics/cell-plates.ts';
import { fieldKey } from '../world/dependencies.ts';
import { type Cache, evaluate, type Host } from '../world/evaluate.ts';
import type { FieldId, Fields } from '../world/fields.ts';
import { type PictureRole, picturesOf, type Recipe, withSettings } from '../world/recipe.ts';
import { handingTo, type Side } from '../world/side.ts';
import { checksumOf, summarize, type Summary, SUMMARY_NEEDS } from '../world/summary.ts';
import { fileIdsOf, fileOf, forgetAllBut, hostOf } from './files.ts';
import type { FieldKeys, Painter } from './painter.ts';

export interface Planet {
  recipe: Recipe;
  /** It was built at a low Detail, to be on screen at once. */
  isSketch: boolean;
  summary: Summary;
  /** Of the files that it is made from. */
  fileNames: Partial<Record<PictureRole | 'world', string>>;
  findings: Finding[];
  /** Once the climate has come. */
  checksum?: string;
  plates: PlateFacts[];
  bestSide: LonLat;
  keys: FieldKeys;
  /** How many of the painters hold it. */
  painters: number;
}

export interface Progress {
  label: string;
  /** From 0 to 1. */
  done: number;
}

/** How long stages may run on end before the worker looks for a newer request. */
const LISTEN_EVERY_MS = 40;
/** Each painter has its own copy of the planet, so a large planet gets fewer. */
const CELLS_FOR_ALL_PAINTERS = 3_000_000;

const SKETCH_DETAIL = 30_000;

export class Superseded extends Error {}

const cache: Cache = new Map();
const sketchCache: Cache = new Map();
const painters: Remote<Painter>[] = [];
let side: Side;
let climateAhead: { key: string; value: Promise<Fields[FieldId]> } | undefined;
let newest = 0;
let building: Recipe | undefined;

async function deliver(painter: Remote<Painter>, keys: FieldKeys, fields: Fields): Promise<void> {
  const lacking = await painter.lacks(Object.values(keys));
  const entries = Object.entries(keys).filter(([, key]) => lacking.includes(key));
  await painter.hold(entries.map(([field, key]) => [key, fields[field as FieldId]]));
}

/** A climate is started as soon as the land is surveyed, and is usually ready before it is asked for. */
const sideOrAhead: Side = (job) => {
  if (job.gives !== 'climate') return side(job);
  const key = fieldKey('climate', job.recipe);
  if (climateAhead?.key !== key) climateAhead = { key, value: side(job) };
  return climateAhead.value;
};

/** A host that reports progress, stops a build that is no longer wanted, and hands work to the side. */
function watching(
  host: Host,
  recipe: Recipe,
  held: Cache,
  isWanted: () => boolean,
  report: (progress: Progress) => unknown,
): Host {
  let listenedAt = performance.now();
  const pass = async (label: string, done: number): Promise<void> => {
    report({ label, done });
    if (performance.now() - listenedAt > LISTEN_EVERY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      listenedAt = performance.now();
    }
    if (!isWanted()) throw new Superseded();
  };
  return {
    ...host,
    async beforeStage({ gives, label }, done, total) {
      await pass(label, done / total);
      if (gives !== 'history') return;
      for (const ageMyr of runAges(await evaluate(recipe, TIMELINE_NEEDS, held, host), recipe.settings))
        await pass(`${label}: ${ageMyr} of ${recipe.settings.age} Myr`, done / total);
    },
    afterStage({ gives }) {
      if (gives !== 'geography' || held !== cache) return;
      void sideOrAhead({
        gives: 'climate',
        recipe,
        inputs: { geography: held.get(gives)?.value as Fields['geography'] },
      });
    },
    runElsewhere: handingTo(sideOrAhead, recipe),
  };
}

async function fileNamesOf(recipe: Recipe): Promise<Planet['fileNames']> {
  const roles = [...(recipe.worldId ? ['world'] : []), ...picturesOf(recipe).map(([role]) => role)];
  const files = await Promise.all(fileIdsOf(recipe).map(fileOf));
  return Object.fromEntries(roles.map((role, i) => [role, files[i].name]));
}

export async function buildPlanet(
  asked: Recipe,
  wanted: FieldId[],
  maySketch: boolean,
  report: (progress: Progress) => unknown,
): Promise<Planet> {
  const request = ++newest;
  building = asked;
  forgetAllBut(asked);
  const isSketch =
    maySketch &&
    asked.settings.detail > SKETCH_DETAIL &&
    cache.get('elevationM')?.key !== fieldKey('elevationM', asked);
  const recipe = isSketch ? withSettings(asked, { detail: SKETCH_DETAIL }) : asked;
  const hasClimate = wanted.includes('climate');
  const host = await hostOf(recipe);
  if (request !== newest) throw new Superseded();
  const held = isSketch ? sketchCache : cache;
  const fields = await evaluate(
    recipe,
    [
      ...wanted,
      ...SUMMARY_NEEDS,
      ...(hasClimate ? (['water'] as const) : []),
      ...(isSketch ? [] : (['geography'] as const)),
      ...(recipe.painted ? (['classified', 'sheet'] as const) : []),
    ],
    held,
    watching(host, recipe, held, () => request === newest, report),
  );
  const keys = Object.fromEntries(wanted.map((field) => [field, `${field}${fieldKey(field, recipe)}`]));
  const holders = painters.slice(0, Math.max(1, CELLS_FOR_ALL_PAINTERS / recipe.settings.detail));
  await Promise.all(holders.map((painter) => deliver(painter, keys, fields)));
  return {
    recipe: asked,
    isSketch,
    summary: summarize(asked, fields),
    fileNames: await fileNamesOf(recipe),
    findings: recipe.painted ? findingsOf(fields.classified.report, fields.sheet.report) : [],
    checksum: hasClimate && !isSketch ? checksumOf(fields) : undefined,
    plates: wanted.includes('plateMap') ? fields.plateMap.list : [],
    bestSide: bestSide(fields),
    keys,
    painters: holders.length,
  };
}

let asking: Promise<unknown> = Promise.resolve();

/**
 * It works on a copy of the cache, so a build that is under way keeps its own fields. Questions take turns, so that
 * none repeats another's work.
 */
export function fieldsOf(recipe: Recipe, wanted: readonly FieldId[]): Promise<Fields> {
  const answer = asking.then(async () => {
    const copy = new Map(cache);
    const fields = await evaluate(recipe, wanted, copy, await hostOf(recipe));
    if (JSON.stringify(recipe) === JSON.stringify(building)) for (const [field, entry] of copy) cache.set(field, entry);
    return fields;
  });
  asking = answer.catch(() => undefined);
  return answer;
}

export function addPainter(port: MessagePort): void {
  painters.push(wrap(port));
}

export function addSide(port: MessagePort): void {
  side = wrap<Side>(port);
}

export function cancel(): void {
  newest++;
}

// Runs the stages, keeps their cache, and hands the finished fields to the painters.
import { expose, releaseProxy, type Remote, wrap } from 'comlink';
import type { LonLat } from '../core/vector.ts';
import type { MapsJob } from '../export/jobs.ts';
import type { GroundRange } from '../export/landscape-files.ts';
import type { LandscapePlan } from '../export/landscape-plan.ts';
import type { Thumbnail } from '../export/previews.ts';
import { type Finding, findingsOf } from '../sim/painted/findings.ts';
import type { PaintClass } from '../sim/painted/legend.ts';
import type { PlateFacts } from '../sim/tectonics/cell-plates.ts';
import { type Cache, evaluate, fieldKey } from '../world/evaluate.ts';
import type { FieldId, Fields } from '../world/fields.ts';
import { type PictureRole, picturesOf, type Recipe, type Source, withSettings } from '../world/recipe.ts';
import { checksumOf, summarize, type Summary, SUMMARY_NEEDS } from '../world/summary.ts';
import type { LiveFrame, Tick } from './live.ts';
import type { FilmView } from '../maps/film-views.ts';
import type { FilmFrame } from '../maps/film.ts';
import type { Journey } from '../sim/atlas/journey.ts';
import type { Gazetteer, PlaceReport } from './atlas.ts';
import type { MapForecast } from './forecasts.ts';
import type { Weather } from './weather.ts';
import { TIMELINE_NEEDS, runAges } from '../sim/history/timeline.ts';
import { previewImage } from './images.ts';
import type { FieldKeys, Painter } from './painter.ts';
import { fileIdsOf, fileOf, forgetAllBut, hostOf, openPicture, openWorld, saveWorld } from './files.ts';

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

class Superseded extends Error {}

const cache: Cache = new Map();
const sketchCache: Cache = new Map();
const painters: Remote<Painter>[] = [];
let weather: Remote<Weather>;
let climateAhead: { key: string; value: Promise<Fields['climate']> } | undefined;
let newest = 0;
let building: Recipe | undefined;

async function deliver(painter: Remote<Painter>, keys: FieldKeys, fields: Fields): Promise<void> {
  const lacking = await painter.lacks(Object.values(keys));
  const entries = Object.entries(keys).filter(([, key]) => lacking.includes(key));
  await painter.hold(entries.map(([field, key]) => [key, fields[field as FieldId]]));
}

/** A climate is started as soon as the land is surveyed, and is usually ready before it is asked for. */
function climateFor(recipe: Recipe, geography: Fields['geography']): Promise<Fields['climate']> {
  const key = fieldKey('climate', recipe);
  if (climateAhead?.key !== key) climateAhead = { key, value: weather.climateOf(recipe, geography) };
  return climateAhead.value;
}

async function fileNamesOf(recipe: Recipe): Promise<Planet['fileNames']> {
  const roles = [...(recipe.worldId ? ['world'] : []), ...picturesOf(recipe).map(([role]) => role)];
  const files = await Promise.all(fileIdsOf(recipe).map(fileOf));
  return Object.fromEntries(roles.map((role, i) => [role, files[i].name]));
}

async function buildPlanet(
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
  let listenedAt = performance.now();
  const listen = async (): Promise<void> => {
    if (performance.now() - listenedAt > LISTEN_EVERY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      listenedAt = performance.now();
    }
    if (request !== newest) throw new Superseded();
  };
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
    {
      ...host,
      async beforeStage({ gives, label }, done, total) {
        report({ label, done: done / total });
        await listen();
        if (gives !== 'history') return;
        for (const ageMyr of runAges(await evaluate(recipe, TIMELINE_NEEDS, held, host), recipe.settings)) {
          report({ label: `${label}: ${ageMyr} of ${recipe.settings.age} Myr`, done: done / total });
          await listen();
        }
      },
      afterStage({ gives }) {
        if (gives === 'geography' && !isSketch) void climateFor(recipe, held.get(gives)?.value as Fields['geography']);
      },
      runElsewhere: ({ gives }, { geography }) =>
        gives === 'climate' && geography ? climateFor(recipe, geography) : undefined,
    },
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
    keys,
    painters: holders.length,
  };
}

let asking: Promise<unknown> = Promise.resolve();

/** It works on a copy of the cache, so a build that is under way keeps its own fields. Questions take turns, so that none repeats another's work. */
function fieldsOf(recipe: Recipe, wanted: readonly FieldId[]): Promise<Fields> {
  const answer = asking.then(async () => {
    const copy = new Map(cache);
    const fields = await evaluate(recipe, wanted, copy, await hostOf(recipe));
    if (JSON.stringify(recipe) === JSON.stringify(building)) for (const [field, entry] of copy) cache.set(field, entry);
    return fields;
  });
  asking = answer.catch(() => undefined);
  return answer;
}

const builder = {
  /** Lets an exporter call this worker directly, so that fields never pass through the page. */
  listen(port: MessagePort): void {
    expose(builder, port);
  },
  fields: fieldsOf,
  addWeather(port: MessagePort): void {
    weather = wrap(port);
  },
  addPainter(port: MessagePort): void {
    painters.push(wrap(port));
  },
  /** Gives nothing if it is cancelled, or a newer build starts.  */
  async build(
    recipe: Recipe,
    wanted: FieldId[],
    maySketch: boolean,
    report: (progress: Progress) => void,
  ): Promise<Planet | undefined> {
    try {
      return await buildPlanet(recipe, wanted, maySketch, report);
    } catch (error) {
      if (error instanceof Superseded) return undefined;
      throw error;
    } finally {
      (report as unknown as Remote<unknown>)[releaseProxy]();
    }
  },
  openPicture,
  previewImage,
  async openWorld(file: File): Promise<Recipe> {
    const recipe = await openWorld(file);
    (await import('./live.ts')).forget();
    return recipe;
  },
  keepWork: async (recipe: Recipe): Promise<boolean> => (await import('./storage.ts')).keepWork(recipe),
  keptWork: async (source?: Source): Promise<Recipe | undefined> => (await import('./storage.ts')).keptWork(source),
  async painting(recipe: Recipe): Promise<File> {
    const { repainted, palette } = await fieldsOf(recipe, ['repainted', 'palette']);
    return (await import('./paintings.ts')).paintingFile('painting.png', repainted, palette);
  },
  async tracePlanet(recipe: Recipe, legend: PaintClass[], ranges: boolean): Promise<File> {
    return (await import('./paintings.ts')).tracePlanet(recipe, legend, ranges);
  },
  saveWorld: async (recipe: Recipe): Promise<Blob> =>
    saveWorld(recipe, (wanted) => fieldsOf(recipe, wanted), await (await import('./live.ts')).liveOf(recipe)),
  async gazetteer(recipe: Recipe): Promise<Gazetteer> {
    const { ANSWERS, NEEDS } = await import('./atlas.ts');
    return ANSWERS.gazetteer(await fieldsOf(recipe, NEEDS));
  },
  async journey(recipe: Recipe, from: LonLat, to: LonLat): Promise<Journey> {
    const { ANSWERS, NEEDS } = await import('./atlas.ts');
    return ANSWERS.journey(await fieldsOf(recipe, NEEDS), from, to);
  },
  async describePlace(recipe: Recipe, place: LonLat): Promise<PlaceReport> {
    const { ANSWERS, NEEDS } = await import('./atlas.ts');
    return ANSWERS.place(await fieldsOf(recipe, NEEDS), place);
  },
  async filmFrame(recipe: Recipe, ageMyr: number, view: FilmView): Promise<FilmFrame & { reachedMyr: number }> {
    const { frameAt } = await import('./film.ts');
    return frameAt(await fieldsOf(recipe, [...TIMELINE_NEEDS, 'turn']), recipe.settings, ageMyr, view);
  },
  async extendFilm(recipe: Recipe): Promise<number> {
    const { extend } = await import('./film.ts');
    return extend(await fieldsOf(recipe, TIMELINE_NEEDS), recipe.settings);
  },
  async openLive(recipe: Recipe, lonDeg: number): Promise<LonLat[]> {
    const { open, liveNeeds } = await import('./live.ts');
    return open(recipe, await fieldsOf(recipe, liveNeeds(recipe)), lonDeg);
  },
  tickLive: async (tick: Tick): Promise<LiveFrame | undefined> => (await import('./live.ts')).tick(tick),
  async forecastMap(recipe: Recipe, job: MapsJob, needs: FieldId[]): Promise<MapForecast> {
    return (await import('./forecasts.ts')).forecastMap(await fieldsOf(recipe, needs), job);
  },
  async previewLandscape(recipe: Recipe, plan: LandscapePlan, needs: FieldId[]): Promise<Thumbnail & GroundRange> {
    return (await import('./forecasts.ts')).previewLandscape(await fieldsOf(recipe, needs), plan);
  },
  async nearestHills(recipe: Recipe, place: LonLat): Promise<LonLat> {
    return (await import('./forecasts.ts')).nearestHills(await fieldsOf(recipe, ['mesh', 'elevationM']), place);
  },
  cancel(): void {
    newest++;
  },
};

export type Builder = typeof builder;
expose(builder);

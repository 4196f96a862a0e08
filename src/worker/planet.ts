// What the page may ask of the planet worker. Each feature's code loads with its first question.
import { expose, releaseProxy, type Remote } from 'comlink';
import type { LonLat } from '../core/vector.ts';
import type { MapsJob } from '../export/jobs.ts';
import type { GroundRange } from '../export/landscape-files.ts';
import type { LandscapePlan } from '../export/landscape-plan.ts';
import type { Thumbnail } from '../export/previews.ts';
import type { FilmView } from '../maps/film-views.ts';
import type { FilmFrame } from '../maps/film.ts';
import type { Journey } from '../sim/atlas/journey.ts';
import type { ImportSettings } from '../sim/heightmap/resample.ts';
import { TIMELINE_NEEDS } from '../sim/history/timeline.ts';
import type { PaintClass } from '../sim/painted/legend.ts';
import type { FieldId } from '../world/fields.ts';
import type { Recipe, Source } from '../world/recipe.ts';
import { ATLAS_SOURCES } from '../world/stages/atlas.ts';
import type { Gazetteer, PlaceReport } from './atlas.ts';
import {
  addPainter,
  addSide,
  buildPlanet,
  cancel,
  fieldsOf,
  type Planet,
  type Progress,
  Superseded,
} from './builds.ts';
import { openPicture, openWorld, saveWorld } from './files.ts';
import type { MapForecast } from './forecasts.ts';
import type { Preview } from './images.ts';
import type { LiveFrame, Tick } from './live.ts';

const builder = {
  /** Lets an exporter call this worker directly, so that fields never pass through the page. */
  listen(port: MessagePort): void {
    expose(builder, port);
  },
  fields: fieldsOf,
  addSide,
  addPainter,
  /** Gives nothing if it is cancelled, or a newer build starts. */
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
  previewImage: async (id: string, settings: ImportSettings): Promise<Preview> =>
    (await import('./images.ts')).previewImage(id, settings),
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
    const { gazetteerOf, NEEDS } = await import('./atlas.ts');
    return gazetteerOf(await fieldsOf(recipe, NEEDS));
  },
  async journey(recipe: Recipe, from: LonLat, to: LonLat): Promise<Journey> {
    const { planJourney } = await import('../sim/atlas/journey.ts');
    return planJourney(await fieldsOf(recipe, [...ATLAS_SOURCES, 'atlas']), from, to);
  },
  async describePlace(recipe: Recipe, place: LonLat): Promise<PlaceReport> {
    const { describePlace, NEEDS } = await import('./atlas.ts');
    return describePlace(await fieldsOf(recipe, NEEDS), place);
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
  cancel,
};

export type Builder = typeof builder;
expose(builder);

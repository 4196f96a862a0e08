// An export, from what was asked for to its files. The page and the command line differ only in where those go.
import { InputError } from '../core/input-error.ts';
import { layerById, withClasses } from '../maps/layers.ts';
import { needsOf, styleNeeds } from '../maps/paint.ts';
import type { Style } from '../maps/style.ts';
import { extremeHeightM } from '../sim/surface/fit.ts';
import type { FieldId, Fields } from '../world/fields.ts';
import { codeOf } from '../world/planet-code.ts';
import type { Recipe } from '../world/recipe.ts';
import { blockCount } from './blocks.ts';
import type { OutputFile } from './files.ts';
import { encodeGlb, WIDEST_TEXTURE } from './glb.ts';
import { landscapeFiles, sampleLandscape } from './landscape-files.ts';
import { LANDSCAPE_NEEDS } from './landscape-ground.ts';
import type { LandscapePlan } from './landscape-plan.ts';
import { aboutMaps, mapFiles, mapPng } from './map-files.ts';
import { type MapFrame, mapGrid } from './map-grid.ts';
import { dataKey, type MapOrder } from './map-pixels.ts';
import { checkPrint, PRINT_NEEDS, printedFile, type PrintJob } from './print/files.ts';
import type { Tools } from './tasks.ts';
import { VECTOR_LAYERS } from './vector-layers.ts';

export interface MapsJob extends MapFrame {
  kind: 'maps';
  maps: { layerId: string; asData: boolean }[];
  vectorIds: string[];
  style: Style;
  /** Whether each map gets its key and its files for GIS, and also a text that explains them all. */
  extras: 'none' | 'keys' | 'explained';
}

export type Job =
  | MapsJob
  | { kind: 'globe'; layerId: string; width: number; style: Style }
  | { kind: 'landscape'; plan: LandscapePlan }
  | PrintJob
  | { kind: 'atlas'; format: 'csv' | 'json' };

export interface Output {
  files: OutputFile[];
  /** What the user should know of them. */
  notice?: string;
}

export function jobNeeds(job: Job): FieldId[] {
  if (job.kind === 'print' || job.kind === 'atlas') return [...new Set(PRINT_NEEDS)];
  if (job.kind === 'landscape') return [...new Set(LANDSCAPE_NEEDS)];
  const layerIds = job.kind === 'globe' ? [job.layerId] : job.maps.map(({ layerId }) => layerId);
  const vectors = VECTOR_LAYERS.filter(({ id }) => job.kind === 'maps' && job.vectorIds.includes(id));

  return [
    ...new Set([
      ...needsOf(layerIds.map(layerById)),
      ...vectors.flatMap(({ needs }) => needs),
      ...styleNeeds(job.style),
    ]),
  ];
}

/** How many tasks it will render. It refuses a job that cannot be done. */
export function taskCount(job: Job): number {
  if (job.kind === 'print') checkPrint(job);
  if (job.kind === 'print' || job.kind === 'atlas') return 1;
  if (job.kind === 'landscape') return blockCount(job.plan.width, job.plan.height);
  const { width, height } = mapGrid({ projection: 'equirectangular', ...job });
  if (job.kind === 'maps') return job.vectorIds.length + job.maps.length * blockCount(width, height);
  if (width > WIDEST_TEXTURE) throw new InputError(`a globe's texture is ${WIDEST_TEXTURE} pixels wide at most`);
  return blockCount(width, height) + 1;
}

export function mapOrders(job: MapsJob, fields: Fields): MapOrder[] {
  const { width, projection, region, style } = job;
  const extremeM = extremeHeightM(fields);
  return job.maps.map(({ layerId, asData }) => {
    const key = asData ? dataKey(withClasses(layerById(layerId), fields), job, extremeM) : undefined;
    return { width, projection, region, style, layerId, key };
  });
}

function mapsOutput(job: MapsJob, recipe: Recipe, fields: Fields, tools: Tools): Output {
  const { width, region } = job;
  const orders = mapOrders(job, fields);
  const vector = (id: string): OutputFile => {
    // Begun at once, so that the layers are traced side by side. A failure is thrown when its file is read.
    const traced = tools.render('geoJson', id, width, region);
    traced.catch(() => {});
    async function* content(): AsyncGenerator<Uint8Array> {
      yield await traced;
    }
    return { name: `${id}.geojson`, content: content() };
  };

  return {
    files: [
      ...orders.flatMap((order) => mapFiles(order, tools).slice(0, job.extras === 'none' ? 1 : undefined)),
      ...job.vectorIds.map(vector),
      ...(job.extras === 'explained' ? [aboutMaps(orders, job, recipe.settings.radius, codeOf(recipe))] : []),
    ],
  };
}

export async function runJob(job: Job, recipe: Recipe, fields: Fields, tools: Tools): Promise<Output> {
  if (job.kind === 'maps') return mapsOutput(job, recipe, fields, tools);
  if (job.kind === 'print')
    return { files: [{ name: `${job.style}.${job.format}`, content: printedFile(job, tools) }] };
  if (job.kind === 'atlas')
    return {
      files: [
        {
          name: `atlas.${job.format}`,
          content: [await tools.render(job.format === 'csv' ? 'gazetteerCsv' : 'atlasJson')],
        },
      ],
    };
  if (job.kind === 'globe') {
    const png: Uint8Array[] = [];
    for await (const bytes of mapPng({ ...job, projection: 'equirectangular' }, tools)) png.push(bytes);
    return { files: [{ name: 'globe.glb', content: encodeGlb(await tools.render('globeVertices'), png) }] };
  }
  const landscape = await sampleLandscape(job.plan, tools.render);
  const { clipped, lowestM, highestM } = landscape;
  const span = `${lowestM.toFixed(1)} to ${highestM.toFixed(1)} m`;
  const notices = [
    clipped > 0 && `${Number((100 * clipped).toPrecision(2))}% of the ground is clipped: it runs from ${span}.`,
    highestM <= 0 && 'The window holds only sea.',
  ];
  return { files: landscapeFiles(landscape, tools.deflate), notice: notices.filter(Boolean).join(' ') };
}

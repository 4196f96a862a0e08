// The ground under a printed map, sampled once.
import { clamp, cos, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { withScratch } from '../../core/scratch.ts';
import { type LonLat, wrapLongitude } from '../../core/vector.ts';
import { boxRound, type Point, Room } from '../../maps/plane.ts';
import { KM_PER_DEGREE, type Region } from '../../maps/window.ts';
import { BIOME, zoneAt } from '../../sim/life/biomes.ts';
import { biomesOf, habitatOf } from '../../sim/life/habitats.ts';
import { sampleSurface } from '../../sim/surface/surface.ts';
import type { Fields } from '../../world/fields.ts';
import { blocksOf, paste } from '../blocks.ts';
import { type MapGrid, rasterOf } from '../map-grid.ts';
import { riverLines } from './courses.ts';
import { distanceFrom } from './outlines.ts';
import { MAP_WIDTH, printGrid } from './sheet.ts';

const GROUND = ['heightM', 'dryness', 'biome', 'zone', 'ruggedM', 'moisture', 'realm', 'stream'] as const;
/** `dryness` is above 0 on land and below it in the sea and lakes. */
export type Ground = Record<(typeof GROUND)[number], Float32Array>;

export interface Survey {
  fields: Fields;
  grid: MapGrid;
  ground: Ground;
  /** In map units, from each sample to the nearest land. */
  offshore: Float32Array;
  height: number;
  /** Map units for each sample, and km of a sphere of Earth's size for each unit at the middle. */
  step: number;
  unitKm: number;
  project(place: LonLat): Point;
  sampleAt(point: Point): number;
  /** Where the cities and towns stand. */
  towns: Room;
  /** Stretches of river, by their width. They thin toward their sources. */
  rivers: [width: number, line: Point[]][];
}

function sampleGround(fields: Fields, grid: MapGrid): Ground {
  const ground = Object.fromEntries(GROUND.map((name) => [name, new Float32Array(grid.width * grid.height)])) as Ground;
  for (const block of blocksOf(grid.width, grid.height))
    withScratch(() => {
      const raster = rasterOf(grid, block);
      if (!raster) return;
      const samples = sampleSurface(fields, raster.xyz, raster.pixelKm);
      const habitat = habitatOf(samples, fields);
      const { elevationM: heightM, lakes, streams, sites } = samples;
      const parts: Ground = {
        ...habitat,
        dryness: heightM.map(
          (metres, i) => Math.min(clamp(metres / (3 * raster.pixelKm), -1, 1), -3 * lakes.wetness[i]) || -0.01,
        ),
        biome: biomesOf(samples, habitat),
        zone: heightM.map((metres, i) => (metres > 0 ? zoneAt(habitat, i) : BIOME.sea)),
        realm: Float32Array.from(sites.commonest(fields.atlas.realmOf)),
        stream: streams.cover,
      };
      for (const name of GROUND) paste(ground[name], grid.width, 0, block, parts[name]);
    });
  return ground;
}

export function surveyMap(fields: Fields, region: Region | undefined, samples: number): Survey {
  const grid = printGrid(region, samples);
  const step = MAP_WIDTH / grid.width;
  const [centreDeg, middleDeg] = grid.centre;
  const project = ([lonDeg, latDeg]: LonLat): Point => {
    const near = centreDeg + wrapLongitude(lonDeg - centreDeg);
    const [x, y] = grid.sheet?.project(near, latDeg) ?? [near, latDeg];
    return [(step * (x - grid.left)) / grid.step, (step * (grid.top - y)) / grid.step];
  };
  const unitKm =
    (KM_PER_DEGREE * cos(middleDeg * RADIANS_PER_DEGREE) * 0.01) /
    (project([centreDeg + 0.01, middleDeg])[0] - project(grid.centre)[0]);
  const sampleAt = ([x, y]: Point): number =>
    (clamp(y / step, 0, grid.height - 1) | 0) * grid.width + (clamp(x / step, 0, grid.width - 1) | 0);
  const towns = new Room();
  for (const { kind, place } of fields.atlas.features)
    if (kind === 'city' || kind === 'town') towns.take(boxRound(project(place), 0));
  const height = grid.height * step;
  const ground = sampleGround(fields, grid);
  return {
    towns,
    rivers: riverLines({ fields, unitKm, project, height }),
    fields,
    grid,
    ground,
    offshore: distanceFrom({ grid, step }, (at) => ground.dryness[at] > 0),
    height,
    step,
    unitKm,
    project,
    sampleAt,
  };
}

// The ground under a printed map, sampled once, and the lines on it.
import { contours } from 'd3-contour';
import { range } from '../../core/arrays.ts';
import { clamp, cos, mix, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { withScratch } from '../../core/scratch.ts';
import { type LonLat, toLonLat, vectorAt, wrapLongitude } from '../../core/vector.ts';
import { boxRound, type Point, Room } from '../../maps/labels.ts';
import { KM_PER_DEGREE, type Region } from '../../maps/window.ts';
import { riverCourses } from '../../sim/atlas/nature.ts';
import { BIOME, zoneAt } from '../../sim/life/biomes.ts';
import { biomesOf, habitatOf } from '../../sim/life/habitats.ts';
import { NO_NODE } from '../../sim/surface/network.ts';
import { sampleSurface } from '../../sim/surface/surface.ts';
import type { Fields } from '../../world/fields.ts';
import { blocksOf, paste } from '../blocks.ts';
import { checkedRegion, type MapGrid, mapGrid, rasterOf } from '../map-grid.ts';
import { curve } from './svg.ts';

/** The map's width in its own units, in which type and lines are sized. */
export const MAP_WIDTH = 1600;
const HIGHEST_MERCATOR_DEG = 76;
const PLANET: Region = { westDeg: -180, southDeg: -84, eastDeg: 180, northDeg: 84 };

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

export function printGrid(asked: Region | undefined, width: number): MapGrid {
  const region = checkedRegion(asked ?? PLANET);
  // Mercator keeps the shapes of a region true.
  const isTrue =
    Math.max(region.northDeg, -region.southDeg) <= HIGHEST_MERCATOR_DEG && region.eastDeg - region.westDeg < 350;
  return mapGrid({ width, region, projection: isTrue ? 'mercator' : 'equirectangular' });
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

/** The rings round where `values` are above `level`, without those of fewer than `fewest` points. */
export function outlines(
  { grid: { width, height }, step }: Survey,
  values: Float32Array,
  level: number,
  fewest = 7,
): Point[][] {
  // A margin carries the outline's closing edges out of sight.
  const padded = new Float32Array((width + 6) * (height + 6));
  for (let y = -3, at = 0; y < height + 3; y++, at += width + 6) {
    const row = values.subarray(clamp(y, 0, height - 1) * width).subarray(0, width);
    padded.fill(row[0], at, at + 3).fill(row[width - 1], at + width + 3, at + width + 6);
    padded.set(row, at + 3);
  }
  const rings = contours()
    .size([width + 6, height + 6])
    .contour(padded as unknown as number[], level)
    .coordinates.flat();
  return rings
    .filter((ring) => ring.length >= fewest)
    .map((ring) =>
      ring.filter((_, i) => i % 2 === 0 || ring.length < 40).map(([x, y]): Point => [step * (x - 3), step * (y - 3)]),
    );
}

export const outlinePath = (...asked: Parameters<typeof outlines>): string =>
  outlines(...asked)
    .map((ring) => `${curve(ring)}Z`)
    .join('');

/** Between the samples, so that it is 0 on the drawn coast. */
export function drynessAt({ ground: { dryness }, grid: { width, height }, step }: Survey, [x, y]: Point): number {
  const [column, row] = [clamp(x / step - 0.5, 0, width - 1.001), clamp(y / step - 0.5, 0, height - 1.001)];
  const at = Math.floor(row) * width + Math.floor(column);
  const along = (from: number): number => mix(dryness[from], dryness[from + 1], column % 1);
  return mix(along(at), along(at + width), row % 1);
}

/** In map units, from each sample to the nearest that `isSource`, by two sweeps of a chamfer. */
export function distanceFrom(
  { grid: { width, height }, step }: Pick<Survey, 'grid' | 'step'>,
  isSource: (at: number) => boolean,
): Float32Array {
  const gaps = new Float32Array(width * height);
  for (let at = 0; at < gaps.length; at++) gaps[at] = isSource(at) ? 0 : 1e4;
  const right = Int32Array.of(-1, 0, -1, 1, -2, 2, -1, 1);
  const down = Int32Array.of(0, -1, -1, -1, -1, -1, -2, -2);
  const length = Float64Array.from(right, (x, i) => step * Math.sqrt(x * x + down[i] * down[i]));
  const sweepRow = (y: number, way: number): void => {
    for (let x = way > 0 ? 0 : width - 1; x >= 0 && x < width; x += way) {
      let gap = gaps[y * width + x];
      for (let i = 0; i < right.length && gap > 0; i++) {
        const column = x + way * right[i];
        const row = y + way * down[i];
        if (column < 0 || column >= width || row < 0 || row >= height) continue;
        const through = gaps[row * width + column] + length[i];
        if (through < gap) gap = through;
      }
      gaps[y * width + x] = gap;
    }
  };
  for (let y = 0; y < height; y++) sweepRow(y, 1);
  for (let y = height - 1; y >= 0; y--) sweepRow(y, -1);
  return gaps;
}

/** The stretches of a line that are on the map or near it. */
export function visibleRuns(
  { project, height }: Pick<Survey, 'project' | 'height'>,
  places: readonly LonLat[],
): Point[][] {
  const points = places.map(project);
  const runs: Point[][] = [[]];
  const isBeyond = (a: Point, b: Point): boolean =>
    Math.max(a[0], b[0]) < -20 ||
    Math.min(a[0], b[0]) > MAP_WIDTH + 20 ||
    Math.max(a[1], b[1]) < -20 ||
    Math.min(a[1], b[1]) > height + 20;
  for (const i of range(points.length - 1)) {
    const isCut = Math.abs(points[i][0] - points[i + 1][0]) > 0.9 * MAP_WIDTH;
    if (isCut || isBeyond(points[i], points[i + 1])) runs.push([]);
    else runs[runs.length - 1].push(...points.slice(runs[runs.length - 1].length > 0 ? i + 1 : i, i + 2));
  }
  return runs.filter((run) => run.length > 1);
}

function riverLines(survey: Pick<Survey, 'fields' | 'unitKm' | 'project' | 'height'>): Survey['rivers'] {
  const { mesh, water, channels } = survey.fields;
  const leastM3s = water.areaScale * Math.max(100, 26 * survey.unitKm * Math.sqrt(survey.unitKm) + 60 * survey.unitKm);
  // The cells know nothing of the bends that the surface adds, so a pen's own wavering stands in for them.
  const bent = new Noise(0, 0).push(
    channels.network.xyz,
    { name: 'bends', longestKm: 4 * mesh.spacingKm },
    0.2 * mesh.spacingKm,
  );
  const placeOf = (cell: number): LonLat =>
    toLonLat(channels.nodeOf[cell] === NO_NODE ? vectorAt(mesh.xyz, cell) : vectorAt(bent, channels.nodeOf[cell]));
  return riverCourses(water, channels).flatMap((course) => {
    let flowM3s = 0;
    const widths = course.slice(0, -1).map((cell) => {
      flowM3s = Math.max(flowM3s, water.dischargeM3s[cell]);
      return flowM3s < leastM3s / 3
        ? 0
        : Math.min(2.7, 0.3 * Math.round(2.6 * Math.sqrt(Math.sqrt(flowM3s / leastM3s))));
    });
    if (flowM3s < leastM3s) return [];
    // Stretches meet in the middle of a reach, where their curves have one direction.
    return [...new Set(widths)].filter(Boolean).flatMap((width) => {
      const [first, last] = [widths.indexOf(width), widths.lastIndexOf(width)];
      const places = course.slice(first, last + 3).map(placeOf);
      const middle = (a: LonLat, b: LonLat): LonLat => [a[0] + wrapLongitude(b[0] - a[0]) / 2, (a[1] + b[1]) / 2];
      if (first > 0 && places.length > 2) places[0] = middle(places[0], places[1]);
      if (last < widths.length - 2)
        places[places.length - 1] = middle(places[places.length - 2], places[places.length - 1]);
      return visibleRuns(survey, places).map((line): [number, Point[]] => [width, line]);
    });
  });
}

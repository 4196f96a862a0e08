// Bedrock from an imported picture.
import { indicesBetween } from '../../core/arrays.ts';
import { clamp, mix, smoothstep, TAU } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { turnsEast, turnsSouth } from '../../core/points.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import { blurAmong } from '../../mesh/blur.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { CELLS, COLUMNS, ROWS } from '../climate/grid.ts';
import type { Geography } from '../climate/world.ts';
import type { HeightImage } from './image.ts';
import { type HeightRaster, type ImportSettings, readMap, resample } from './resample.ts';

const PIXELS_PER_CELL = 1.5;
const MOST_TAPS = 16;
/** The coast is at half land. This slope through it lets the surface place it between cells. */
const SHORE_SHARE = 0.25;

function readCells({ width, land, landM, seaM }: HeightRaster, xyz: Float32Array): Float32Array {
  const heightM = new Float32Array(xyz.length / 3);
  for (let cell = 0; cell < heightM.length; cell++) {
    const z = clamp(xyz[3 * cell + 2], -1, 1);
    const u = turnsEast(xyz, cell);
    const v = turnsSouth(xyz, cell);
    // Toward the poles a cell spans ever more of the map's columns.
    const taps = Math.min(MOST_TAPS, width / 4, 1 / Math.sqrt(1.0001 - z * z) + 0.5) | 0;
    let share = 0;
    let aboveM = 0;
    let belowM = 0;
    for (let tap = 0; tap < taps; tap++) {
      const tapU = u + (tap - (taps - 1) / 2) / width;
      share += readMap(land, width, tapU, v) / taps;
      aboveM += readMap(landM, width, tapU, v) / taps;
      belowM += readMap(seaM, width, tapU, v) / taps;
    }
    const clear = mix(0.3, 1, smoothstep(0, SHORE_SHARE, Math.abs(share - 0.5)));
    heightM[cell] = share > 0.5 ? Math.max(0.5, (clear * aboveM) / share) : (clear * belowM) / (1 - share);
  }
  return heightM;
}

const SHELF_M = 150;
const ABYSS_M = 4200;

/** Gives sea that was drawn without a depth a shelf, a slope and a floor, in place. */
function inventSeaFloor(mesh: SphereMesh, heightM: Float32Array): void {
  const landNear = blurAmong(
    mesh,
    indicesBetween(heightM, -Infinity),
    170,
  )(heightM.map((metres) => (metres > 0 ? 1 : 0)));
  const noise = new Noise(0, mesh.spacingKm);
  const breadth = noise.fractal(mesh.xyz, { name: 'shelf', longestKm: 3500, shortestKm: 300 });
  const hills = noise.fractal(mesh.xyz, { name: 'floor', longestKm: 5000, shortestKm: 100, gain: 0.62 });
  for (let cell = 0; cell < mesh.count; cell++) {
    if (heightM[cell] !== 0) continue;
    const shelfEdge = mix(0.4, 0.1, smoothstep(-1.5, 1.5, breadth[cell]));
    const deep = smoothstep(shelfEdge, 0, landNear[cell]);
    heightM[cell] =
      -mix(15, SHELF_M, smoothstep(0.55, shelfEdge, landNear[cell])) - deep * (ABYSS_M + 330 * hills[cell]);
  }
}

/** A map with real depths has only a few cells at exactly 0 m, and those are left as they are. */
const LEAST_BLANK_SEA = 0.02;

export function importBedrock(
  image: HeightImage,
  settings: ImportSettings,
  mesh: SphereMesh,
  xyz: Float32Array,
): Float32Array {
  const heightM = readCells(resample(image, settings, (PIXELS_PER_CELL * TAU * RADIUS_KM) / mesh.spacingKm), xyz);
  const [sea, blankSea] = [-Infinity, -1e-30].map((low) => indicesBetween(heightM, low, 0).length);
  if (blankSea > LEAST_BLANK_SEA * sea) inventSeaFloor(mesh, heightM);
  return heightM;
}

export function importGeography(image: HeightImage, settings: ImportSettings): Geography {
  const { width, land, landM } = resample(image, settings, COLUMNS);
  const onGrid = (values: Float32Array): Float32Array =>
    new Float32Array(CELLS).map((_, cell) =>
      readMap(values, width, ((cell % COLUMNS) + 0.5) / COLUMNS, (Math.floor(cell / COLUMNS) + 0.5) / ROWS),
    );
  return { land: onGrid(land), heightM: onGrid(landM) };
}

/** Heights at points as far apart as the climate's. */
export function surveyImageM(image: HeightImage, settings: ImportSettings, xyz: Float32Array): Float32Array {
  return readCells(resample(image, settings, 2 * COLUMNS), xyz).map((metres) => metres || -ABYSS_M);
}

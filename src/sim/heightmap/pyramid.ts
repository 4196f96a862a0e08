// An imported picture's heights at its own size and at each half of it, so that the surface keeps its detail.
import { clamp, sin, smoothstep, TAU } from '../../core/math.ts';
import { turnsEast, turnsSouth } from '../../core/points.ts';
import { scratch, withScratch } from '../../core/scratch.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import { type HeightImage, WHITE } from './image.ts';
import { averageDown, type HeightRaster, type ImportSettings, mapWidth, resample } from './resample.ts';

interface Level {
  width: number;
  /** In steps of `stepM`. Land is above 0, and sea without a depth is 0. */
  heights: Int16Array;
}

export interface HeightPyramid {
  stepM: number;
  /** From the finest. A planet that is not imported has none. */
  levels: Level[];
}

export const NO_PICTURE: HeightPyramid = { stepM: 1, levels: [] };

const WIDEST = 16_384;
const NARROWEST = 400;
const ROWS_PER_BAND = 64;

/**
 * Toward a pole pixels are slivers, and would show as rays. This averages a row, in place, until they are about square.
 */
function evenOut(row: Float32Array, ring: number): void {
  const reach = Math.min(Math.floor(0.6 / ring - 0.5), (row.length - 1) >> 1);
  if (reach < 1) return;
  const before = row.slice();
  let total = 0;
  const { length } = row;
  const share = 1 / (2 * reach + 1);
  for (let step = -reach; step <= reach; step++) total += before[(step + length) % length];
  for (let x = 0, ahead = reach + 1, behind = length - reach; x < length; x++, ahead++, behind++) {
    row[x] = total * share;
    total += before[ahead < length ? ahead : ahead - length] - before[behind < length ? behind : behind - length];
  }
}

function storeBand(
  { width, land, landM, seaM }: HeightRaster,
  firstRow: number,
  stepM: number,
  heights: Int16Array,
): void {
  for (let start = 0; start < land.length; start += width) {
    const ring = sin((TAU * (firstRow + start / width + 0.5)) / width);
    for (const values of [land, landM, seaM]) evenOut(values.subarray(start, start + width), ring);
  }
  for (let i = 0, at = firstRow * width; i < land.length; i++, at++) {
    heights[at] =
      land[i] > 0.5
        ? Math.max(1, (landM[i] / (land[i] * stepM) + 0.5) | 0)
        : (seaM[i] / ((1 - land[i]) * stepM) - 0.5) | 0;
  }
}

function buildLevel(width: number, stepM: number, bandAt: (row: number) => HeightRaster): Level {
  const heights = new Int16Array((width * width) / 2);
  for (let row = 0; row < width / 2; row += ROWS_PER_BAND)
    withScratch(() => storeBand(bandAt(row), row, stepM, heights));
  return { width, heights };
}

function shrink({ width, heights }: Level, smaller: number, stepM: number): Level {
  const picture = { width, height: width / 2, grey: new Uint16Array(heights.buffer) };
  const metres = new Float32Array(WHITE + 1).map((_, bits) => stepM * ((bits << 16) >> 16));
  return buildLevel(smaller, stepM, (row) =>
    averageDown(picture, { metres, seaFlags: 0, span: [width, width / 2] }, smaller, row, ROWS_PER_BAND),
  );
}

export function buildPyramid(image: HeightImage, settings: ImportSettings): HeightPyramid {
  const { blackM, whiteM, seaLevelM, placement } = settings;
  const stepM = Math.max(1, Math.abs(blackM - seaLevelM), Math.abs(whiteM - seaLevelM)) / 32_000;
  const width = mapWidth(image, placement, WIDEST);
  const levels = [buildLevel(width, stepM, (row) => resample(image, settings, width, row, ROWS_PER_BAND))];
  // All the small levels come from the second. Halving again and again would wear the coasts away.
  for (let next = width; next > 2 * NARROWEST;) {
    next = 2 * Math.ceil(next / 4);
    levels.push(shrink(levels[1] ?? levels[0], next, stepM));
  }
  return { stepM, levels };
}

/** The size of the picture's pixels on the planet. */
export function pictureKm({ levels }: HeightPyramid): number {
  return levels.length === 0 ? Infinity : (TAU * RADIUS_KM) / levels[0].width;
}

/** Catmull and Rom's weights, which pass through each pixel's own value. */
export function cubicWeights(t: number, weights: Float64Array): void {
  weights[0] = 0.5 * t * (t * (2 - t) - 1);
  weights[1] = 0.5 * (t * t * (3 * t - 5) + 2);
  weights[2] = 0.5 * t * (t * (4 - 3 * t) + 1);
  weights[3] = 0.5 * t * t * (t - 1);
}

/** The step in height across the tap at `at`, on land alone. */
function landStep(taps: Float64Array, at: number): number {
  const own = Math.max(0, taps[at]);
  const step = (other: number): number => (taps[other] > 0 ? Math.abs(taps[other] - own) : 0.3 * own);
  return 0.25 * (step(at - 1) + step(at + 1) + step(at - 4) + step(at + 4));
}

/**
 * Replaces the mesh's `heightM` with the picture's, and gives the picture's steps in height from pixel to pixel.
 * The mesh still gives the depth of a sea drawn without one, and the poles, where the picture's columns disagree.
 * `fray` is noise that moves the coast within a pixel.
 */
export function readPyramid(
  { levels, stepM }: HeightPyramid,
  xyz: Float32Array,
  pixelKm: number,
  heightM: Float32Array,
  fray?: Float32Array,
): Float32Array {
  const { width, heights } = levels.findLast((level) => (TAU * RADIUS_KM) / level.width < 1.1 * pixelKm) ?? levels[0];
  const restraint = Math.sqrt(width / levels[0].width);
  const lastRow = width / 2 - 1;
  const [across, down, taps] = [4, 4, 16].map((size) => new Float64Array(size));
  const ruggedM = scratch(Float32Array, heightM.length);
  for (let i = 0; i < heightM.length; i++) {
    const u = (turnsEast(xyz, i) + 1) * width - 0.5;
    const fromPole = turnsSouth(xyz, i);
    const v = (fromPole * width) / 2 + 0.5;
    const [east, south] = [u - (u | 0), v - (v | 0)];
    cubicWeights(east, across);
    cubicWeights(south, down);
    const floor = Math.min(heightM[i], -3) / stepM;
    let land = 0;
    let above = 0;
    let below = 0;
    for (let tap = 0; tap < 16; tap++) {
      const height = heights[clamp((v | 0) + (tap >> 2) - 2, 0, lastRow) * width + (((u | 0) + (tap & 3) - 1) % width)];
      const weight = across[tap & 3] * down[tap >> 2];
      taps[tap] = height;
      if (height > 0) {
        land += weight;
        above += weight * height;
      } else below += weight * (height === 0 ? floor : height);
    }
    // Land and sea are each interpolated by themselves, and meet at 0 m where the share of land is a half.
    const side = 2 * land - 1 + (fray ? clamp(0.8 * fray[i], -1.9, 1.9) * Math.max(0, land * (1 - land)) : 0);
    const clear = Math.min(1, Math.abs(side));
    const pictureM = stepM * clear * (side > 0 ? Math.max(0.5, above / land) : Math.min(-0.5, below / (1 - land)));
    const trust = smoothstep(0, 1, (Math.min(fromPole, 1 - fromPole) * width) / 2);
    heightM[i] += trust * (pictureM - heightM[i]);
    const upper = landStep(taps, 5) * (1 - east) + landStep(taps, 6) * east;
    const lower = landStep(taps, 9) * (1 - east) + landStep(taps, 10) * east;
    ruggedM[i] = trust * restraint * stepM * (upper + (lower - upper) * south);
  }
  return ruggedM;
}

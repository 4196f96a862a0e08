import { hashToUnit } from '../core/hash.ts';
import { asin, cos, PI, sin, TAU, wrap } from '../core/math.ts';
import { RADIUS_KM } from '../core/vector.ts';
import { ringStarts } from './ring-grid.ts';

const GOLDEN_TURN = (3 - Math.sqrt(5)) / 2;
/** The width of the square that a point may move in, in cell spacings. Two points never meet. */
const JITTER = 0.7;
const SORT_BUCKET_SPACINGS = 2.5;

export interface SpherePoints {
  xyz: Float32Array;
  /** Pairs from 0 to 1: eastward from 180° W, and northward from the south pole. */
  mapUv: Float32Array;
  /** Stereographic coordinates of all but the last point, which is the south pole that they are seen from. */
  plane: Float64Array;
}

export function meanSpacingKm(count: number): number {
  return RADIUS_KM * Math.sqrt((4 * PI) / count);
}

/** Triples of turns east, turns north and z. */
function jitteredSpiral(count: number, irregularity: number): Float64Array {
  const spiral = new Float64Array(3 * (count - 1));
  const reach = (JITTER * irregularity * meanSpacingKm(count)) / RADIUS_KM;
  for (let i = 0; i < count - 1; i++) {
    const evenZ = 1 - (2 * i + 1) / (count + 0.5);
    const ring = Math.sqrt(1 - evenZ * evenZ);
    const move = Math.min(reach, 0.8 * ring);
    const z = evenZ + move * ring * (hashToUnit(2 * i) - 0.5);
    spiral[3 * i] = wrap(i * GOLDEN_TURN + (move * (hashToUnit(2 * i + 1) - 0.5)) / (TAU * ring), 1);
    spiral[3 * i + 1] = asin(z) / PI + 0.5;
    spiral[3 * i + 2] = z;
  }
  return spiral;
}

/** Each point's place in a counting sort by ring and longitude, which keeps neighbours close in memory. */
function ringOrder(spiral: Float64Array, spacingKm: number): Int32Array {
  const starts = ringStarts(SORT_BUCKET_SPACINGS * spacingKm);
  const rings = starts.length - 1;
  const place = new Int32Array(spiral.length / 3);
  const filled = new Int32Array(starts[rings] + 1);
  for (let i = 0; i < place.length; i++) {
    const ring = (spiral[3 * i + 1] * rings) | 0;
    place[i] = starts[ring] + ((spiral[3 * i] * (starts[ring + 1] - starts[ring])) | 0);
    filled[place[i] + 1]++;
  }
  accumulate(filled);
  takePlaces(place, filled);
  return place;
}

function accumulate(counts: Int32Array): void {
  for (let i = 1; i < counts.length; i++) counts[i] += counts[i - 1];
}

function takePlaces(buckets: Int32Array, nextFree: Int32Array): void {
  for (let i = 0; i < buckets.length; i++) buckets[i] = nextFree[buckets[i]]++;
}

export function fibonacciPoints(count: number, irregularity: number): SpherePoints {
  const spiral = jitteredSpiral(count, irregularity);
  const place = ringOrder(spiral, meanSpacingKm(count));
  const points = {
    xyz: new Float32Array(3 * count),
    mapUv: new Float32Array(2 * count),
    plane: new Float64Array(2 * count - 2),
  };
  const { xyz, mapUv, plane } = points;
  xyz[3 * count - 1] = -1;
  for (let i = 0; i < count - 1; i++) {
    const cell = place[i];
    const lon = (spiral[3 * i] - 0.5) * TAU;
    const z = spiral[3 * i + 2];
    const ring = Math.sqrt(1 - z * z);
    const x = ring * cos(lon);
    const y = ring * sin(lon);
    xyz[3 * cell] = x;
    xyz[3 * cell + 1] = y;
    xyz[3 * cell + 2] = z;
    mapUv[2 * cell] = spiral[3 * i];
    mapUv[2 * cell + 1] = spiral[3 * i + 1];
    plane[2 * cell] = x / (1 + z);
    plane[2 * cell + 1] = y / (1 + z);
  }
  return points;
}

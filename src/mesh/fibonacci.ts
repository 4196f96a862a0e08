import { hashToUnit } from '../core/hash.ts';
import { asin, PI, TAU, wrap } from '../core/math.ts';
import { RADIUS_KM } from '../core/vector.ts';
import { ringStarts } from './ring-grid.ts';

const GOLDEN_TURN = (3 - Math.sqrt(5)) / 2;
/** The width of the square that a point may move in, in cell spacings. Two points never meet. */
const JITTER = 0.7;
const SORT_BUCKET_SPACINGS = 2.5;

/** The points of one of the equal sectors that meridians cut the sphere into, without the poles. */
export interface Sector {
  /**
   * Triples of turns east from 180° W, half turns north from the south pole, and z. They lie in rings from the south.
   */
  places: Float64Array;
  /** The first point of each ring, and the end of the last. */
  ringFirst: Int32Array;
}

export function meanSpacingKm(count: number): number {
  return RADIUS_KM * Math.sqrt((4 * PI) / count);
}

/**
 * `count` is that of the whole sphere. It has a point on the south pole, and one on the north if sectors meet there.
 */
function jitteredSpiral(count: number, irregularity: number, sectors: number): Float64Array {
  const northPoles = Math.min(1, sectors - 1);
  const points = (count - 1 - northPoles) / sectors;
  const spiral = new Float64Array(3 * points);
  const reach = (JITTER * irregularity * meanSpacingKm(count)) / RADIUS_KM;
  for (let i = 0; i < points; i++) {
    const evenZ = 1 - (sectors * (2 * i + 1) + 2 * northPoles) / (count + 0.5 * (1 - northPoles));
    const ring = Math.sqrt(1 - evenZ * evenZ);
    const move = Math.min(reach, 0.8 * ring);
    const z = evenZ + move * ring * (hashToUnit(2 * i) - 0.5);
    spiral[3 * i] = wrap(
      (i * GOLDEN_TURN) / sectors + (move * (hashToUnit(2 * i + 1) - 0.5)) / (TAU * ring),
      1 / sectors,
    );
    spiral[3 * i + 1] = asin(z) / PI + 0.5;
    spiral[3 * i + 2] = z;
  }
  return spiral;
}

/** A counting sort by ring and longitude, which keeps neighbours close in memory. */
function inRings(spiral: Float64Array, spacingKm: number): Sector {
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
  const ringFirst = starts.map((bucket) => filled[bucket]);
  return { places: takePlaces(spiral, place, filled), ringFirst };
}

function accumulate(counts: Int32Array): void {
  for (let i = 1; i < counts.length; i++) counts[i] += counts[i - 1];
}

function takePlaces(spiral: Float64Array, buckets: Int32Array, nextFree: Int32Array): Float64Array {
  const places = new Float64Array(spiral.length);
  for (let i = 0; i < buckets.length; i++) {
    const at = 3 * nextFree[buckets[i]]++;
    places[at] = spiral[3 * i];
    places[at + 1] = spiral[3 * i + 1];
    places[at + 2] = spiral[3 * i + 2];
  }
  return places;
}

export function fibonacciSector(count: number, irregularity: number, sectors: number): Sector {
  return inRings(jitteredSpiral(count, irregularity, sectors), meanSpacingKm(count));
}

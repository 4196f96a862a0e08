// Operations on packed points of the unit sphere.
import { pickTriples } from './arrays.ts';
import { asin, atan2, clamp, PI, TAU } from './math.ts';
import { scratch } from './scratch.ts';
import { RADIUS_KM } from './vector.ts';

/** Moves each point by `km` times its x, y and z pushes, and drops it back onto the sphere. */
export function displace(xyz: Float32Array, pushes: readonly Float32Array[], km: number): Float32Array {
  const [pushX, pushY, pushZ] = pushes;
  const step = km / RADIUS_KM;
  const moved = scratch(Float32Array, xyz.length);
  for (let i = 0; i < pushX.length; i++) {
    const x = xyz[3 * i] + step * pushX[i];
    const y = xyz[3 * i + 1] + step * pushY[i];
    const z = xyz[3 * i + 2] + step * pushZ[i];
    const shrink = 1 / Math.sqrt(x * x + y * y + z * z);
    moved[3 * i] = x * shrink;
    moved[3 * i + 1] = y * shrink;
    moved[3 * i + 2] = z * shrink;
  }
  return moved;
}

export const AXES = ['x', 'y', 'z'] as const;

export function setUnit(vectors: Float32Array, index: number, x: number, y: number, z: number): void {
  const size = Math.sqrt(x * x + y * y + z * z) || 1;
  vectors[3 * index] = x / size;
  vectors[3 * index + 1] = y / size;
  vectors[3 * index + 2] = z / size;
}

/** From 0 to 1, eastward from 180° W. */
export const turnsEast = (xyz: ArrayLike<number>, i: number): number => atan2(xyz[3 * i + 1], xyz[3 * i]) / TAU + 0.5;
/** From 0 to 1, southward from the north pole. */
export const turnsSouth = (xyz: ArrayLike<number>, i: number): number => 0.5 - asin(clamp(xyz[3 * i + 2], -1, 1)) / PI;

/** A copy of some of the points. */
export function pickPoints(xyz: Float32Array, indices: Int32Array): Float32Array {
  return pickTriples(xyz, indices, scratch(Float32Array, 3 * indices.length));
}

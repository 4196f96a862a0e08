import { RADIUS_KM } from '../../core/vector.ts';

/** How many times longer than wide a fold is. */
const ELONGATION = 5.5;

/**
 * Coordinates in which noise comes out as ridges parallel to a belt: steps along the ground are shrunk,
 * and distance from the belt is added at full length, along a diagonal.
 */
export function foldSpace(xyz: Float32Array, acrossKm: Float32Array): Float32Array {
  const folded = new Float32Array(xyz.length);
  const step = 1 / (Math.sqrt(3) * RADIUS_KM);
  for (let i = 0; i < acrossKm.length; i++) {
    const lift = step * acrossKm[i];
    folded[3 * i] = xyz[3 * i] / ELONGATION + lift;
    folded[3 * i + 1] = xyz[3 * i + 1] / ELONGATION + lift;
    folded[3 * i + 2] = xyz[3 * i + 2] / ELONGATION + lift;
  }
  return folded;
}

// Domain warping. A source reads its relief at these points in place of the cells' own, so nothing is resampled twice.
import { Noise } from '../../core/noise.ts';
import { AXES, displace } from '../../core/points.ts';

const FULL_WARP_KM = 54;

export function warpPoints(xyz: Float32Array, amount: number, seed: number): Float32Array {
  // The octaves do not depend on Detail, so neither does the shape of the warp.
  const noise = new Noise(seed, 0);
  const pushes = AXES.map((name) => noise.fractal(xyz, { name, longestKm: 2000, shortestKm: 900, gain: 0.45 }));
  return displace(xyz, pushes, amount * FULL_WARP_KM);
}

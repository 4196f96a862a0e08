// The ground between streams. It passes through every stream's bed (Shepard's interpolation), and rises with the
// distance from the nearest, so ridges stand where two valleys meet.
import { lesser, mix } from '../../core/math.ts';
import { scratch } from '../../core/scratch.ts';
import type { NearPoints } from './nearby.ts';
import { type Network, NO_NODE } from './network.ts';

/** No point of the land is farther from a stream than this many spacings. */
export const HILLSIDE_REACH = 1.35;

export interface Beds {
  /** The beds' height above the smooth ground, interpolated. */
  offsetM: Float32Array;
  /** To the nearest valley floor; the whole reach if there is none. */
  gapKm: Float32Array;
}

export function readBeds(network: Network, near: NearPoints, count: number, spacingKm: number): Beds {
  const reachKm = HILLSIDE_REACH * spacingKm;
  const offsetM = scratch(Float32Array, count);
  const weights = scratch(Float32Array, count).fill(1e-5);
  const nearestKm = scratch(Float32Array, count).fill(reachKm);
  const { point, gapKm, share } = near;
  const perReach = 1 / reachKm;
  for (let node = 0; node < network.count; node++) {
    const end = network.next[node] === NO_NODE ? node : network.next[node];
    const fromM = network.offsetM[node];
    const riseM = network.offsetM[end] - fromM;
    const floorKm = Math.max(0, network.plainKm[node]);
    for (let i = 0, found = near.find(network.xyz, node, end, reachKm + floorKm); i < found; i++) {
      const at = point[i];
      const slopeKm = gapKm[i] - lesser(gapKm[i], floorKm);
      const away = slopeKm * perReach;
      const weight = ((1 - away) * (1 - away)) / (gapKm[i] * perReach + 0.004);
      weights[at] += weight;
      offsetM[at] += weight * (fromM + riseM * share[i]);
      nearestKm[at] = lesser(nearestKm[at], slopeKm);
    }
  }
  for (let i = 0; i < count; i++) offsetM[i] /= weights[i];
  return { offsetM, gapKm: nearestKm };
}

/** The share of a hillside's height at `away` spacings from the stream. Soft rock rounds off sooner. */
export function hillsideShare(away: number, hardness: number): number {
  return away * (1 - away * mix(0.38, 0.12, hardness));
}

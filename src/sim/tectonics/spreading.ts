// The age and grain of the sea floor, inferred from today's ridges.
import { multiply } from '../../core/arrays.ts';
import { clamp, smoothstep } from '../../core/math.ts';
import { add, normalize, RADIUS_KM } from '../../core/vector.ts';
import { soften } from '../../mesh/blur.ts';
import { carry, untorn } from '../../mesh/distance.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Boundaries } from './boundaries.ts';

export interface Spreading {
  awayKm: Float32Array;
  /** Signed by the side of the ridge. */
  acrossKm: Float32Array;
  /** Constant along the lines that the floor moves on, which fracture zones follow. */
  alongKm: Float32Array;
  /** From 0 to 1: how clearly one ridge has printed its segments here. */
  grain: Float32Array;
  halfRateMmYr: Float32Array;
}

/** For each pair of super-plates, the direction in which their ridge runs on the whole. */
function ridgeTrends({ major }: Boundaries, pairOfNode: Float32Array): Map<number, readonly number[]> {
  const totals = new Map<number, readonly [number, number, number]>();
  for (let node = 0; node < major.count; node++) {
    if (major.closingMmYr[node] >= 0) continue;
    const [from, to] = [3 * node, 3 * major.next[node]];
    const step = [
      major.xyz[to] - major.xyz[from],
      major.xyz[to + 1] - major.xyz[from + 1],
      major.xyz[to + 2] - major.xyz[from + 2],
    ] as const;
    totals.set(pairOfNode[node], add(totals.get(pairOfNode[node]) ?? [0, 0, 0], step));
  }
  return new Map([...totals].map(([pair, total]) => [pair, normalize(total)]));
}

export function inferSpreading(reference: SphereMesh, boundaries: Boundaries, cellSuperPlate: Uint8Array): Spreading {
  const { major, nearRidge } = boundaries;
  const { count, xyz } = reference;
  const pairOfNode = major.closingMmYr.map(
    (_, node) => 32 * cellSuperPlate[major.leftCell[node]] + cellSuperPlate[major.rightCell[node]],
  );
  const trends = ridgeTrends(boundaries, pairOfNode);
  const alongKm = new Float32Array(count);
  const grain = new Float32Array(count);
  for (let cell = 0; cell < count; cell++) {
    const pair = pairOfNode[nearRidge.node[cell]];
    const trend = trends.get(pair);
    if (!trend) continue;
    // Small circles about the trend cross the ridge squarely. The offset gives each ridge its own segments.
    alongKm[cell] =
      RADIUS_KM * (trend[0] * xyz[3 * cell] + trend[1] * xyz[3 * cell + 1] + trend[2] * xyz[3 * cell + 2]) + 700 * pair;
    grain[cell] = smoothstep(0.3, 0.8, nearRidge.abreast[cell]) * smoothstep(3600, 1400, nearRidge.km[cell]);
  }
  const halfRates = major.closingMmYr.map((closing) => clamp(14 - closing / 3, 20, 42));
  return {
    awayKm: nearRidge.km,
    acrossKm: nearRidge.leftKm,
    alongKm,
    grain: multiply(multiply(grain, untorn(reference, alongKm)), untorn(reference, nearRidge.leftKm)),
    halfRateMmYr: soften(reference, carry(nearRidge, halfRates, 30), 3),
  };
}

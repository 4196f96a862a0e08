// What any plate border does where it crosses a continent: lesser ranges, rifts and strike-slip valleys.
import { multiply } from '../../core/arrays.ts';
import { smoothstep } from '../../core/math.ts';
import type { Noise } from '../../core/noise.ts';
import { soften } from '../../mesh/blur.ts';
import { carry, untorn } from '../../mesh/distance.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Boundaries } from './boundaries.ts';

/** The strengths run from 0 to 1. */
export interface Faults {
  acrossKm: Float32Array;
  squeeze: Float32Array;
  rift: Float32Array;
  slip: Float32Array;
}

export function findFaults(reference: SphereMesh, { all, nearAny }: Boundaries, noise: Noise): Faults {
  const intact = multiply(untorn(reference, nearAny.leftKm), nearAny.abreast);
  // Slow borders wake only in stretches, so they do not outline every plate.
  const awake = noise
    .fractal(all.xyz, { name: 'faults', longestKm: 5000 })
    .map((value) => smoothstep(-0.1, 0.9, value));
  const spread = (strengthOf: (closingMmYr: number, node: number) => number): Float32Array =>
    multiply(soften(reference, carry(nearAny, all.closingMmYr.map(strengthOf))), intact);
  return {
    acrossKm: nearAny.leftKm,
    squeeze: spread((closing, node) => awake[node] * smoothstep(2, 10, closing) * smoothstep(30, 16, closing)),
    rift: spread((closing, node) =>
      Math.max(awake[node] * smoothstep(-4, -12, closing), smoothstep(-12, -24, closing)),
    ),
    slip: spread((closing, node) => smoothstep(14, 45, all.shearMmYr[node]) * smoothstep(22, 8, Math.abs(closing))),
  };
}

// Rift valleys between raised shoulders, and the troughs and ridges along sliding borders.
import { addScaled } from '../../core/arrays.ts';
import { bell, cusp, smoothstep } from '../../core/math.ts';
import type { Noise } from '../../core/noise.ts';
import { type Ground, patchWhere } from './ground.ts';

const SHOULDER_M = 950;
const GRABEN_KM = 105;
/** Inland, a rift's floor stays this far above the sea, so that it does not split its continent. */
const LOWEST_FLOOR_M = 70;
const SLIP_RIDGE_M = 450;

const SWAY_KM = 22;

export function riftSway(noise: Noise, xyz: Float32Array): Float32Array {
  return noise.fractal(xyz, { name: 'rifts', longestKm: 700, shortestKm: 150, gain: 0.6 });
}

/** 1 on the rift's floor, and 0 from its shoulders outward. */
export function grabenShare(acrossKm: number, sway: number): number {
  return smoothstep(GRABEN_KM, 0.3 * GRABEN_KM, Math.abs(acrossKm + SWAY_KM * sway));
}

export function openRifts(ground: Ground): void {
  const { faults } = ground.setting;
  const patch = patchWhere(ground, addScaled(faults.rift, faults.slip, 1), 0.02);
  const { sites, count } = patch;
  const inlandKm = patch.take(ground.inlandKm);
  const heightM = patch.take(ground.heightM);
  const acrossKm = sites.read(faults.acrossKm);
  const rift = sites.read(faults.rift);
  const slip = sites.read(faults.slip);
  const sway = riftSway(ground.noise, sites.xyz);
  const riseM = new Float32Array(count);
  for (let i = 0; i < count; i++) {
    const km = acrossKm[i] + SWAY_KM * sway[i];
    const ashore = smoothstep(-40, 140, inlandKm[i]);
    // The higher shoulder changes sides, as in a chain of half-grabens.
    const tilt = 1 + 0.3 * sway[i] * (smoothstep(-80, 80, km) * 2 - 1);
    const shoulderM = SHOULDER_M * rift[i] * cusp(km / 520) * tilt;
    const dropM = Math.min(2100 * rift[i], Math.max(0, heightM[i] + shoulderM - LOWEST_FLOOR_M));
    const graben = grabenShare(acrossKm[i], sway[i]);
    const slipM = SLIP_RIDGE_M * slip[i] * bell((km - 85) / 130) * (0.7 + 0.3 * sway[i]);
    const transformM = -900 * slip[i] * cusp(km / 110) * smoothstep(-1500, -3000, heightM[i]);
    riseM[i] = ashore * (shoulderM - 0.85 * graben * dropM + slipM) + transformM;
  }
  patch.raise('tectonic', riseM);
}

// Shelf, slope and rise, and beyond them a floor that sinks as it cools (Parsons and Sclater 1977).
import { hashToUnit } from '../../core/hash.ts';
import { cusp, mix, smoothstep } from '../../core/math.ts';
import type { Noise } from '../../core/noise.ts';
import type { Sites } from '../../mesh/sites.ts';
import type { Spreading } from '../tectonics/spreading.ts';
import { type Ground, Patch } from './ground.ts';

const RIDGE_DEPTH_M = 2300;
const SINKING_M_PER_ROOT_MYR = 335;
const RIDGE_CREST_M = 300;
export const OLDEST_FLOOR_MYR = 180;
const ABYSS_M = 4300;
const SHELF_BREAK_M = 135;
const SEGMENT_KM = 520;
const RIDGE_OFFSET_KM = 480;
const FRACTURE_M = 700;

export interface FloorFabric {
  ageMyr: Float32Array;
  /** From 0 to 1 in the trough of a fracture zone. */
  fracture: Float32Array;
}

/** Cuts each ridge into segments that are set off from each other, with a fracture zone between them. */
export function floorFabric(sites: Sites, spreading: Spreading, noise: Noise): FloorFabric {
  const awayKm = sites.read(spreading.awayKm);
  const acrossKm = sites.read(spreading.acrossKm);
  const alongKm = sites.read(spreading.alongKm);
  const grain = sites.read(spreading.grain);
  const rate = sites.read(spreading.halfRateMmYr);
  const troughKm = Math.max(42, 1.15 * noise.spacingKm);
  const fabric = { ageMyr: new Float32Array(sites.count), fracture: new Float32Array(sites.count) };
  for (let i = 0; i < sites.count; i++) {
    const along = alongKm[i] / SEGMENT_KM + 20;
    const segment = along | 0;
    const pastFaultKm = (along - segment - 0.25 - 0.5 * hashToUnit(segment)) * SEGMENT_KM;
    const before = hashToUnit(segment + 5000);
    const after = hashToUnit(segment + 5001);
    const offsetKm = RIDGE_OFFSET_KM * (mix(before, after, smoothstep(-0.6, 0.6, pastFaultKm / troughKm)) - 0.5);
    const ageMyr = mix(awayKm[i], Math.abs(acrossKm[i] + offsetKm), grain[i]) / rate[i];
    fabric.ageMyr[i] = Math.min(OLDEST_FLOOR_MYR, ageMyr);
    fabric.fracture[i] = grain[i] * cusp(pastFaultKm / (1.5 * troughKm)) * (0.25 + 1.3 * Math.abs(before - after));
  }
  return fabric;
}

/** Old floor sinks more slowly than the root of its age. */
export function floorDepthM(ageMyr: number): number {
  return RIDGE_DEPTH_M + SINKING_M_PER_ROOT_MYR * Math.sqrt(ageMyr / (1 + ageMyr / 220));
}

/** How far the slope runs beyond the shelf. Continental crust ends halfway down it. */
export function slopeKm(active: number): number {
  return mix(330, 130, active);
}

export function sinkSeaFloor(ground: Ground): void {
  const { setting, noise, roughness } = ground;
  const patch = new Patch(ground, ground.inlandKm, -Infinity, 0);
  const { sites, count } = patch;
  const inlandKm = patch.take(ground.inlandKm);
  const shelfKm = sites.read(setting.margins.shelfKm);
  const active = sites.read(setting.margins.active);
  const dynamicM = sites.read(setting.interior.dynamicM);
  const upland = sites.read(setting.interior.upland);
  const { ageMyr, fracture } = floorFabric(sites, setting.spreading, noise);
  const hills = noise.fractal(sites.xyz, { name: 'abyssal hills', longestKm: 330, shortestKm: 30, gain: 0.75 });
  const [baseM, floorM, hillsM] = [new Float32Array(count), new Float32Array(count), new Float32Array(count)];
  for (let i = 0; i < count; i++) {
    const offshoreKm = -inlandKm[i];
    const beyondKm = offshoreKm - shelfKm[i] + (6 + 0.085 * Math.min(shelfKm[i], 330)) * hills[i];
    const slope = slopeKm(active[i]);
    const deep =
      smoothstep(0, 0.15 * slope + 0.3 * shelfKm[i], beyondKm) *
      (1 - 0.62 * cusp(beyondKm / (0.45 * slope)) - 0.38 * cusp(beyondKm / (1.9 * slope)));
    const shelfM =
      SHELF_BREAK_M *
        Math.sqrt(Math.min(1, offshoreKm / shelfKm[i])) *
        mix(0.45, 1.5, smoothstep(-2.5, 2.5, hills[i])) +
      1;
    baseM[i] = -mix(shelfM, ABYSS_M, deep);
    // Sediment buries the hills near land.
    const bare = smoothstep(100, 800, beyondKm);
    const plateauM = 2400 * smoothstep(1.05, 2.1, upland[i] + 0.05 * hills[i]);
    const crestM = RIDGE_CREST_M * cusp(ageMyr[i] / 9);
    floorM[i] =
      deep * (ABYSS_M - floorDepthM(ageMyr[i]) + crestM + dynamicM[i] + bare * (plateauM - FRACTURE_M * fracture[i]));
    const seamountM = hills[i] > 2.6 ? 950 * (hills[i] - 2.6) * smoothstep(-1.3, 0.3, upland[i]) : 0;
    hillsM[i] = deep * bare * roughness * (hills[i] * mix(100, 40, smoothstep(0, 70, ageMyr[i])) + seamountM);
  }
  patch.raise('base', baseM);
  patch.raise('oceanFloor', floorM);
  patch.raise('noise', hillsM);
}

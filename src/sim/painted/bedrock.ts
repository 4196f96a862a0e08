// The solved land at the scale that was asked for, and a sea floor round it.
import { indicesBetween, pickValues } from '../../core/arrays.ts';
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import { blurAmong } from '../../mesh/blur.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { LOWEST_LAND_M } from '../erosion/land.ts';
import type { PaintedGround } from './ground.ts';
import type { PaintClass } from './legend.ts';
import type { Solved } from './solve.ts';

const PEAK_QUANTILE = 0.995;
const SLOPE_KM = 75;
const SHORE_RAMP_KM = 130;
const SHALLOWEST_M = 2;

function seaFloorM(
  mesh: SphereMesh,
  { cellClass, inlandKm }: PaintedGround,
  depthsM: number[],
  seed: number,
): Float32Array {
  const sea = indicesBetween(inlandKm, -Infinity, 0);
  const noise = new Noise(seed, mesh.spacingKm);
  const xyz = pickPoints(mesh.xyz, sea);
  const swells = noise.fractal(xyz, { name: 'swells', longestKm: 4000, shortestKm: 700, gain: 0.6 });
  const ridges = noise.ridged(xyz, { name: 'ridges', longestKm: 1400, shortestKm: 80, gain: 0.62 });
  // Roots are blurred, so that a shelf keeps its breadth beside the deep.
  const roots = Float32Array.from(depthsM, Math.sqrt);
  const floor = new Float32Array(mesh.count);
  for (let i = 0; i < sea.length; i++) floor[sea[i]] = roots[cellClass[sea[i]]];
  const floorM = blurAmong(mesh, sea, SLOPE_KM)(floor);
  for (let i = 0; i < sea.length; i++) {
    const cell = sea[i];
    const offshore = smoothstep(0, SHORE_RAMP_KM * (1 + 0.3 * clamp(swells[i], -2, 2)), -inlandKm[cell]);
    const depthM = floorM[cell] * floorM[cell] * clamp(1 + 0.06 * swells[i] - 0.055 * ridges[i], 0.5, 1.3);
    floorM[cell] = -SHALLOWEST_M - depthM * mix(0.02, 1, offshore * offshore);
  }
  return floorM;
}

/** The surface puts the coast where the roots of the heights balance. These depths put that on the waterline. */
function meetWaterline(
  { count, firstSlot, neighbours }: SphereMesh,
  inlandKm: Float32Array,
  heightM: Float32Array,
): void {
  for (let cell = 0; cell < count; cell++) {
    let roots = 0;
    let landKm = 0;
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1] && inlandKm[cell] <= 0; slot++) {
      if (inlandKm[neighbours[slot]] <= 0) continue;
      roots += Math.sqrt(heightM[neighbours[slot]]);
      landKm += inlandKm[neighbours[slot]];
    }
    const root = (roots * inlandKm[cell]) / landKm;
    if (landKm > 0) heightM[cell] = -clamp(root * root, SHALLOWEST_M, 150 - heightM[cell]);
  }
}

export function scaleRelief(
  {
    mesh,
    ground,
    legend,
    solved,
  }: { mesh: SphereMesh; ground: PaintedGround; legend: readonly PaintClass[]; solved: Solved },
  { peakHeight, oceanDepth }: Record<'peakHeight' | 'oceanDepth', number>,
  seed: number,
): Float32Array {
  const deepestM = Math.max(1e-9, ...legend.map(({ depthM }) => depthM));
  const heightM = seaFloorM(
    mesh,
    ground,
    legend.map(({ depthM }) => (depthM * oceanDepth) / deepestM),
    seed,
  );
  const land = indicesBetween(ground.inlandKm, 0);
  const sortedM = pickValues(solved.reliefM, land).toSorted();
  // One small, fierce range on a plain must not pierce the sky.
  const peakM = Math.max(1e-30, sortedM[Math.floor(PEAK_QUANTILE * land.length)], sortedM[land.length - 1] / 2);
  for (let i = 0; i < land.length; i++)
    heightM[land[i]] = LOWEST_LAND_M + (solved.reliefM[land[i]] * peakHeight) / peakM;
  meetWaterline(mesh, ground.inlandKm, heightM);
  return heightM;
}

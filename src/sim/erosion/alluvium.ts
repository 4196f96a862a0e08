// In basins that are sinking, sediment buries the low ground. Level plains then lap against the foot of the hills.
import { smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import { blurAmong } from '../../mesh/blur.ts';
import type { Terrain } from './land.ts';

const BASIN_KM = 110;
/** The fill stands this far above the valley floors round it, and by a share of their height besides. */
const [FILL_M, FILL_SHARE] = [70, 0.22];
/** What is left of the buried relief, so that rivers keep their courses. */
const SHOWING = 0.1;

/** Raises `heightM` in place. */
export function buryLowGround({ mesh, heightM, land }: Terrain, amount: number, seed: number): void {
  const blur = blurAmong(mesh, land, BASIN_KM);
  const [weights, weightedM] = [new Float32Array(mesh.count), new Float32Array(mesh.count)];
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    const lowness = 500 / (heightM[cell] + 500);
    weights[cell] = lowness * lowness * lowness * lowness;
    weightedM[cell] = weights[cell] * heightM[cell];
  }
  const [totals, totalsM] = [blur(weights), blur(weightedM)];
  const xyz = pickPoints(mesh.xyz, land);
  const sinking = new Noise(seed, 0).fractal(xyz, { name: 'basins', longestKm: 1500, shortestKm: 600 });
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    const floorM = totalsM[cell] / totals[cell];
    const levelM = floorM + FILL_M * smoothstep(20, 300, floorM) + FILL_SHARE * floorM * smoothstep(100, 600, floorM);
    const share = Math.min(1, 2 * amount) * (1 - SHOWING) * smoothstep(-0.7, 0.3, sinking[i]);
    heightM[cell] += share * Math.max(0, levelM - heightM[cell]);
  }
}

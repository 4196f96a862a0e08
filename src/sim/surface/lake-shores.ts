// Lakes between the cells. The shore runs where the pull of a triangle's lake corners equals that of its dry ones.
import { mix, smoothstep } from '../../core/math.ts';
import { scratch } from '../../core/scratch.ts';
import type { Sites } from '../../mesh/sites.ts';
import { NONE } from '../water/drainage.ts';
import type { Channels } from './channels.ts';

export interface LakeSamples {
  /** An index into the lakes, for points in or beside one. Otherwise `NONE`. */
  index: Int32Array;
  /** From -1 on dry land, through 0 on the shore, to 1 in open water. */
  wetness: Float32Array;
}

export function noLakes(count: number): LakeSamples {
  return { index: scratch(Int32Array, count).fill(NONE), wetness: scratch(Float32Array, count).fill(-1) };
}

export function findLakes({ lakeOf, lakes, shoreWeight }: Channels, { count, corners, weights }: Sites): LakeSamples {
  const found = noLakes(count);
  for (let i = 0, at = 0; i < count; i++, at += 3) {
    if ((lakeOf[corners[at]] & lakeOf[corners[at + 1]] & lakeOf[corners[at + 2]]) === NONE) continue;
    let [wet, all, strongest] = [0, 0, -1];
    for (let corner = at; corner < at + 3; corner++) {
      const lake = lakeOf[corners[corner]];
      const pull = weights[corner] * shoreWeight[corners[corner]];
      all += pull;
      if (lake === NONE) continue;
      // The coast itself bounds a lake at 0 m.
      if (lakes[lake].levelM > 0) wet += pull;
      if (pull > strongest) [strongest, found.index[i]] = [pull, lake];
    }
    found.wetness[i] = (2 * wet) / all - 1;
  }
  return found;
}

/** Frays each shore with `noise`, and brings the ground to the water's level there. */
export function shapeShores(
  { lakes }: Channels,
  { index, wetness }: LakeSamples,
  noise: Float32Array,
  elevationM: Float32Array,
): void {
  for (let i = 0; i < index.length; i++) {
    if (index[i] === NONE || wetness[i] <= -1) continue;
    const fray = noise[i] / Math.sqrt(1.5 + noise[i] * noise[i]);
    wetness[i] -= 0.5 * fray * (1 - wetness[i] * wetness[i]);
    const { levelM } = lakes[index[i]];
    elevationM[i] = mix(elevationM[i], levelM, smoothstep(-1, elevationM[i] < levelM ? -0.4 : 0.25, wetness[i]));
    if (wetness[i] > -0.2) elevationM[i] = mix(elevationM[i], levelM, Math.min(1, 1 + 5 * wetness[i]));
  }
}

/** Makes each lake level again after rivers have crossed it, and marks the water of lakes at 0 m. */
export function floodLakes({ lakes }: Channels, { index, wetness }: LakeSamples, elevationM: Float32Array): void {
  for (let i = 0; i < index.length; i++) {
    if (index[i] === NONE) continue;
    const { levelM } = lakes[index[i]];
    if (levelM === 0 && elevationM[i] <= 0) wetness[i] = 1;
    else if (wetness[i] > 0) elevationM[i] = levelM;
  }
}

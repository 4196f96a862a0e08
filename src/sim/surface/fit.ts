// What the surface keeps for each cell, worked out once for a planet.
import { addScaled, multiply } from '../../core/arrays.ts';
import { mix, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { AXES } from '../../core/points.ts';
import { fitSpline, type HeightSpline } from '../../mesh/spline.ts';
import { ownPoints, type Turn } from '../edits/turn.ts';
import type { BaseFields } from './base.ts';

export interface Surface extends HeightSpline {
  noiseSeed: number;
  /** From 0 for rock that weathers into low, round hills to 1 for rock that stands in sharp ridges. */
  hardness: Float32Array;
  /** What sculpting did to an imported picture: its change in height, and the warp's push along each axis. */
  sculpting?: {
    change: HeightSpline;
    pushes: Float32Array[];
    turn: Turn;
    /** From 0 to 1: how far a brush has put the cells in the picture's place. */
    brushed?: Float32Array;
  };
}

/** Takes values from `from` to `to` smoothly to those from `low` to `high`, in place. */
function ease(values: Float32Array, from: number, to: number, low: number, high: number): Float32Array {
  for (let i = 0; i < values.length; i++) values[i] = mix(low, high, smoothstep(from, to, values[i]));
  return values;
}

export function fitSurface(
  fields: Omit<BaseFields, 'surface'> &
    Record<'warped' | 'bedrockM' | 'sculptedM' | 'elevationM', Float32Array> & { turn: Turn },
  noiseSeed: number,
): Surface {
  const { mesh, pyramid, warped, bedrockM, sculptedM, elevationM, turn } = fields;
  const hardness = ease(
    new Noise(noiseSeed, 0).fractal(mesh.xyz, { name: 'rock', longestKm: 1500, shortestKm: 600 }),
    -1.8,
    1.8,
    0,
    1,
  );
  const surface = { ...fitSpline(mesh, elevationM), noiseSeed, hardness };
  if (pyramid.levels.length === 0) {
    // Real ranges are massifs with gentler country between them, which a picture shows by itself.
    const massifs = new Noise(noiseSeed, mesh.spacingKm).fractal(mesh.xyz, {
      name: 'massifs',
      longestKm: 330,
      shortestKm: 150,
    });
    multiply(surface.ruggedM, ease(massifs, -1.3, 0.9, 0.45, 1.3));
    return surface;
  }
  const own = ownPoints(turn, mesh.xyz);
  const brushed =
    sculptedM === bedrockM
      ? undefined
      : sculptedM.map((metres, cell) => smoothstep(0, 150, Math.abs(metres - bedrockM[cell])));
  const pushes = AXES.map((_name, axis) => hardness.map((_, cell) => warped[3 * cell + axis] - own[3 * cell + axis]));
  return {
    ...surface,
    sculpting: { change: fitSpline(mesh, addScaled(elevationM, sculptedM, -1)), pushes, turn, brushed },
  };
}

/** More than valleys, ridges and the spline's overshoot ever add. */
const DETAIL_M = 5000;

/** No point of the surface is farther from the sea's level. */
export function extremeHeightM({ surface: { knots }, pyramid: { levels, stepM } }: BaseFields): number {
  let [level, steps] = [0, 0];
  for (let i = 0; i < knots.length; i += 4) level = Math.max(level, Math.abs(knots[i]));
  const heights = levels[0]?.heights ?? [];
  for (let i = 0; i < heights.length; i++) steps = Math.max(steps, Math.abs(heights[i]));
  return Math.max(level * level, steps * stepM) + DETAIL_M;
}

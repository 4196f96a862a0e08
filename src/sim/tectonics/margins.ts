// Where the land ends, and how the crust thins beyond it.
import { indicesBetween } from '../../core/arrays.ts';
import { mix, smoothstep } from '../../core/math.ts';
import type { Noise } from '../../core/noise.ts';
import { blurAmong, soften } from '../../mesh/blur.ts';
import { traceBorders } from '../../mesh/borders.ts';
import { measureNearness } from '../../mesh/distance.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';

const COAST_REACH_KM = 1500;

/** The distance from the coast: positive on land, negative at sea. */
export function measureInlandKm(reference: SphereMesh, land: Uint8Array): Float32Array {
  const { km, leftKm } = measureNearness(reference, traceBorders(reference, land, 2), COAST_REACH_KM);
  const inlandKm = new Float32Array(reference.count);
  for (let cell = 0; cell < inlandKm.length; cell++) {
    // Smoothing may carry the curve past a cell's centre; the sea is on its left.
    inlandKm[cell] = km[cell] < 40 ? -leftKm[cell] : land[cell] ? km[cell] : -km[cell];
  }
  return inlandKm;
}

export interface Margins {
  /** 1 beside a trench, 0 on a passive margin. */
  active: Float32Array;
  shelfKm: Float32Array;
  /** From 0 on a smooth coast to 1 on a drowned, ragged one. */
  ragged: Float32Array;
}

const NARROWEST_SHELF_KM = 22;
const WIDEST_SHELF_KM = 760;

export function shapeMargins(
  reference: SphereMesh,
  inlandKm: Float32Array,
  subduction: Float32Array,
  noise: Noise,
): Margins {
  const { count, xyz } = reference;
  const active = soften(reference, subduction, 2);
  const landAround = blurAmong(
    reference,
    indicesBetween(inlandKm, -Infinity),
    800,
  )(inlandKm.map((km) => (km > 0 ? 1 : 0)));
  const shelfKm = noise.fractal(xyz, { name: 'shelf', longestKm: 6000, shortestKm: 1300, gain: 0.55 });
  const ragged = noise.fractal(xyz, { name: 'ragged', longestKm: 5000, shortestKm: 2000 });
  for (let cell = 0; cell < count; cell++) {
    // Gulfs silt up into broad shelves; capes and lone islands have narrow ones.
    const breadth = smoothstep(-0.6, 2.3, shelfKm[cell] + 4 * (landAround[cell] - 0.36));
    const glaciated = smoothstep(0.68, 0.9, Math.abs(xyz[3 * cell + 2]));
    shelfKm[cell] = mix(NARROWEST_SHELF_KM, WIDEST_SHELF_KM, breadth * breadth * (1 - active[cell]));
    ragged[cell] = smoothstep(-0.6, 1.7, ragged[cell] + 0.9 * glaciated + 0.6 * breadth);
  }
  return { active, shelfKm, ragged };
}

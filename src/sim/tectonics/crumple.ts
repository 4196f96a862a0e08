import { AXES, displace } from '../../core/points.ts';
import { Noise } from '../../core/noise.ts';
import type { Random } from '../../core/random.ts';
import { simplexField } from '../../core/simplex.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';

const SWEEP_WAVELENGTH_KM = 9000;
const SWEEP_KM = 800;
const WIGGLE_KM = 75;

/** The cells' positions in a gently crumpled space, in which straight borders come out as natural curves. */
export function crumple(reference: SphereMesh, random: Random): Float32Array {
  const noise = new Noise(random.seed, reference.spacingKm);
  const sweep = AXES.map((axis) => simplexField(reference.xyz, random.fork(axis), SWEEP_WAVELENGTH_KM));
  const wiggle = AXES.map((name) => noise.fractal(reference.xyz, { name, longestKm: 3200 }));
  return displace(displace(reference.xyz, sweep, SWEEP_KM), wiggle, WIGGLE_KM);
}

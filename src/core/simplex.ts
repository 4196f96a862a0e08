import { createNoise3D } from 'simplex-noise';
import type { Random } from './random.ts';
import { RADIUS_KM } from './vector.ts';

/** One octave from -1 to 1. For shapes as wide as the planet, where tabled noise would show its grain. */
export function simplexField(xyz: Float32Array, random: Random, wavelengthKm: number): Float32Array {
  const noise = createNoise3D(() => random.next());
  const frequency = (1.4 * RADIUS_KM) / wavelengthKm;
  const [dx, dy, dz] = random.direction();
  const values = new Float32Array(xyz.length / 3);
  for (let i = 0; i < values.length; i++) {
    values[i] = noise(xyz[3 * i] * frequency + dx, xyz[3 * i + 1] * frequency + dy, xyz[3 * i + 2] * frequency + dz);
  }
  return values;
}

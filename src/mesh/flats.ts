import { Noise } from '../core/noise.ts';
import { pickPoints } from '../core/points.ts';
import type { SphereMesh } from './sphere-mesh.ts';

/** On dead level ground a flood advances in straight lines. Slight, unseen swells make it gather into trees. */
export function addSwellsOnFlats(mesh: SphereMesh, heightM: Float32Array, land: Int32Array): void {
  const { firstSlot, neighbours, spacingKm } = mesh;
  const flat = land.filter((cell) => {
    const slot = firstSlot[cell];
    return (
      Math.abs(heightM[neighbours[slot]] - heightM[cell]) < 0.02 ||
      Math.abs(heightM[neighbours[slot + 2]] - heightM[cell]) < 0.02
    );
  });
  const xyz = pickPoints(mesh.xyz, flat);
  const swell = new Noise(0, spacingKm).fractal(xyz, { name: 'flats', longestKm: 1300, shortestKm: 20, gain: 0.8 });
  for (let i = 0; i < flat.length; i++) heightM[flat[i]] += 0.1 * Math.sqrt(heightM[flat[i]]) * Math.abs(swell[i]);
}

// Continents are grown to the land coverage, but bays, arcs and volcanoes shift it a little. Sea level makes up
// the difference. It is found on the reference mesh, so it is the same at every Detail.
import { clamp, smoothstep } from '../../core/math.ts';
import { pickPoints } from '../../core/points.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Setting } from '../tectonics/setting.ts';
import { sampleRelief } from './relief.ts';

/** The relief is sampled with the detail that it has on a mesh of this spacing. */
const NOMINAL_SPACING_KM = 60;
/** Ground this far above or below the shore keeps its height, however the sea moves. */
const SHORE_ZONE_M = 600;

export function findSeaLevelM(
  reference: SphereMesh,
  setting: Setting,
  roughness: number,
  landCoverage: number,
): number {
  const everyOther = new Int32Array(reference.count >> 1).map((_, i) => 2 * i);
  const xyz = pickPoints(reference.xyz, everyOther);
  const heightsM = sampleRelief({ reference, setting, roughness, xyz, spacingKm: NOMINAL_SPACING_KM }).toSorted();
  return heightsM[clamp(Math.round((1 - landCoverage) * heightsM.length), 0, heightsM.length - 1)];
}

/** Measures `heightM` from the sea, in place. With no land or no sea asked for, there is none at all. */
export function settleSea(heightM: Float32Array, seaLevelM: number, landCoverage?: number): Float32Array {
  const zoneM = SHORE_ZONE_M + 2 * Math.abs(seaLevelM);
  const [lowestM, highestM] = [landCoverage === 1 ? 1 : -Infinity, landCoverage === 0 ? -1 : Infinity];
  for (let cell = 0; cell < heightM.length; cell++) {
    const shiftM = seaLevelM * smoothstep(zoneM, 0, Math.abs(heightM[cell] - seaLevelM));
    heightM[cell] = clamp(heightM[cell] - shiftM, lowestM, highestM);
  }
  return heightM;
}

// A cell's mean height closes the gorges in it. Water is routed by the lowest land that the picture shows there.
import { indicesBetween, pickValues } from '../../core/arrays.ts';
import { cos, sin, TAU } from '../../core/math.ts';
import { pickPoints } from '../../core/points.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import type { CellGraph } from '../../mesh/sphere-mesh.ts';
import { type HeightPyramid, pictureKm, readPyramid } from './pyramid.ts';

const AROUND = 6;
/** In cell spacings. */
const RADIUS = 0.45;

/** How far each land cell's valley floor lies below its mean. */
export function valleyDepthsM(
  mesh: CellGraph,
  warped: Float32Array,
  bedrockM: Float32Array,
  pyramid: HeightPyramid,
): Float32Array {
  const depthM = new Float32Array(mesh.count);
  if (pictureKm(pyramid) > mesh.spacingKm) return depthM;
  const land = indicesBetween(bedrockM, 0);
  const centres = pickPoints(warped, land);
  for (let step = 0; step <= AROUND; step++) {
    const reach = step === AROUND ? 0 : (RADIUS * mesh.spacingKm) / RADIUS_KM;
    const [east, north] = [reach * cos((TAU * step) / AROUND), reach * sin((TAU * step) / AROUND)];
    const xyz = centres.slice();
    for (let at = 0; at < xyz.length; at += 3) {
      const [x, y, z] = [xyz[at], xyz[at + 1], xyz[at + 2]];
      const ring = Math.sqrt(x * x + y * y) + 1e-6;
      xyz[at] -= (east * y + north * z * x) / ring;
      xyz[at + 1] += (east * x - north * z * y) / ring;
      xyz[at + 2] += north * ring;
    }
    const heightM = pickValues(bedrockM, land);
    readPyramid(pyramid, xyz, mesh.spacingKm / 3, heightM);
    for (let i = 0; i < land.length; i++)
      depthM[land[i]] = Math.max(depthM[land[i]], bedrockM[land[i]] - Math.max(0, heightM[i]));
  }
  return depthM;
}

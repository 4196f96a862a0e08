// A painting that starts from a planet's relief.
import { indicesBetween, range } from '../../core/arrays.ts';
import { blurAmong } from '../../mesh/blur.ts';
import { Sites } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { PaintClass } from './legend.ts';

const BRUSH_KM = 45;
/** The height at which the fastest rising class is meant. */
const PEAKS_M = 3600;

/**
 * Gives a function from points to the classes that would make about that relief. Without `ranges`, all land is the
 * calmest class.
 */
export function tracer(
  mesh: SphereMesh,
  heightM: Float32Array,
  legend: readonly PaintClass[],
  ranges: boolean,
): (xyz: Float32Array) => Uint8Array {
  const painted = range(legend.length).filter((i) => !legend[i].isOutline && !legend[i].isDerived);
  const vigour = legend.map(
    ({ upliftMmYr, massif, erodibility }) =>
      (massif ? massif.floorMmYr + (upliftMmYr - massif.floorMmYr) * massif.fraction : upliftMmYr) / erodibility,
  );
  const most = Math.max(1e-9, ...painted.map((i) => (legend[i].isSea ? 0 : vigour[i])));
  const meantM = legend.map(({ isSea, depthM }, i) => (isSea ? -depthM : (PEAKS_M * vigour[i]) / most));
  const smoothM = [indicesBetween(heightM, 0), indicesBetween(heightM, -Infinity, 0)].reduce(
    (values, cells) => blurAmong(mesh, cells, BRUSH_KM)(values),
    heightM,
  );
  return (xyz) =>
    Uint8Array.from(Sites.locate(mesh, xyz).read(smoothM), (metres) => {
      const wantedM = ranges ? metres : Math.min(0, metres);
      let [best, leastM] = [0, Infinity];
      for (const i of painted) {
        const gapM = Math.abs(meantM[i] - wantedM) + (legend[i].isSea === metres > 0 ? 1e6 : 0);
        if (gapM >= leastM) continue;
        best = i;
        leastM = gapM;
      }
      return best;
    });
}

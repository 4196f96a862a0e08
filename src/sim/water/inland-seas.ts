// Water at or below 0 m that is small and cut off from the ocean.
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';

/** More than twice the Caspian, and well under the Mediterranean. */
const LARGEST_KM2 = 1_000_000;

/**
 * Lists the cells of the sea that `start` lies in, and gives how many. One cell of land may hide a strait, and parts
 * nothing.
 */
function floodSea(mesh: SphereMesh, heightM: Float32Array, start: number, seen: Uint8Array, cells: Int32Array): number {
  const { firstSlot, neighbours } = mesh;
  let count = 0;
  cells[count++] = start;
  seen[start] = 1;
  for (let taken = 0; taken < count; taken++) {
    const cell = cells[taken];
    const ashore = heightM[cell] > 0;
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
      const other = neighbours[slot];
      if (seen[other] || (ashore && heightM[other] > 0)) continue;
      seen[other] = 1;
      cells[count++] = other;
    }
  }
  return count;
}

/** The cells of each. A planet's largest sea is its ocean, however small. */
export function findInlandSeas(mesh: SphereMesh, heightM: Float32Array): Int32Array[] {
  const seen = new Uint8Array(mesh.count);
  const cells = new Int32Array(mesh.count);
  const mostCells = LARGEST_KM2 / (mesh.spacingKm * mesh.spacingKm);
  const seas: Int32Array[] = [];
  let hasOcean = false;
  for (let start = 0; start < mesh.count; start++) {
    if (seen[start] || heightM[start] > 0) continue;
    const count = floodSea(mesh, heightM, start, seen, cells);
    const wet = count < 4 * mostCells && cells.subarray(0, count).filter((cell) => heightM[cell] <= 0);
    if (wet && wet.length < mostCells) seas.push(wet);
    else hasOcean = true;
  }
  return hasOcean ? seas : seas.toSorted((a, b) => b.length - a.length).slice(1);
}

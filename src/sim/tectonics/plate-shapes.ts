// Plates as weighted Voronoi regions of discs whose areas follow a power law, as Earth's do (Bird 2003).
// Super-plates are cut first, which gives them long smooth borders, and are then split into plates.
import { range, sum } from '../../core/arrays.ts';
import type { Random } from '../../core/random.ts';
import { chordKm, RADIUS_KM } from '../../core/vector.ts';
import { growRegions } from '../../mesh/regions.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';

const PLACEMENT_TRIES = 20;
/** The largest plate of a super-plate starts from a disc this much smaller than the super-plate's own. */
const CORE_RADIUS = 0.62;
/** The share of the planet that the discs of all other plates add up to. */
const LESSER_SHARE = 0.4;

interface Disc {
  cell: number;
  radiusKm: number;
}

/** Regions, and the discs that they grew from. */
export interface Partition {
  discs: Disc[];
  labels: Uint8Array;
}

/** Adds `count` discs to `discs`, from large to small, each in a gap between the others. */
function addDiscs(discs: Disc[], positions: Float32Array, count: number, share: number, random: Random): Disc[] {
  const weights = range(count).map((rank) => random.between(0.7, 1.3) / (rank + 1 + count / 10));
  const clearanceKm = (cell: number): number => {
    let leastKm = Infinity;
    for (const other of discs) {
      const km = chordKm(positions, cell, other.cell);
      leastKm = Math.min(leastKm, km === 0 ? -Infinity : km - other.radiusKm);
    }
    return leastKm;
  };
  for (const weight of weights) {
    const cell = random.bestOf(PLACEMENT_TRIES, () => random.index(positions.length / 3), clearanceKm);
    discs.push({ cell, radiusKm: 2 * RADIUS_KM * Math.sqrt((share * weight) / sum(weights)) });
  }
  return discs;
}

/** Each region is in one piece, and stays inside the `parent` region that its disc starts in. */
function growDiscs(reference: SphereMesh, positions: Float32Array, discs: Disc[], parent: Uint8Array): Uint8Array {
  const seeds = discs.map((disc) => disc.cell);
  // Taking the radius off the distance bends each border round the smaller plate.
  return growRegions(reference, seeds, (region, cell) =>
    parent[cell] === parent[seeds[region]]
      ? (chordKm(positions, cell, seeds[region]) - discs[region].radiusKm) / RADIUS_KM
      : 3,
  );
}

export function shapeSuperPlates(
  reference: SphereMesh,
  positions: Float32Array,
  count: number,
  random: Random,
): Partition {
  const discs = addDiscs([], positions, count, 1, random);
  return { discs, labels: growDiscs(reference, positions, discs, new Uint8Array(reference.count)) };
}

/** Labels each cell with its plate. The first plates are the cores of the super-plates, in their order. */
export function splitIntoPlates(
  reference: SphereMesh,
  positions: Float32Array,
  superPlates: Partition,
  count: number,
  random: Random,
): Partition {
  const cores = superPlates.discs.map(({ cell, radiusKm }) => ({ cell, radiusKm: CORE_RADIUS * radiusKm }));
  const discs = addDiscs(cores, positions, count - cores.length, LESSER_SHARE, random);
  return { discs, labels: growDiscs(reference, positions, discs, superPlates.labels) };
}

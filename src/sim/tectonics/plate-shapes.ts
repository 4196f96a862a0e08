// Plates as a power diagram of discs whose areas follow a power law, as Earth's do (Bird 2003).
import { range, sum } from '../../core/arrays.ts';
import { PI } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { add, dotAt, length, type Vector, vectorAt } from '../../core/vector.ts';
import { growRegions } from '../../mesh/regions.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';

const PLACEMENT_TRIES = 24;

interface Disc {
  cell: number;
  centre: Vector;
  /** A chord of the unit sphere. */
  radius: number;
}

function placeDiscs(positions: Float32Array, plates: number, random: Random): Disc[] {
  const weights = range(plates).map(
    (rank) => random.between(0.75, 1.25) / ((rank + 1.5) * Math.sqrt(Math.sqrt(rank + 1.5))),
  );
  const discs: Disc[] = [];
  for (const weight of weights) {
    const radius = 2 * Math.sqrt(weight / sum(weights));
    const draw = (): Disc => {
      const cell = random.index(positions.length / 3);
      return { cell, centre: vectorAt(positions, cell), radius };
    };
    const clearance = ({ centre }: Disc): number =>
      discs.reduce((least, other) => Math.min(least, length(add(centre, other.centre, -1)) - other.radius), PI);
    discs.push(random.bestOf(PLACEMENT_TRIES, draw, clearance));
  }
  return discs;
}

/** Labels each cell with its plate, roughly from the largest to the smallest. Every plate is in one piece. */
export function shapePlates(
  reference: SphereMesh,
  positions: Float32Array,
  plates: number,
  random: Random,
): Uint8Array {
  const discs = placeDiscs(positions, plates, random);
  // The root bends borders round the smaller plate.
  const cost = (plate: number, cell: number): number =>
    Math.sqrt(Math.abs(2 - 2 * dotAt(positions, cell, discs[plate].centre))) - 0.95 * discs[plate].radius;
  return growRegions(
    reference,
    discs.map((disc) => disc.cell),
    cost,
  );
}

import { range } from '../../core/arrays.ts';
import type { Random } from '../../core/random.ts';
import type { Curves } from '../../mesh/borders.ts';

const SUPER_PLATES = 20;

/** Merges neighbouring plates, the small and the closely joined first, and gives each plate's group. */
export function groupPlates(cellPlate: Uint8Array, borders: Curves, plateCells: number[], random: Random): number[] {
  const plates = plateCells.length;
  const sharedNodes = range(plates).map(() => new Float64Array(plates));
  for (let node = 0; node < borders.count; node++) {
    const [left, right] = [cellPlate[borders.leftCell[node]], cellPlate[borders.rightCell[node]]];
    sharedNodes[left][right]++;
    sharedNodes[right][left]++;
  }
  // Some small plates hold out, as the Caribbean and Scotia plates do.
  const stubbornness = plateCells.map(() => (random.next() < 0.12 ? 12 : random.between(1, 3)));
  const groupCells = [...plateCells];
  let leaders = range(plates);
  let leaderOf = range(plates);
  while (leaders.length > SUPER_PLATES) {
    const resistance = leaders.map((leader) => groupCells[leader] * stubbornness[leader]);
    const joiner = leaders[resistance.indexOf(Math.min(...resistance))];
    leaders = leaders.filter((leader) => leader !== joiner);
    const contact = leaders.map((leader) => sharedNodes[joiner][leader]);
    const host = leaders[contact.indexOf(Math.max(...contact))];
    groupCells[host] += groupCells[joiner];
    for (const other of leaders) sharedNodes[other][host] = sharedNodes[host][other] += sharedNodes[joiner][other];
    leaderOf = leaderOf.map((leader) => (leader === joiner ? host : leader));
  }
  return leaderOf.map((leader) => leaders.indexOf(leader));
}

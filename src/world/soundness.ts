// What the loops over a saved world take for granted. Without it, a walk over the mesh or down a river might never end.
import { volumeUnder } from '../core/vector.ts';
import type { CellGraph } from '../mesh/sphere-mesh.ts';
import type { Water } from '../sim/water/water.ts';

const MOST_SIDES = 64;

/** Every cell's ring closes, and each triangle is the same from all its corners and faces outward. */
export function isSoundMesh({ count, xyz, firstSlot, neighbours }: CellGraph): boolean {
  const lists = (cell: number, first: number, second: number): boolean => {
    const [start, end] = [firstSlot[cell], firstSlot[cell + 1]];
    for (let slot = start; slot < end; slot++)
      if (neighbours[slot] === first) return neighbours[slot + 1 < end ? slot + 1 : start] === second;
    return false;
  };
  if (firstSlot[0] !== 0 || firstSlot[count] !== neighbours.length) return false;
  for (let a = 0; a < count; a++) {
    const sides = firstSlot[a + 1] - firstSlot[a];
    if (sides < 3 || sides > MOST_SIDES) return false;
  }
  let corners = 0;
  for (let a = 0; a < count; a++) {
    let b = neighbours[firstSlot[a + 1] - 1];
    for (let slot = firstSlot[a]; slot < firstSlot[a + 1]; b = neighbours[slot++]) {
      const c = neighbours[slot];
      if (b < a || c < a) continue;
      if (!lists(a, b, c) || !lists(b, c, a) || !lists(c, a, b) || !(volumeUnder(xyz, a, b, c) > 0)) return false;
      corners += 3;
    }
  }
  return corners === neighbours.length;
}

/** All land is listed once, after the cell that it drains to, and each outlet's river reaches the sea. */
export function isSoundWater({ order, receiver, outlets }: Water, elevationM: Float32Array): boolean {
  const [LISTED, REACHES_SEA] = [1, 2];
  const state = new Uint8Array(elevationM.length).map((_, cell) => (elevationM[cell] > 0 ? 0 : REACHES_SEA));
  for (const cell of order) {
    if (state[cell] || (receiver[cell] !== cell && !state[receiver[cell]])) return false;
    state[cell] = state[receiver[cell]] || LISTED;
  }
  return !state.includes(0) && outlets.every(([cell]) => state[cell] === REACHES_SEA);
}

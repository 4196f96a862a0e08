/** Cells and who borders whom: all that is needed to find a point. */
export interface CellGraph {
  count: number;
  spacingKm: number;
  xyz: Float32Array;
  /** A cell's neighbours fill the slots from `firstSlot[cell]` up to `firstSlot[cell + 1]`. */
  firstSlot: Int32Array;
  /** Anticlockwise from outside, so a cell and two successive neighbours make a triangle. */
  neighbours: Int32Array;
}

export interface SphereMesh extends CellGraph {
  /** Pairs from 0 to 1: eastward from 180° W, and northward from the south pole. */
  mapUv: Float32Array;
  areaKm2: Float32Array;
}

/** The slot in which `cell` lists `neighbour`. */
export function slotOf({ firstSlot, neighbours }: CellGraph, cell: number, neighbour: number): number {
  let slot = firstSlot[cell];
  while (neighbours[slot] !== neighbour) slot++;
  return slot;
}

/** The third corner of the triangle on the left of the edge from `a` to `b`. */
export function cornerLeftOf(graph: CellGraph, a: number, b: number): number {
  const next = slotOf(graph, a, b) + 1;
  return graph.neighbours[next < graph.firstSlot[a + 1] ? next : graph.firstSlot[a]];
}

/** The share of the planet's area where `values` is above `threshold`. */
export function shareAbove({ count, areaKm2 }: SphereMesh, values: Float32Array, threshold: number): number {
  let above = 0;
  let total = 0;
  for (let cell = 0; cell < count; cell++) {
    total += areaKm2[cell];
    if (values[cell] > threshold) above += areaKm2[cell];
  }
  return above / total;
}

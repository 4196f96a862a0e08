// Regions of cells that share a label.
import { range } from '../core/arrays.ts';
import { BucketQueue } from '../core/bucket-queue.ts';
import { normalize, type Vector, vectorAt } from '../core/vector.ts';
import type { CellGraph } from './sphere-mesh.ts';

const UNCLAIMED = 255;

/**
 * Grows one connected region from each seed cell until they cover the sphere.
 * A cell goes to the adjoining region that it costs least; costs run from -1 to 3.
 */
export function growRegions(
  graph: CellGraph,
  seeds: number[],
  cost: (region: number, cell: number) => number,
): Uint8Array {
  const { count, firstSlot, neighbours } = graph;
  const labels = new Uint8Array(count).fill(UNCLAIMED);
  const lastBidder = labels.slice();
  // A bid is the slot that leads to the cell.
  const bidder = new Uint8Array(neighbours.length);
  const bids = new BucketQueue(neighbours.length, -1, 3, 4096);
  const claim = (cell: number, region: number): void => {
    labels[cell] = region;
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
      const other = neighbours[slot];
      if (labels[other] !== UNCLAIMED || lastBidder[other] === region) continue;
      lastBidder[other] = bidder[slot] = region;
      bids.push(slot, cost(region, other));
    }
  };
  seeds.forEach((cell, region) => claim(cell, region));
  while (bids.size > 0) {
    const slot = bids.pop();
    if (labels[neighbours[slot]] === UNCLAIMED) claim(neighbours[slot], bidder[slot]);
  }
  return labels;
}

export interface RegionSummary {
  cells: number;
  centre: Vector;
}

export function summarizeRegions({ count, xyz }: CellGraph, labels: Uint8Array, regions: number): RegionSummary[] {
  const cells = new Int32Array(regions);
  const totals = new Float64Array(3 * regions);
  for (let cell = 0; cell < count; cell++) {
    const region = labels[cell];
    cells[region]++;
    totals[3 * region] += xyz[3 * cell];
    totals[3 * region + 1] += xyz[3 * cell + 1];
    totals[3 * region + 2] += xyz[3 * cell + 2];
  }
  return range(regions).map((region) => ({ cells: cells[region], centre: normalize(vectorAt(totals, region)) }));
}

export function relabel(labels: Uint8Array, newLabelOf: ArrayLike<number>): Uint8Array {
  const relabelled = new Uint8Array(labels.length);
  for (let cell = 0; cell < labels.length; cell++) relabelled[cell] = newLabelOf[labels[cell]];
  return relabelled;
}

/** The cells that have a neighbour with another label. */
export function borderCells({ count, firstSlot, neighbours }: CellGraph, labels: Uint8Array): number[] {
  const cells: number[] = [];
  for (let cell = 0, slot = 0; cell < count; cell++) {
    const label = labels[cell];
    let differs = 0;
    for (const end = firstSlot[cell + 1]; slot < end; slot++) differs |= label ^ labels[neighbours[slot]];
    if (differs) cells.push(cell);
  }
  return cells;
}

/** Whether `cell` can leave its region without cutting it in two: its fellows form one unbroken run around it. */
export function canLeave({ firstSlot, neighbours }: CellGraph, labels: Uint8Array, cell: number): boolean {
  let runs = 0;
  let before = labels[neighbours[firstSlot[cell + 1] - 1]];
  for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; before = labels[neighbours[slot++]]) {
    if (labels[neighbours[slot]] === labels[cell] && before !== labels[cell]) runs++;
  }
  return runs === 1;
}

/** The connected groups among `cells` that share a label. */
export function findAreas(graph: CellGraph, cells: Iterable<number>, labelOf: (cell: number) => number): number[][] {
  const { count, firstSlot, neighbours } = graph;
  const isFree = new Uint8Array(count);
  for (const cell of cells) isFree[cell] = 1;
  const areas: number[][] = [];
  for (const start of cells) {
    if (!isFree[start]) continue;
    const [area, label] = [[start], labelOf(start)];
    isFree[start] = 0;
    for (const cell of area) {
      for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
        const other = neighbours[slot];
        if (!isFree[other] || labelOf(other) !== label) continue;
        isFree[other] = 0;
        area.push(other);
      }
    }
    areas.push(area);
  }
  return areas;
}

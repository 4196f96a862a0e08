// Where water goes, by a priority flood from the sea (Barnes, Lehman and Mulla 2014). Cells are taken by their own
// height, not by the level of the flood, so a route through a hollow follows its floor and leaves by its lowest pass.
import { indicesBetween } from '../core/arrays.ts';
import { BucketQueue } from '../core/bucket-queue.ts';
import { hashToUnit } from '../core/hash.ts';
import { chordKm } from '../core/vector.ts';
import type { CellGraph } from './sphere-mesh.ts';

export interface FlowGraph {
  /** The land cells, each after the cell that it drains to. */
  order: Int32Array;
  /**
   * For a land cell, where it drains. On a planet with no sea, the floors of the deepest basins drain to themselves.
   */
  receiver: Int32Array;
  reachKm: Float32Array;
}

const QUEUED = 1;
const UNSEEN = 2;
/** Heights are queued by their square root, which gives flat lowlands the finest steps. */
const HIGHEST_ROOT = 128;
const BUCKETS = 8192;
const SINKS = 24;
/** Chance weighs each slope, or streams would run down an even flank side by side and never meet. */
const WHIM = 1.4;

function queueShore(
  { firstSlot, neighbours }: CellGraph,
  heightM: Float32Array,
  land: Int32Array,
  state: Uint8Array,
  queue: BucketQueue,
): void {
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    state[cell] = UNSEEN;

    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
      if (heightM[neighbours[slot]] <= 0) state[cell] = QUEUED;
    }
    if (state[cell] === QUEUED) queue.push(cell, Math.sqrt(heightM[cell]));
  }
}

/** With no sea, water ends in the lowest cell of each of many runs of cells, which lie in bands from pole to pole. */
function queueSinks(heightM: Float32Array, state: Uint8Array, queue: BucketQueue): void {
  const run = Math.ceil(heightM.length / SINKS);
  for (let start = 0; start < heightM.length; start += run) {
    const band = heightM.subarray(start, start + run);
    const lowest = start + band.indexOf(band.reduce((least, metres) => Math.min(least, metres)));
    state[lowest] = QUEUED;
    queue.push(lowest, 0);
  }
}

export function routeFlow(graph: CellGraph, heightM: Float32Array, land = indicesBetween(heightM, 0)): FlowGraph {
  const { count, xyz, firstSlot, neighbours } = graph;
  const flow = {
    order: new Int32Array(land.length),
    receiver: new Int32Array(count),
    reachKm: new Float32Array(count),
  };
  const { order, receiver, reachKm } = flow;
  const state = new Uint8Array(count);
  const queue = new BucketQueue(count, 0, HIGHEST_ROOT, BUCKETS);
  queueShore(graph, heightM, land, state, queue);
  if (land.length === count) queueSinks(heightM, state, queue);
  for (let taken = 0; taken < order.length; taken++) {
    const cell = queue.pop();
    let steepest = -Infinity;
    let best = cell;
    let bestKm = graph.spacingKm;
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
      const other = neighbours[slot];
      if (state[other] === UNSEEN) {
        state[other] = QUEUED;
        queue.push(other, Math.sqrt(heightM[other]));
      } else if (state[other] !== QUEUED) {
        const km = chordKm(xyz, cell, other);
        const slope = ((heightM[cell] - Math.max(0, heightM[other])) / km) * (1 + WHIM * (hashToUnit(slot) - 0.5));
        if (slope <= steepest) continue;
        steepest = slope;
        best = other;
        bestKm = km;
      }
    }
    state[cell] = 0;
    order[taken] = cell;
    receiver[cell] = best;
    reachKm[cell] = bestKm;
  }
  return flow;
}

/** For each cell, its own amount plus that of every land cell upstream. */
export function accumulate(
  { order, receiver }: Pick<FlowGraph, 'order' | 'receiver'>,
  amounts: Float32Array,
): Float32Array {
  const totals = amounts.slice();
  for (let i = order.length - 1; i >= 0; i--) {
    const cell = order[i];

    if (receiver[cell] !== cell) totals[receiver[cell]] += totals[cell];
  }
  return totals;
}

/** Turns round the path that leads from `first` to `last`, so that `first` drains to `outlet`. */
export function reverseFlow(receiver: Int32Array, first: number, last: number, outlet: number): void {
  for (let cell = first, before = outlet; ;) {
    const after = receiver[cell];
    receiver[cell] = before;
    if (cell === last) return;
    [before, cell] = [cell, after];
  }
}

/** Puts the land cells back in order after some receivers have changed. */
export function orderFlow(receiver: Int32Array, land: Int32Array): Int32Array {
  const waiting = new Uint8Array(receiver.length);
  for (let i = 0; i < land.length; i++) waiting[land[i]] = 1;
  const order = new Int32Array(land.length);
  for (let i = 0, placed = 0; i < land.length; i++) {
    const start = placed;
    for (let cell = land[i]; waiting[cell]; cell = receiver[cell]) {
      waiting[cell] = 0;
      order[placed++] = cell;
    }
    if (placed - start > 1) order.subarray(start, placed).reverse();
  }
  return order;
}

// Least-cost searches over the cells. One search's arrays serve the next, so that many short ones stay cheap.
import FlatQueue from 'flatqueue';
import { addTo } from '../core/arrays.ts';
import { chordKm } from '../core/vector.ts';
import type { CellGraph } from './sphere-mesh.ts';

/** The cost of the step that a slot stands for, from `cell` to its neighbour; infinite if there is no way. */
export type StepCost = (slot: number, cell: number, other: number) => number;

export class Search {
  /** For each cell that was reached: its cost, the cell before it, and the index of its source. Others have -1. */
  readonly cost: Float64Array;
  readonly previous: Int32Array;
  readonly source: Int32Array;
  readonly reached: number[] = [];
  private readonly graph: CellGraph;
  private readonly isSettled: Uint8Array;
  private readonly queue = new FlatQueue();

  constructor(graph: CellGraph) {
    this.graph = graph;
    this.cost = new Float64Array(graph.count).fill(Infinity);
    this.previous = new Int32Array(graph.count);
    this.source = new Int32Array(graph.count).fill(-1);
    this.isSettled = new Uint8Array(graph.count);
  }

  /**
   * Spreads from all the sources, up to a cost of `most`. With a `goal` it stops there, led by the least that a km can
   * cost.
   */
  run(sources: readonly number[], step: StepCost, most = Infinity, goal = -1, leastPerKm = 0): this {
    const { cost, previous, source, reached, isSettled, queue } = this;
    const { xyz, firstSlot, neighbours } = this.graph;
    for (const cell of reached) {
      cost[cell] = Infinity;
      source[cell] = -1;
      isSettled[cell] = 0;
    }
    reached.length = 0;
    queue.clear();
    for (const [index, cell] of sources.entries()) {
      [cost[cell], previous[cell], source[cell]] = [0, cell, index];
      reached.push(cell);
      queue.push(cell, 0);
    }
    for (let cell = queue.pop(); cell !== undefined && cell !== goal; cell = queue.pop()) {
      if (isSettled[cell]) continue;
      isSettled[cell] = 1;
      for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
        const other = neighbours[slot];
        if (isSettled[other]) continue;
        const total = cost[cell] + step(slot, cell, other);
        if (total >= cost[other] || total > most) continue;
        if (source[other] < 0) reached.push(other);
        cost[other] = total;
        previous[other] = cell;
        source[other] = source[cell];
        queue.push(other, goal < 0 ? total : total + leastPerKm * chordKm(xyz, other, goal));
      }
    }
    return this;
  }

  /** From its source to `cell`; empty if that was not reached. */
  pathTo(cell: number): number[] {
    const path = this.source[cell] < 0 ? [] : [cell];
    for (let at = cell; path.length > 0 && this.previous[at] !== at; path.push(at)) at = this.previous[at];
    return path.toReversed();
  }

  /**
   * Pairs of sources whose lands meet, and that no third lies between, with the two cells where the way is cheapest.
   */
  neighbourPairs(step: StepCost, detour: number): { a: number; b: number; cost: number; cells: [number, number] }[] {
    const { cost, source } = this;
    const { count, firstSlot, neighbours } = this.graph;
    const pairs = new Map<number, { a: number; b: number; cost: number; cells: [number, number] }>();
    const linked = new Map<number, number[]>();
    const pairOf = (a: number, b: number): number => Math.min(a, b) * count + Math.max(a, b);
    for (const cell of this.reached) {
      for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
        const other = neighbours[slot];
        if (source[other] <= source[cell]) continue;
        const [a, b, total] = [source[cell], source[other], cost[cell] + step(slot, cell, other) + cost[other]];
        const known = pairs.get(pairOf(a, b));
        if (total >= (known?.cost ?? Infinity)) continue;
        if (!known) {
          addTo(linked, a, b);
          addTo(linked, b, a);
        }
        pairs.set(pairOf(a, b), { a, b, cost: total, cells: [cell, other] });
      }
    }
    const costOf = (a: number, b: number): number => pairs.get(pairOf(a, b))?.cost ?? Infinity;
    const hasShortcut = (a: number, b: number, direct: number): boolean =>
      (linked.get(a) ?? []).some(
        (via) => Math.max(costOf(a, via), costOf(via, b)) < direct && costOf(a, via) + costOf(via, b) < detour * direct,
      );
    return [...pairs.values()]
      .filter((pair) => !hasShortcut(pair.a, pair.b, pair.cost))
      .toSorted((x, y) => x.cost - y.cost);
  }
}

// The borders between labelled regions, as smooth curves of closely spaced nodes.
import { setUnit } from '../core/points.ts';
import { type CellGraph, cornerLeftOf, slotOf } from './sphere-mesh.ts';

export interface Curves {
  count: number;
  xyz: Float32Array;
  /** Unit vectors along the ground that point to the curve's left. */
  leftward: Float32Array;
  /** The cells on each side. The left one has the lower label. */
  leftCell: Int32Array;
  rightCell: Int32Array;
  /** The nodes before and after; a node is its own at the end of a curve. */
  previous: Int32Array;
  next: Int32Array;
}

type Links = Pick<Curves, 'count' | 'previous' | 'next'>;

/** One pass of averaging positions along the curves. Their ends stay, so that curves still meet. */
function straighten({ count, previous, next }: Links, xyz: Float32Array): Float32Array {
  const smoothed = xyz.slice();
  for (let node = 0; node < count; node++) {
    if (previous[node] === node || next[node] === node) continue;
    for (let k = 0; k < 3; k++)
      smoothed[3 * node + k] = (xyz[3 * previous[node] + k] + xyz[3 * node + k] + xyz[3 * next[node] + k]) / 3;
  }
  return smoothed;
}

/** Averages a value of each node with its neighbours along the curve. */
export function smoothAlong(curves: Links, values: Float32Array, passes: number): Float32Array {
  const { count, previous, next } = curves;
  let [from, to] = [values.slice(), values.slice()];
  for (let pass = 0; pass < passes; pass++, [from, to] = [to, from]) {
    for (let node = 0; node < count; node++) to[node] = (from[previous[node]] + from[node] + from[next[node]]) / 3;
  }
  return from;
}

/** Drops the nodes onto the sphere, in place, and gives the direction to their left. */
export function leftwardOf({ count, previous, next }: Links, xyz: Float32Array): Float32Array {
  const leftward = new Float32Array(3 * count);
  for (let node = 0; node < count; node++) {
    const x = xyz[3 * node];
    const y = xyz[3 * node + 1];
    const z = xyz[3 * node + 2];
    const dx = xyz[3 * next[node]] - xyz[3 * previous[node]];
    const dy = xyz[3 * next[node] + 1] - xyz[3 * previous[node] + 1];
    const dz = xyz[3 * next[node] + 2] - xyz[3 * previous[node] + 2];
    setUnit(leftward, node, y * dz - z * dy, z * dx - x * dz, x * dy - y * dx);
    setUnit(xyz, node, x, y, z);
  }
  return leftward;
}

/** Pairs of neighbouring cells with different labels, the lower label first. */
function crossings({ count, firstSlot, neighbours }: CellGraph, labels: Uint8Array, nodeAtSlot: Int32Array): number[] {
  const pairs: number[] = [];
  for (let cell = 0; cell < count; cell++) {
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
      if (labels[cell] >= labels[neighbours[slot]]) continue;
      nodeAtSlot[slot] = pairs.length >> 1;
      pairs.push(cell, neighbours[slot]);
    }
  }
  return pairs;
}

/** A curve runs between two labels, and ends where a third one meets them. */
export function traceBorders(graph: CellGraph, labels: Uint8Array, smoothingPasses: number): Curves {
  const nodeAtSlot = new Int32Array(graph.neighbours.length);
  const pairs = crossings(graph, labels, nodeAtSlot);
  const count = pairs.length >> 1;
  const [leftCell, rightCell, previous, next] = Array.from({ length: 4 }, () => new Int32Array(count).fill(-1));
  let xyz: Float32Array = new Float32Array(3 * count);
  for (let node = 0; node < count; node++) {
    const left = (leftCell[node] = pairs[2 * node]);
    const right = (rightCell[node] = pairs[2 * node + 1]);
    const ahead = cornerLeftOf(graph, left, right);
    if (labels[ahead] === labels[left]) next[node] = nodeAtSlot[slotOf(graph, ahead, right)];
    else if (labels[ahead] === labels[right]) next[node] = nodeAtSlot[slotOf(graph, left, ahead)];
    else next[node] = node;
    if (next[node] !== node) previous[next[node]] = node;
    if (previous[node] < 0) previous[node] = node;
    for (let k = 0; k < 3; k++) xyz[3 * node + k] = (graph.xyz[3 * left + k] + graph.xyz[3 * right + k]) / 2;
  }
  const links = { count, previous, next };
  for (let pass = 0; pass < smoothingPasses; pass++) xyz = straighten(links, xyz);
  return { count, previous, next, xyz, leftward: leftwardOf(links, xyz), leftCell, rightCell };
}

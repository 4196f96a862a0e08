// Distance fields in km. Each cell inherits its nearest node from a neighbour and measures straight to it,
// so the mesh's directions leave no mark.
import { RADIUS_KM } from '../core/vector.ts';
import { soften } from './blur.ts';
import type { Curves } from './borders.ts';
import type { CellGraph } from './sphere-mesh.ts';

/** Each node stands for a piece of curve that runs this far each way. */
const NODE_HALF_LENGTH_KM = 50;

export interface Nearness {
  /** The nearest node, or -1 out of reach. */
  node: Int32Array;
  /** The reach itself, where no node is within it. */
  km: Float32Array;
  /** The same, negative on the curve's right. */
  leftKm: Float32Array;
  /** 1 beside a curve, falling to 0 straight off its end. */
  abreast: Float32Array;
}

/** For each cell, the nearest node whose `weight` is not 0, or -1 out of reach. */
export function nearestNodes(
  graph: CellGraph,
  nodeXyz: Float32Array,
  nodeCell: Int32Array,
  weight: Float32Array,
  reachKm: number,
): Int32Array {
  const { count, xyz, firstSlot, neighbours } = graph;

  const nearest = new Int32Array(count).fill(-1);
  const closeness = new Float64Array(count).fill(1 - (reachKm * reachKm) / (2 * RADIUS_KM * RADIUS_KM));
  const queue = new Int32Array(count);
  const queued = new Uint8Array(count);
  let head = 0;
  let tail = 0;
  // The nodes offer themselves round their own cells first; then each cell that changed passes its node on.
  for (let seeded = 0; seeded < nodeCell.length || head < tail; seeded++) {
    const seeding = seeded < nodeCell.length;
    if (seeding && weight[seeded] === 0) continue;
    const from = seeding ? nodeCell[seeded] : queue[head++ % count];
    const node = seeding ? seeded : nearest[from];
    if (!seeding) queued[from] = 0;
    const x = nodeXyz[3 * node];
    const y = nodeXyz[3 * node + 1];
    const z = nodeXyz[3 * node + 2];
    for (let slot = firstSlot[from]; slot < firstSlot[from + 1]; slot++) {
      const cell = neighbours[slot];
      const cosine = x * xyz[3 * cell] + y * xyz[3 * cell + 1] + z * xyz[3 * cell + 2];
      if (cosine <= closeness[cell]) continue;
      closeness[cell] = cosine;
      nearest[cell] = node;
      if (queued[cell] === 0) queue[tail++ % count] = cell;
      queued[cell] = 1;
    }
  }
  return nearest;
}

/** Measures from every cell to the curves, leaving out nodes whose `weight` is 0. */
export function measureNearness(
  graph: CellGraph,
  curves: Curves,
  reachKm: number,
  weight: Float32Array = new Float32Array(curves.count).fill(1),
): Nearness {
  const node = nearestNodes(graph, curves.xyz, curves.leftCell, weight, reachKm);
  const km = new Float32Array(graph.count).fill(reachKm);
  const nearness = { node, km, leftKm: km.slice(), abreast: new Float32Array(graph.count) };
  measureToNodes(nearness, graph.xyz, curves.xyz, curves.leftward);
  return nearness;
}

function measureToNodes(
  { node, km, leftKm, abreast }: Nearness,
  xyz: Float32Array,
  nodeXyz: Float32Array,
  leftward: Float32Array,
): void {
  for (let cell = 0; cell < node.length; cell++) {
    const at = 3 * node[cell];
    if (at < 0) continue;
    const x = RADIUS_KM * (xyz[3 * cell] - nodeXyz[at]);
    const y = RADIUS_KM * (xyz[3 * cell + 1] - nodeXyz[at + 1]);
    const z = RADIUS_KM * (xyz[3 * cell + 2] - nodeXyz[at + 2]);
    const across = x * leftward[at] + y * leftward[at + 1] + z * leftward[at + 2];
    const beyond = Math.max(0, Math.sqrt(Math.max(0, x * x + y * y + z * z - across * across)) - NODE_HALF_LENGTH_KM);
    const distance = Math.sqrt(across * across + beyond * beyond);
    km[cell] = distance;
    leftKm[cell] = across < 0 ? -distance : distance;
    abreast[cell] = 1 - beyond / (distance + 100);
  }
}

/** Gives each cell the value of its nearest node. */
export function carry({ node }: Nearness, nodeValues: Float32Array, outOfReach = 0): Float32Array {
  const values = new Float32Array(node.length);
  for (let cell = 0; cell < node.length; cell++) values[cell] = node[cell] < 0 ? outOfReach : nodeValues[node[cell]];
  return values;
}

function markIntact({ count, spacingKm, firstSlot, neighbours }: CellGraph, fieldKm: Float32Array): Float32Array {
  const intact = new Float32Array(count).fill(1);
  for (let cell = 0; cell < count; cell++) {
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
      if (Math.abs(fieldKm[cell] - fieldKm[neighbours[slot]]) > 2 * spacingKm) intact[cell] = 0;
    }
  }
  return intact;
}

/**
 * A signed distance tears where one curve's left meets another's right, and interpolating across the tear would
 * draw a curve that is not there. This is 0 along tears and eases to 1 away from them.
 */
export function untorn(graph: CellGraph, fieldKm: Float32Array): Float32Array {
  const intact = markIntact(graph, fieldKm);
  const eased = soften(graph, intact);
  for (let cell = 0; cell < graph.count; cell++) intact[cell] *= eased[cell];
  return intact;
}

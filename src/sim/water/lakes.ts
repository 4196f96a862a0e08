// Each hollow fills until it evaporates all that flows in, or overflows. A river that overflows cuts its dam, so only
// deep hollows and those that are still sinking or newly dug keep a lake.
import { sum } from '../../core/arrays.ts';
import { BucketQueue } from '../../core/bucket-queue.ts';
import { reverseFlow } from '../../mesh/flow-graph.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { type Drainage, NONE } from './drainage.ts';
import type { Runoff } from './runoff.ts';

export interface Lake {
  levelM: number;
  areaKm2: number;
  /** The cell that all its water passes: its outlet, or the bottom of a closed lake. */
  exit: number;
  isClosed: boolean;
  /** What it evaporates when full, beyond what its bed would as land. */
  mostLossM3s: number;
  /** Rivers, and what its own bed would yield as land. */
  inflowM3s: number;
  outflowM3s: number;
  evaporationM3s: number;
}

/** What finding lakes reads, and the routes and lakes that it rewrites. */
export interface Watershed extends Drainage, Runoff {
  mesh: SphereMesh;
  heightM: Float32Array;
  /** How far sinking crust and ice have lowered each cell since rivers last drained it. */
  dugM: Float32Array;
  /** An index into `lakes`, or `NONE`. */
  lakeOf: Int32Array;
  lakes: Lake[];
}

const SHALLOWEST_M = 12;
const DEEPEST_HIDDEN_M = 700;
const SMALLEST_KM2 = 1200;
/** A hollow of no known cause that covers fewer cells than this is noise. */
const FEWEST_CELLS = 4;

/** A lake too small for this share of one cell dries out into a pan, which is this many times as wide. */
const PAN_BELOW = 0.7;
const PAN_SPREAD = 5;

/**
 * How deep a gorge through a dam may be open already, too narrow for the cells, and how deep an overflow would cut it.
 */
function gorgeM({ mesh, heightM }: Watershed, pass: number, flowM3s: number): [hidden: number, cut: number] {
  let stepM = 0;
  for (let slot = mesh.firstSlot[pass]; slot < mesh.firstSlot[pass + 1]; slot++)
    stepM = Math.max(stepM, Math.abs(heightM[mesh.neighbours[slot]] - heightM[pass]));
  // A great river cuts deeper, and rugged ground hides more.
  const riverM = 30 + 11 * Math.sqrt(Math.sqrt(flowM3s));
  return [0.3 * riverM + 0.4 * stepM, riverM + Math.min(4 * stepM, DEEPEST_HIDDEN_M)];
}

interface Pool {
  cells: number[];
  lossM3s: number;
  levelM: number;
}

/** Raises water over a hollow's lowest cell until it reaches `highestM` or loses `mostM3s`. */
function rise(shed: Watershed, queue: BucketQueue, lowest: number, highestM: number, mostM3s: number): Pool {
  const { mesh, heightM, hollow, lakeLossM3s } = shed;
  const pool: Pool = { cells: [], lossM3s: 0, levelM: highestM };
  const reached = new Set([lowest]);
  let topM = heightM[lowest];
  queue.push(lowest, Math.sqrt(topM));
  while (queue.size > 0) {
    const cell = queue.pop();
    if (pool.lossM3s >= mostM3s && pool.cells.length > 0) {
      pool.levelM = Math.min(pool.levelM, Math.max(topM, (topM + heightM[cell]) / 2));
      continue;
    }
    topM = Math.max(topM, heightM[cell]);
    pool.cells.push(cell);
    pool.lossM3s += lakeLossM3s[cell];
    for (let slot = mesh.firstSlot[cell]; slot < mesh.firstSlot[cell + 1]; slot++) {
      const other = mesh.neighbours[slot];
      if (hollow[other] !== hollow[lowest] || heightM[other] >= highestM || reached.has(other)) continue;
      reached.add(other);
      queue.push(other, Math.sqrt(heightM[other]));
    }
  }
  if (pool.levelM === Infinity) pool.levelM = topM;
  return pool;
}

/** Its flows are left at 0, until all routes are settled. */
export function addLake(
  shed: Watershed,
  cells: Iterable<number>,
  facts: Pick<Lake, 'levelM' | 'exit' | 'isClosed'>,
): void {
  const lake = { ...facts, areaKm2: 0, mostLossM3s: 0, inflowM3s: 0, outflowM3s: 0, evaporationM3s: 0 };
  for (const cell of cells) {
    shed.lakeOf[cell] = shed.lakes.length;
    shed.drying[cell] = 0;
    lake.areaKm2 += shed.mesh.areaKm2[cell] * shed.areaScale;
    lake.mostLossM3s += shed.lakeLossM3s[cell];
  }
  shed.lakes.push(lake);
}

/** Makes all of a lake drain to one of its cells, by the shortest way. */
function drainTo({ mesh, receiver }: Watershed, cells: number[], exit: number): void {
  const unrouted = new Set(cells);
  const routed = [exit];
  unrouted.delete(exit);
  for (const cell of routed) {
    for (let slot = mesh.firstSlot[cell]; slot < mesh.firstSlot[cell + 1]; slot++) {
      if (!unrouted.delete(mesh.neighbours[slot])) continue;
      receiver[mesh.neighbours[slot]] = cell;
      routed.push(mesh.neighbours[slot]);
    }
  }
}

/** Settles the hollow that ends at `root`, and gives what flows on from it. */
function settle(
  shed: Watershed,
  queue: BucketQueue,
  root: number,
  lowest: number,
  passingM3s: number,
  driedM3s: Float32Array,
): number {
  const { heightM, receiver, mesh } = shed;
  const pass = receiver[root];
  const brimM = pass === root ? Infinity : heightM[pass];
  const depthM = brimM - heightM[lowest];
  if (depthM < SHALLOWEST_M) return passingM3s;
  // What dried up on the way from the bottom to the pass would reach a lake.
  const way = new Set([root]);
  for (let cell = lowest; cell !== root; cell = receiver[cell]) way.add(cell);
  const inflowM3s = passingM3s + sum([...way].map((cell) => driedM3s[cell]));
  // So would what dried up on the rest of its bed.
  const fedM3s = ({ cells }: Pool): number =>
    inflowM3s + sum(cells.map((cell) => (way.has(cell) ? 0 : driedM3s[cell])));
  const isYoung = shed.dugM[lowest] > 0.7 * depthM;
  const [hiddenM, cutM] = isYoung ? [0, 0.15 * depthM] : gorgeM(shed, pass, inflowM3s);
  const holdsLake = (levelM: number): boolean => levelM > heightM[lowest] + SHALLOWEST_M;
  const isLarge = ({ cells }: Pool): boolean =>
    isYoung ? cells.length * mesh.spacingKm * mesh.spacingKm > SMALLEST_KM2 : cells.length >= FEWEST_CELLS;
  const sillM = brimM - hiddenM;
  if (!holdsLake(sillM)) return passingM3s;
  const full = pass === root ? undefined : rise(shed, queue, lowest, sillM, Infinity);
  if (full && !isLarge(full)) return passingM3s;

  if (!full || full.lossM3s >= fedM3s(full)) {
    const isPan = inflowM3s < PAN_BELOW * shed.lakeLossM3s[lowest];
    let closed = rise(shed, queue, lowest, sillM, (isPan ? PAN_SPREAD : 1) * inflowM3s);
    for (let size = 0; closed.cells.length > size && closed.lossM3s < fedM3s(closed);) {
      size = closed.cells.length;
      closed = rise(shed, queue, lowest, sillM, fedM3s(closed));
    }
    const { cells, levelM } = closed;
    reverseFlow(receiver, lowest, root, lowest);
    drainTo(shed, cells, lowest);
    addLake(shed, cells, { levelM, exit: lowest, isClosed: true });
    return 0;
  }

  const pool = holdsLake(brimM - cutM) && rise(shed, queue, lowest, brimM - cutM, Infinity);
  if (!pool || !isLarge(pool)) return passingM3s;
  const inPool = new Set(pool.cells);
  let exit = lowest;
  for (let cell = lowest; cell !== pass; cell = receiver[cell]) if (inPool.has(cell)) exit = cell;
  drainTo(shed, pool.cells, exit);
  addLake(shed, pool.cells, { levelM: pool.levelM, exit, isClosed: false });
  return fedM3s(pool) - pool.lossM3s;
}

/** Works downstream, so that each hollow gets what the lakes above it let through. */
export function fillHollows(shed: Watershed): void {
  const { order, hollow, heightM, receiver } = shed;
  const flowM3s = shed.yieldM3s.slice();
  const driedM3s = new Float32Array(heightM.length);
  const lowest = hollow.slice();
  const queue = new BucketQueue(heightM.length, 0, 128, 8192);
  for (let i = order.length - 1; i >= 0; i--) {
    const cell = order[i];
    const root = hollow[cell];
    const below = receiver[cell];
    if (root !== NONE && heightM[cell] < heightM[lowest[root]]) lowest[root] = cell;

    driedM3s[cell] = flowM3s[cell] * shed.drying[cell];
    flowM3s[cell] -= driedM3s[cell];
    flowM3s[below] += root === cell ? settle(shed, queue, root, lowest[root], flowM3s[cell], driedM3s) : flowM3s[cell];
  }
}

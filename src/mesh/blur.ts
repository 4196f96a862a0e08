import { scratch } from '../core/scratch.ts';
import { ringStarts } from './ring-grid.ts';
import type { CellGraph, SphereMesh } from './sphere-mesh.ts';

/** The variance along one axis, in squared spacings, of averaging a cell's neighbours. */
const NEIGHBOUR_VARIANCE = 0.6;
const LARGEST_STEP = 0.75;

function averageAt({ firstSlot, neighbours }: CellGraph, values: Float32Array, cell: number): number {
  const first = firstSlot[cell];
  const end = firstSlot[cell + 1];
  // Every cell has three neighbours at least.
  let total = values[cell] + values[neighbours[first]] + values[neighbours[first + 1]] + values[neighbours[first + 2]];
  for (let slot = first + 3; slot < end; slot++) total += values[neighbours[slot]];
  return total / (end - first + 1);
}

function averageOnce(graph: CellGraph, values: Float32Array): Float32Array {
  const averaged = new Float32Array(graph.count);
  for (let cell = 0; cell < averaged.length; cell++) averaged[cell] = averageAt(graph, values, cell);
  return averaged;
}

/** Averages each cell with its neighbours. Its reach is in cells, so it suits only a mesh of fixed size. */
export function soften(graph: CellGraph, values: Float32Array, passes = 1): Float32Array {
  return passes === 0 ? values : soften(graph, averageOnce(graph, values), passes - 1);
}

/** The same as `soften`, and far quicker where most values are 0. */
export function softenSparse(graph: CellGraph, values: Float32Array, passes = 1): Float32Array {
  const { count, firstSlot, neighbours } = graph;
  const [reached, isReached] = [scratch(Int32Array, count), new Uint8Array(count)];
  let size = 0;
  for (let cell = 0; cell < count; cell++) {
    if (values[cell] === 0) continue;
    isReached[cell] = 1;
    reached[size++] = cell;
  }
  let from = values;
  for (let pass = 0, rim = 0; pass < passes; pass++) {
    for (const end = size; rim < end; rim++) {
      for (let slot = firstSlot[reached[rim]]; slot < firstSlot[reached[rim] + 1]; slot++) {
        if (isReached[neighbours[slot]]) continue;
        isReached[neighbours[slot]] = 1;
        reached[size++] = neighbours[slot];
      }
    }
    const averaged = scratch(Float32Array, count);
    for (let i = 0; i < size; i++) averaged[reached[i]] = averageAt(graph, from, reached[i]);
    from = averaged;
  }
  return from;
}

type Blur = (values: Float32Array) => Float32Array;

function neighbourBlur({ count, firstSlot, neighbours }: CellGraph, cells: Int32Array, step: number): Blur {
  const included = new Uint8Array(count);
  for (let i = 0; i < cells.length; i++) included[cells[i]] = 1;
  return (values) => {
    const blurred = values.slice();
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      let pull = 0;
      for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
        pull += included[neighbours[slot]] * (values[neighbours[slot]] - values[cell]);
      }
      blurred[cell] += (step * pull) / (firstSlot[cell + 1] - firstSlot[cell]);
    }
    return blurred;
  };
}

/** Four grid nodes and bilinear weights for each listed cell. */
interface Stencil {
  cells: Int32Array;
  nodes: Int32Array;
  weights: Float32Array;
  nodeWeight: Float32Array;
}

function gridStencil({ mapUv }: SphereMesh, cells: Int32Array, starts: Int32Array): Stencil {
  const rings = starts.length - 1;
  const nodes = new Int32Array(4 * cells.length);
  const weights = new Float32Array(4 * cells.length);
  const nodeWeight = new Float32Array(starts[rings]).fill(1e-12);
  const stencil = { cells, nodes, weights, nodeWeight };
  for (let at = 0; at < nodes.length; at += 2) {
    const cell = cells[at >> 2];
    const upper = (at >> 1) & 1;
    const row = mapUv[2 * cell + 1] * rings + 0.5;
    const rowShare = upper ? row - (row | 0) : 1 - row + (row | 0);
    const ring = Math.min(rings - 1, Math.max(0, (row | 0) - 1 + upper));
    const columns = starts[ring + 1] - starts[ring];
    const column = mapUv[2 * cell] * columns;
    const west = Math.min(column | 0, columns - 1);
    nodes[at] = starts[ring] + west;
    nodes[at + 1] = starts[ring] + (west + 1 < columns ? west + 1 : 0);
    weights[at] = rowShare * (1 - column + west);
    weights[at + 1] = rowShare * (column - west);
    nodeWeight[nodes[at]] += weights[at];
    nodeWeight[nodes[at + 1]] += weights[at + 1];
  }
  return stencil;
}

function spreadToGrid({ cells, nodes, weights, nodeWeight }: Stencil, values: Float32Array): Float32Array {
  const totals = new Float32Array(nodeWeight.length);
  for (let at = 0; at < nodes.length; at++) totals[nodes[at]] += weights[at] * values[cells[at >> 2]];
  return totals;
}

function gatherFromGrid(
  { cells, nodes, weights, nodeWeight }: Stencil,
  totals: Float32Array,
  to: Float32Array,
): Float32Array {
  for (let i = 0; i < cells.length; i++) {
    let total = 0;
    let weight = 0;
    for (let at = 4 * i; at < 4 * i + 4; at++) {
      total += weights[at] * totals[nodes[at]];
      weight += weights[at] * nodeWeight[nodes[at]];
    }
    to[cells[i]] = total / weight;
  }
  return to;
}

/**
 * A near-Gaussian blur among the listed cells, with the same reach in km on any mesh, in time linear in the cells.
 * Other cells keep their values and lend none. Wide blurs go through a coarse grid and back.
 */
export function blurAmong(mesh: SphereMesh, cells: Int32Array, deviationKm: number): Blur {
  const step = (deviationKm * deviationKm) / (NEIGHBOUR_VARIANCE * mesh.spacingKm * mesh.spacingKm);
  if (step <= LARGEST_STEP) return neighbourBlur(mesh, cells, step);
  const stencil = gridStencil(mesh, cells, ringStarts(Math.sqrt(3) * deviationKm));
  return (values) => gatherFromGrid(stencil, spreadToGrid(stencil, values), values.slice());
}

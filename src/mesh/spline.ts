// Smooth interpolation of heights between cells: a cubic patch on each triangle that meets the slope at each corner.
// Heights are compressed by a root first, so a deep sea or a high range does not make the coast beside it overshoot.
import { scratch } from '../core/scratch.ts';
import { RADIUS_KM } from '../core/vector.ts';
import { soften } from './blur.ts';
import type { Sites } from './sites.ts';
import type { CellGraph } from './sphere-mesh.ts';

/** Below this height the compression is nearly linear. */
const KNEE_M = 60;

export interface HeightSpline {
  /** Four for each cell: its compressed height, and that height's gradient. */
  knots: Float32Array;
  /** The mean step in height from a cell to its neighbours. */
  ruggedM: Float32Array;
  /** For a cell beside the coast, the slope that the ground would have at sea level. For the rest, 0. */
  slopeMPerKm: Float32Array;
}

function compress(heightM: Float32Array): Float32Array {
  const knots = new Float32Array(4 * heightM.length);
  for (let cell = 0; cell < heightM.length; cell++)
    knots[4 * cell] = heightM[cell] / Math.sqrt(Math.abs(heightM[cell]) + KNEE_M);
  return knots;
}

/** Green's theorem round each cell's ring of neighbours gives a gradient that is exact on a plane. */
function fitGradient({ xyz, firstSlot, neighbours }: CellGraph, knots: Float32Array, cell: number): void {
  const x = xyz[3 * cell];
  const y = xyz[3 * cell + 1];
  const z = xyz[3 * cell + 2];
  let sumX = 0;
  let sumY = 0;
  let sumZ = 0;
  let area = 0;
  let a = neighbours[firstSlot[cell + 1] - 1];
  for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; a = neighbours[slot++]) {
    const b = neighbours[slot];
    const edgeX = xyz[3 * b] - xyz[3 * a];
    const edgeY = xyz[3 * b + 1] - xyz[3 * a + 1];
    const edgeZ = xyz[3 * b + 2] - xyz[3 * a + 2];
    const outX = edgeY * z - edgeZ * y;
    const outY = edgeZ * x - edgeX * z;
    const outZ = edgeX * y - edgeY * x;
    const level = knots[4 * a] + knots[4 * b];
    sumX += level * outX;
    sumY += level * outY;
    sumZ += level * outZ;
    area += (xyz[3 * a] - x) * outX + (xyz[3 * a + 1] - y) * outY + (xyz[3 * a + 2] - z) * outZ;
  }
  knots[4 * cell + 1] = sumX / area;
  knots[4 * cell + 2] = sumY / area;
  knots[4 * cell + 3] = sumZ / area;
}

function measureSteps(
  { firstSlot, neighbours }: CellGraph,
  heightM: Float32Array,
  { knots, ruggedM, slopeMPerKm }: HeightSpline,
  cell: number,
): void {
  const ashore = heightM[cell] > 0;
  let stepsM = 0;
  let atCoast = false;
  for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
    // The sea's depth does not roughen the land, nor the land's height the sea floor.
    const otherM = heightM[neighbours[slot]];
    atCoast ||= otherM > 0 !== ashore;
    stepsM += Math.abs((otherM > 0 === ashore ? otherM : 0) - heightM[cell]);
  }
  const gradient = Math.sqrt(
    knots[4 * cell + 1] * knots[4 * cell + 1] +
      knots[4 * cell + 2] * knots[4 * cell + 2] +
      knots[4 * cell + 3] * knots[4 * cell + 3],
  );
  ruggedM[cell] = stepsM / (firstSlot[cell + 1] - firstSlot[cell]);
  if (atCoast) slopeMPerKm[cell] = (gradient * Math.sqrt(KNEE_M)) / RADIUS_KM;
}

export function fitSpline(graph: CellGraph, heightM: Float32Array): HeightSpline {
  const { count } = graph;
  const spline = { knots: compress(heightM), ruggedM: new Float32Array(count), slopeMPerKm: new Float32Array(count) };
  for (let cell = 0; cell < count; cell++) {
    fitGradient(graph, spline.knots, cell);
    measureSteps(graph, heightM, spline, cell);
  }
  return { ...spline, ruggedM: soften(graph, spline.ruggedM) };
}

/** How far the slope at cell `a` carries its level above the straight line to `b`. */
function bulge(xyz: Float32Array, knots: Float32Array, a: number, b: number): number {
  return (
    knots[4 * a + 1] * (xyz[3 * b] - xyz[3 * a]) +
    knots[4 * a + 2] * (xyz[3 * b + 1] - xyz[3 * a + 1]) +
    knots[4 * a + 3] * (xyz[3 * b + 2] - xyz[3 * a + 2]) +
    knots[4 * a] -
    knots[4 * b]
  );
}

export function readSpline(
  { xyz }: CellGraph,
  { knots }: HeightSpline,
  { count, corners, weights }: Sites,
): Float32Array {
  const heightM = scratch(Float32Array, count);
  for (let i = 0, at = 0; i < count;) {
    const a = corners[at];
    const b = corners[at + 1];
    const c = corners[at + 2];
    const ab = bulge(xyz, knots, a, b);
    const ac = bulge(xyz, knots, a, c);
    const ba = bulge(xyz, knots, b, a);
    const bc = bulge(xyz, knots, b, c);
    const ca = bulge(xyz, knots, c, a);
    const cb = bulge(xyz, knots, c, b);
    const middle = 0.5 * (ab + ac + ba + bc + ca + cb);
    do {
      const u = weights[at];
      const v = weights[at + 1];
      const w = weights[at + 2];
      const level =
        u * (knots[4 * a] + u * (v * ab + w * ac) + v * w * middle) +
        v * (knots[4 * b] + v * (u * ba + w * bc)) +
        w * (knots[4 * c] + w * (u * ca + v * cb));
      heightM[i++] = 0.5 * level * (Math.abs(level) + Math.sqrt(level * level + 4 * KNEE_M));
      at += 3;
    } while (i < count && corners[at] === a && corners[at + 1] === b && corners[at + 2] === c);
  }
  return heightM;
}

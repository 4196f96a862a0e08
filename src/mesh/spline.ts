// Smooth interpolation of heights between cells: a cubic patch on each triangle that meets the slope at each corner.
// Heights are compressed by a root first, so a deep sea or a high range does not make the coast beside it overshoot.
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
function fitGradients({ count, xyz, firstSlot, neighbours }: CellGraph, knots: Float32Array): void {
  for (let cell = 0; cell < count; cell++) {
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
}

export function fitSpline(graph: CellGraph, heightM: Float32Array): HeightSpline {
  const { count, firstSlot, neighbours } = graph;
  const knots = compress(heightM);
  fitGradients(graph, knots);
  const ruggedM = new Float32Array(count);
  const slopeMPerKm = new Float32Array(count);
  for (let cell = 0; cell < count; cell++) {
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
  return { knots, ruggedM: soften(graph, ruggedM), slopeMPerKm };
}

export function readSpline(
  { xyz }: CellGraph,
  { knots }: HeightSpline,
  { count, corners, weights }: Sites,
): Float32Array {
  const heightM = new Float32Array(count);
  for (let i = 0, at = 0; i < count; i++, at += 3) {
    let level = 0;
    const middle = 0.5 * weights[at] * weights[at + 1] * weights[at + 2];
    for (let from = 0, to = 2; from < 3; to = from++) {
      const a = corners[at + from];
      const b = corners[at + to];
      const wa = weights[at + from];
      const wb = weights[at + to];
      const x = xyz[3 * b] - xyz[3 * a];
      const y = xyz[3 * b + 1] - xyz[3 * a + 1];
      const z = xyz[3 * b + 2] - xyz[3 * a + 2];
      const rise = knots[4 * b] - knots[4 * a];
      const bulgeA = knots[4 * a + 1] * x + knots[4 * a + 2] * y + knots[4 * a + 3] * z - rise;
      const bulgeB = rise - knots[4 * b + 1] * x - knots[4 * b + 2] * y - knots[4 * b + 3] * z;
      level += wa * (knots[4 * a] + wb * (wa * bulgeA + wb * bulgeB)) + middle * (bulgeA + bulgeB);
    }
    heightM[i] = 0.5 * level * (Math.abs(level) + Math.sqrt(level * level + 4 * KNEE_M));
  }
  return heightM;
}

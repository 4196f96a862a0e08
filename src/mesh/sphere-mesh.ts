// Stereographic projection keeps circles, so the plane's Delaunay triangles are the sphere's.
// The point that it is seen from joins the plane's hull and closes the surface.
import Delaunator from 'delaunator';
import { RADIUS_KM } from '../core/vector.ts';
import { fibonacciPoints, meanSpacingKm } from './fibonacci.ts';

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

/** One half-edge that leaves each cell. On the hull it is the one from which a walk round the cell is unbroken. */
function leavingEdges(triangles: Uint32Array, halfedges: Int32Array, count: number): Int32Array {
  const leaving = new Int32Array(count).fill(-1);
  for (let edge = 0; edge < triangles.length; edge++) {
    if (leaving[triangles[edge]] < 0 || halfedges[edge] < 0) leaving[triangles[edge]] = edge;
  }
  return leaving;
}

/** Delaunator's triangles are clockwise from outside, so the rings are written from the last slot backward. */
function writeRings(graph: CellGraph, triangles: Uint32Array, halfedges: Int32Array, poleRing: number): void {
  const { count, firstSlot, neighbours } = graph;
  const leaving = leavingEdges(triangles, halfedges, count);
  let slot = neighbours.length - poleRing;
  firstSlot[count - 1] = slot;
  firstSlot[count] = neighbours.length;
  for (let cell = count - 2; cell >= 0; cell--) {
    const start = leaving[cell];
    if (halfedges[start] < 0) {
      neighbours[--slot] = count - 1;
      neighbours[--slot] = triangles[start % 3 === 2 ? start - 2 : start + 1];
    }
    let edge = start;
    do {
      const arriving = edge % 3 === 0 ? edge + 2 : edge - 1;
      neighbours[--slot] = triangles[arriving];
      edge = halfedges[arriving];
    } while (edge !== start && edge >= 0);
    firstSlot[cell] = slot;
  }
}

/** Gives each cell a third of each triangle at it, by Van Oosterom and Strackee's solid angle. */
function cellAreasKm2({ count, xyz, firstSlot, neighbours }: CellGraph): Float32Array {
  const areaKm2 = new Float32Array(count);
  for (let a = 0; a < count; a++) {
    const ax = xyz[3 * a];
    const ay = xyz[3 * a + 1];
    const az = xyz[3 * a + 2];
    let b = neighbours[firstSlot[a + 1] - 1];
    for (let slot = firstSlot[a]; slot < firstSlot[a + 1]; b = neighbours[slot++]) {
      const c = neighbours[slot];
      if (b < a || c < a) continue;
      const bx = xyz[3 * b];
      const by = xyz[3 * b + 1];
      const bz = xyz[3 * b + 2];
      const cx = xyz[3 * c];
      const cy = xyz[3 * c + 1];
      const cz = xyz[3 * c + 2];
      const volume = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx);
      const closeness = 1 + ax * (bx + cx) + ay * (by + cy) + az * (bz + cz) + bx * cx + by * cy + bz * cz;
      // The angle is so small that it equals its tangent.
      const third = ((2 / 3) * RADIUS_KM * RADIUS_KM * volume) / closeness;
      areaKm2[a] += third;
      areaKm2[b] += third;
      areaKm2[c] += third;
    }
  }
  return areaKm2;
}

export function buildSphereMesh(count: number, irregularity: number): SphereMesh {
  const { xyz, mapUv, plane } = fibonacciPoints(count, irregularity);
  const { triangles, halfedges, hull } = new Delaunator(plane);
  const firstSlot = new Int32Array(count + 1);
  const neighbours = new Int32Array(6 * count - 12);
  const graph = { count, spacingKm: meanSpacingKm(count), xyz, firstSlot, neighbours };
  neighbours.set(hull, neighbours.length - hull.length);
  writeRings(graph, triangles, halfedges, hull.length);
  return { ...graph, mapUv, areaKm2: cellAreasKm2(graph) };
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

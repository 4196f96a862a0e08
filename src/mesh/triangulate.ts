// Stereographic projection keeps circles, so the plane's Delaunay triangles are the sphere's.
// The point that it is seen from joins the plane's hull and closes the surface.
import Delaunator from 'delaunator';
import { cos, sin, TAU } from '../core/math.ts';
import { RADIUS_KM, volumeUnder } from '../core/vector.ts';
import type { CellGraph, SphereMesh } from './sphere-mesh.ts';

/** Fills in the mesh's places, and gives their stereographic coordinates. */
function project(places: Float64Array, { xyz, mapUv }: Pick<SphereMesh, 'xyz' | 'mapUv'>): Float64Array {
  const plane = new Float64Array((2 * places.length) / 3);
  for (let cell = 0; cell < places.length / 3; cell++) {
    const lon = (places[3 * cell] - 0.5) * TAU;
    const z = places[3 * cell + 2];
    const ring = Math.sqrt(1 - z * z);
    const x = ring * cos(lon);
    const y = ring * sin(lon);
    xyz[3 * cell] = x;
    xyz[3 * cell + 1] = y;
    xyz[3 * cell + 2] = z;
    mapUv[2 * cell] = places[3 * cell];
    mapUv[2 * cell + 1] = places[3 * cell + 1];
    plane[2 * cell] = x / (1 + z);
    plane[2 * cell + 1] = y / (1 + z);
  }
  return plane;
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
      const volume = volumeUnder(xyz, a, b, c);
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

/** The mesh of some places, given as a `Sector` has them, and of the south pole as its last cell. */
export function triangulate(places: Float64Array, spacingKm: number): SphereMesh {
  const count = places.length / 3 + 1;
  const [xyz, mapUv] = [new Float32Array(3 * count), new Float32Array(2 * count)];
  xyz[3 * count - 1] = -1;
  const { triangles, halfedges, hull } = new Delaunator(project(places, { xyz, mapUv }));
  const firstSlot = new Int32Array(count + 1);
  const neighbours = new Int32Array(6 * count - 12);
  const graph = { count, spacingKm, xyz, firstSlot, neighbours };
  neighbours.set(hull, neighbours.length - hull.length);
  writeRings(graph, triangles, halfedges, hull.length);
  return { ...graph, mapUv, areaKm2: cellAreasKm2(graph) };
}

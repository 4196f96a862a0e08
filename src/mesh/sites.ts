// Point location by walking from the previous answer, so points should come in runs of near neighbours.
import { pickTriples } from '../core/arrays.ts';
import { scratch } from '../core/scratch.ts';
import { dotAt, type Vector, vectorAt } from '../core/vector.ts';
import { type CellGraph, cornerLeftOf } from './sphere-mesh.ts';

/** Walking across triangles is only sure to arrive when it starts this near (a cosine). */
const NEAR_ENOUGH = 0.95;

/** On a Delaunay mesh, stepping to the closest neighbour always ends at the closest cell. */
export function nearestCell({ xyz, firstSlot, neighbours }: CellGraph, point: Vector, start = 0): number {
  const x = point[0];
  const y = point[1];
  const z = point[2];
  let best = start;
  let closest = dotAt(xyz, best, point);
  for (let cell = -1; cell !== best;) {
    cell = best;
    for (let slot = firstSlot[cell], end = firstSlot[cell + 1]; slot < end; slot++) {
      const at = 3 * neighbours[slot];
      const cosine = xyz[at] * x + xyz[at + 1] * y + xyz[at + 2] * z;
      if (cosine <= closest) continue;
      closest = cosine;
      best = neighbours[slot];
    }
  }
  return best;
}

function walkTriangles(
  graph: CellGraph,
  points: Float32Array,
  corners: Int32Array,
  weights: Float32Array,
  start: number,
): void {
  const { xyz } = graph;
  let jumpedAt = -1;
  let a = start;
  let b = graph.neighbours[graph.firstSlot[a]];
  let c = graph.neighbours[graph.firstSlot[a] + 1];
  for (let at = 0; at < points.length;) {
    let x = points[at];
    let y = points[at + 1];
    let z = points[at + 2];
    if (at !== jumpedAt && x * xyz[3 * a] + y * xyz[3 * a + 1] + z * xyz[3 * a + 2] < NEAR_ENOUGH) {
      jumpedAt = at;
      a = nearestCell(graph, vectorAt(points, at / 3), a);
      b = graph.neighbours[graph.firstSlot[a]];
      c = graph.neighbours[graph.firstSlot[a] + 1];
    }
    const ax = xyz[3 * a];
    const ay = xyz[3 * a + 1];
    const az = xyz[3 * a + 2];
    const bx = xyz[3 * b];
    const by = xyz[3 * b + 1];
    const bz = xyz[3 * b + 2];
    const cx = xyz[3 * c];
    const cy = xyz[3 * c + 1];
    const cz = xyz[3 * c + 2];
    // The normal of the plane through each corner's opposite edge.
    const aX = by * cz - bz * cy;
    const aY = bz * cx - bx * cz;
    const aZ = bx * cy - by * cx;
    const bX = cy * az - cz * ay;
    const bY = cz * ax - cx * az;
    const bZ = cx * ay - cy * ax;
    const cX = ay * bz - az * by;
    const cY = az * bx - ax * bz;
    const cZ = ax * by - ay * bx;
    for (;;) {
      const wa = x * aX + y * aY + z * aZ;
      const wb = x * bX + y * bY + z * bZ;
      const wc = x * cX + y * cY + z * cZ;
      // The allowance for rounding stops a walk from circling a point that lies on a corner.
      if (wa > -1e-15 && wb > -1e-15 && wc > -1e-15) {
        const share = 1 / (wa + wb + wc);
        corners[at] = a;
        corners[at + 1] = b;
        corners[at + 2] = c;
        weights[at] = wa * share;
        weights[at + 1] = wb * share;
        weights[at + 2] = wc * share;
        at += 3;
        if (at === points.length) return;
        x = points[at];
        y = points[at + 1];
        z = points[at + 2];
        continue;
      }
      const leaving = wa <= wb && wa <= wc ? 0 : wb <= wc ? 1 : 2;
      const from = leaving === 0 ? c : leaving === 1 ? a : b;
      b = leaving === 0 ? b : leaving === 1 ? c : a;
      a = from;
      c = cornerLeftOf(graph, a, b);
      break;
    }
  }
}

export interface Vote {
  label: Uint8Array;
  /** How far each site is from where another label wins, in the unit of the margins. */
  margin: Float32Array;
}

/** Points, each with the corners of its triangle and their barycentric weights. */
export class Sites {
  readonly count: number;
  readonly xyz: Float32Array;
  readonly corners: Int32Array;
  readonly weights: Float32Array;

  constructor(xyz: Float32Array, corners: Int32Array, weights: Float32Array) {
    this.count = xyz.length / 3;
    this.xyz = xyz;
    this.corners = corners;
    this.weights = weights;
  }

  /** The walk begins at the cell `start`. */
  static locate(graph: CellGraph, xyz: Float32Array, start = 0): Sites {
    const sites = new Sites(xyz, scratch(Int32Array, xyz.length), scratch(Float32Array, xyz.length));
    walkTriangles(graph, xyz, sites.corners, sites.weights, start);
    return sites;
  }

  pick(indices: Int32Array): Sites {
    const size = 3 * indices.length;
    return new Sites(
      pickTriples(this.xyz, indices, scratch(Float32Array, size)),
      pickTriples(this.corners, indices, scratch(Int32Array, size)),
      pickTriples(this.weights, indices, scratch(Float32Array, size)),
    );
  }

  /** Interpolates a field of the mesh linearly. */
  read(field: Float32Array): Float32Array {
    const { corners, weights } = this;
    const values = scratch(Float32Array, this.count);
    for (let i = 0, at = 0; i < values.length; i++, at += 3) {
      values[i] =
        field[corners[at]] * weights[at] +
        field[corners[at + 1]] * weights[at + 1] +
        field[corners[at + 2]] * weights[at + 2];
    }
    return values;
  }

  /** For each site, the label that holds most of its triangle. `weakest` wins only where it is alone. */
  commonest(labels: Int32Array | Uint8Array, weakest?: number): Int32Array {
    const { count, corners, weights } = this;
    const winners = scratch(Int32Array, count);
    for (let i = 0, at = 0; i < count; i++, at += 3) {
      const a = labels[corners[at]];
      const b = labels[corners[at + 1]];
      const c = labels[corners[at + 2]];
      const forA = a === weakest ? -1 : weights[at] + (a === b ? weights[at + 1] : 0) + (a === c ? weights[at + 2] : 0);
      const forB = b === weakest ? -1 : weights[at + 1] + (b === c ? weights[at + 2] : 0);
      const forC = c === weakest ? -1 : weights[at + 2];
      winners[i] = forA >= Math.max(forB, forC) ? a : forB >= forC ? b : c;
    }
    return winners;
  }

  /** Interpolates labels. With each cell's distance from its border as `margins`, borders come out as smooth curves. */
  vote(labels: Uint8Array, margins: Float32Array): Vote {
    const { count, corners, weights } = this;
    const vote = { label: new Uint8Array(count), margin: scratch(Float32Array, count) };
    for (let i = 0, at = 0; i < count; i++, at += 3) {
      const a = labels[corners[at]];
      const b = labels[corners[at + 1]];
      const c = labels[corners[at + 2]];
      const wa = weights[at] * margins[corners[at]];
      const wb = weights[at + 1] * margins[corners[at + 1]];
      const wc = weights[at + 2] * margins[corners[at + 2]];
      const forA = wa + (a === b ? wb : 0) + (a === c ? wc : 0);
      const forB = b === a ? 0 : wb + (b === c ? wc : 0);
      const forC = c === a || c === b ? 0 : wc;
      const best = Math.max(forA, forB, forC);
      const second = Math.max(Math.min(forA, forB), Math.min(Math.max(forA, forB), forC));
      vote.label[i] = best === forA ? a : best === forB ? b : c;
      vote.margin[i] = best - second;
    }
    return vote;
  }
}

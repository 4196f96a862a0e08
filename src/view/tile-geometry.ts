// A tile's triangles, on the globe or on a flat map.
import { BufferAttribute, BufferGeometry } from 'three';
import { clamp, RADIANS_PER_DEGREE } from '../core/math.ts';
import { RADIUS_KM } from '../core/vector.ts';
import type { Sheet } from '../maps/projections.ts';
import { gridOver, TILE_VERTICES, type TileBounds } from '../maps/tiles.ts';
import { pointsOf } from '../maps/window.ts';

const SKIRT_DEPTH = 0.04;

function triangles(side: number): Uint16Array {
  const corners = Array.from({ length: (side - 1) * (side - 1) }, (_, quad) => quad + Math.floor(quad / (side - 1)));
  return Uint16Array.from(corners.flatMap((corner) => [0, side, 1, 1, side, side + 1].map((step) => corner + step)));
}

const knownTriangles = new Map<number, Uint16Array>();

/**
 * Takes every `stride`th of the tile's vertices. The outermost ones repeat the edge, lower down: a skirt that hides
 * cracks between tiles of different sizes.
 */
export function globeGeometry(bounds: TileBounds, vertexM: Float32Array, stride: number): BufferGeometry {
  const last = (TILE_VERTICES - 1) / stride;
  const side = last + 3;
  const grid = gridOver(bounds, last + 1);
  const points = pointsOf(grid);
  const position = new BufferAttribute(new Float32Array(3 * side * side), 3);
  const [uv, lonLat, lift] = Array.from({ length: 3 }, () => new BufferAttribute(new Float32Array(2 * side * side), 2));
  for (let vertex = 0; vertex < side * side; vertex++) {
    const across = (vertex % side) - 1;
    const down = Math.floor(vertex / side) - 1;
    const column = clamp(across, 0, last);
    const row = clamp(down, 0, last);
    const at = row * (last + 1) + column;
    const drop = column === across && row === down ? 0 : SKIRT_DEPTH * bounds.heightDeg * RADIANS_PER_DEGREE;
    position.setXYZ(vertex, points[3 * at], points[3 * at + 1], points[3 * at + 2]);
    uv.setXY(vertex, column / last, row / last);
    lonLat.setXY(vertex, grid.westDeg + column * grid.lonStepDeg, grid.northDeg - row * grid.latStepDeg);
    lift.setXY(vertex, vertexM[stride * (row * TILE_VERTICES + column)] / 1000 / RADIUS_KM, -drop);
  }
  const indices = knownTriangles.get(side) ?? triangles(side);
  knownTriangles.set(side, indices);
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  for (const [name, attribute] of Object.entries({ position, uv, lonLat, lift }))
    geometry.setAttribute(name, attribute);
  return geometry;
}

/** Moves a tile's vertices onto a sheet. Their third coordinate says whether they are on the map. */
export function project(geometry: BufferGeometry, sheet: Sheet, shiftDeg: number): void {
  const { position, lonLat } = geometry.attributes;
  for (let vertex = 0; vertex < position.count; vertex++)
    position.setXYZ(vertex, ...sheet.project(lonLat.getX(vertex) + shiftDeg, lonLat.getY(vertex)));
  position.needsUpdate = true;
}

/** The turns of longitude at which a tile shows: two, if it lies across the map's cut. */
export function shiftsOnSheet({ follows }: Sheet, { westDeg, widthDeg }: TileBounds, centreDeg: number): number[] {
  if (follows !== 'longitude') return [0];
  return [-360, 0, 360].filter(
    (shiftDeg) => Math.abs(westDeg + widthDeg / 2 + shiftDeg - centreDeg) < 180 + widthDeg / 2,
  );
}

// A sinking slab dents the sphere, so trenches are strings of arcs that bulge toward the sinking plate (Frank 1968).
import { cos } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import {
  add,
  arcKm,
  cross,
  dot,
  dotAt,
  RADIUS_KM,
  scale,
  tangentAt,
  travel,
  type Vector,
  vectorAt,
} from '../../core/vector.ts';
import { traceBorders } from '../../mesh/borders.ts';
import { canLeave } from '../../mesh/regions.ts';
import type { CellGraph } from '../../mesh/sphere-mesh.ts';
import type { Plates } from './plates.ts';

const TRIES = 160;
const LEAST_CLOSING_MM_YR = 14;
/** How far an arc advances, as a share of its radius. */
const BULGE = 0.3;
/** Smaller plates, as a share of the planet, would be eaten. */
const SMALLEST_VICTIM = 0.012;

/** Hands the cells of a disc from the plate of `start` to `winner`, as far as that leaves both in one piece. */
function advance(
  graph: CellGraph,
  cellPlate: Uint8Array,
  start: number,
  winner: number,
  centre: Vector,
  radiusKm: number,
): void {
  const loser = cellPlate[start];
  const rim = cos(radiusKm / RADIUS_KM);
  const front = [start];
  for (const cell of front) {
    if (cellPlate[cell] !== loser || dotAt(graph.xyz, cell, centre) < rim || !canLeave(graph, cellPlate, cell))
      continue;
    cellPlate[cell] = winner;
    for (let slot = graph.firstSlot[cell]; slot < graph.firstSlot[cell + 1]; slot++) front.push(graph.neighbours[slot]);
  }
}

/**
 * New plate labels, with the lighter plate bowed out along stretches of each closing border. No plate loses its core
 * cell.
 */
export function bowTrenches(
  graph: CellGraph,
  { list, cellPlate }: Plates,
  cores: number[],
  random: Random,
): Uint8Array {
  const borders = traceBorders(graph, cellPlate, 4);
  const bowed = cellPlate.slice();
  const arcs: { apex: Vector; radiusKm: number }[] = [];
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const node = random.index(borders.count);
    const radiusKm = random.between(1100, 2500);
    const sides = [borders.leftCell[node], borders.rightCell[node]];
    const [upperCell, lowerCell] = sides.toSorted((a, b) => list[cellPlate[a]].density - list[cellPlate[b]].density);
    const [upper, lower] = [list[cellPlate[upperCell]], list[cellPlate[lowerCell]]];
    const apex = vectorAt(graph.xyz, upperCell);
    const inward = tangentAt(apex, scale(vectorAt(borders.leftward, node), upperCell === sides[0] ? 1 : -1));
    const closingMmYr = dot(cross(add(lower.spin, upper.spin, -1), apex), inward);
    if (closingMmYr < LEAST_CLOSING_MM_YR || lower.share < SMALLEST_VICTIM) continue;
    if (sides.some((cell) => bowed[cell] !== cellPlate[cell])) continue;
    if (arcs.some((arc) => arcKm(arc.apex, apex) < 0.68 * (arc.radiusKm + radiusKm))) continue;
    const centre = travel(apex, inward, (1 - BULGE) * radiusKm);
    if (arcKm(centre, vectorAt(graph.xyz, cores[lower.superPlate])) < 1.05 * radiusKm) continue;
    arcs.push({ apex, radiusKm });
    advance(graph, bowed, lowerCell, cellPlate[upperCell], centre, radiusKm);
  }
  return bowed;
}

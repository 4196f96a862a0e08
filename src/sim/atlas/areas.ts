// Connected areas of cells, and where a label fits in one.
import { range, sum } from '../../core/arrays.ts';
import { add, chordKm, dotAt, type LonLat, normalize, toLonLat, type Vector, vectorAt } from '../../core/vector.ts';
import type { CellGraph } from '../../mesh/sphere-mesh.ts';
import type { Found } from './atlas.ts';
import { type Country, placeOf } from './country.ts';

export function best(cells: readonly number[], score: (cell: number) => number): number {
  let [winner, most] = [cells[0], -Infinity];
  for (const cell of cells) {
    const value = score(cell);
    if (value <= most) continue;
    winner = cell;
    most = value;
  }
  return winner;
}

function centreOf(xyz: Float32Array, cells: readonly number[]): Vector {
  let [x, y, z] = [0, 0, 0];
  for (const cell of cells) {
    x += xyz[3 * cell];
    y += xyz[3 * cell + 1];
    z += xyz[3 * cell + 2];
  }
  return normalize([x, y, z]);
}

function endsOf(xyz: Float32Array, cells: readonly number[]): [number, number] {
  const first = best(cells, (cell) => chordKm(xyz, cell, cells[0]));
  return [first, best(cells, (cell) => chordKm(xyz, cell, first))];
}

/** Cuts an area across its length until no part is longer than `longestKm`. */
export function cutUp(xyz: Float32Array, cells: number[], longestKm: number): number[][] {
  const [a, b] = endsOf(xyz, cells);
  if (chordKm(xyz, a, b) <= longestKm) return [cells];
  const halves = [true, false].map((side) =>
    cells.filter((cell) => chordKm(xyz, cell, a) < chordKm(xyz, cell, b) === side),
  );
  return halves.flatMap((half) => cutUp(xyz, half, longestKm));
}

const SLICES = 5;

/** Through the middles of slices across the area's length. */
export function spineOf(xyz: Float32Array, cells: readonly number[]): LonLat[] {
  const [a, b] = endsOf(xyz, cells);
  const along = add(vectorAt(xyz, b), vectorAt(xyz, a), -1);
  const sorted = cells.toSorted((first, second) => dotAt(xyz, first, along) - dotAt(xyz, second, along));
  const slices = range(SLICES).map((i) =>
    sorted.slice(Math.floor((i * sorted.length) / SLICES), Math.ceil(((i + 1) * sorted.length) / SLICES)),
  );
  return [vectorAt(xyz, a), ...slices.map((slice) => centreOf(xyz, slice)), vectorAt(xyz, b)].map(toLonLat);
}

export const areaKm2Of = ({ mesh }: Country, cells: readonly number[]): number =>
  sum(cells.map((cell) => mesh.areaKm2[cell]));

export function describeArea(
  country: Country,
  cells: readonly number[],
): Pick<Found, 'cell' | 'place' | 'sizeKm' | 'areaKm2'> {
  const { mesh, scale } = country;
  const centre = centreOf(mesh.xyz, cells);
  const cell = best(cells, (other) => dotAt(mesh.xyz, other, centre));
  const areaKm2 = areaKm2Of(country, cells);
  return { cell, place: placeOf(country, cell), sizeKm: Math.sqrt(areaKm2), areaKm2: areaKm2 * scale * scale };
}

/** Gives each unlabelled cell beside a labelled one that one's label, `rounds` times, in place. */
export function spreadLabels({ count, firstSlot, neighbours }: CellGraph, labels: Int32Array, rounds: number): void {
  let front = [];
  for (let cell = 0; cell < count; cell++) if (labels[cell] >= 0) front.push(cell);
  for (let round = 0; round < rounds; round++) {
    const next: number[] = [];
    for (const cell of front) {
      for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
        if (labels[neighbours[slot]] >= 0) continue;
        labels[neighbours[slot]] = labels[cell];
        next.push(neighbours[slot]);
      }
    }
    front = next;
  }
}

/** A feature, and the cells that it covers. */
export type Area = [Found, number[]];

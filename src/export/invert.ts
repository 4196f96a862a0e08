// From a projected map's pixels back to the sphere. Projections are slow to invert, so they are inverted on a lattice,
// and between its points only where interpolating is not near enough.
import { range } from '../core/arrays.ts';
import { clamp, mix } from '../core/math.ts';
import { setUnit } from '../core/points.ts';
import { scratch } from '../core/scratch.ts';
import { add, fromLonLat, length, normalize, RADIUS_KM, type Vector } from '../core/vector.ts';
import type { Sheet } from '../maps/projections.ts';
import type { Block } from './blocks.ts';
import type { MapGrid } from './map-grid.ts';

/** In pixels: the lattice's step, and the most by which it may be out. */
const [LATTICE, LATTICE_ERROR] = [8, 0.1];

interface Inverted {
  xyz: Float32Array;
  shown: Uint8Array;
}

/** Fills a square of the lattice from its corners, which are in reading order. */
function interpolate({ xyz, shown }: Inverted, width: number, square: Block, [a, b, c, d]: Vector[]): void {
  for (let y = 0; y < square.height; y++) {
    const from = add(a, add(c, a, -1), y / LATTICE);
    const to = add(b, add(d, b, -1), y / LATTICE);
    for (let x = 0, at = (square.top + y) * width + square.left; x < square.width; x++, at++) {
      const share = x / LATTICE;
      setUnit(xyz, at, mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share));
      shown[at] = 1;
    }
  }
}

export function invertBlock({ left, top, step, pixelKm }: MapGrid, sheet: Sheet, block: Block): Inverted {
  const { width, height } = block;
  const inverted = { xyz: scratch(Float32Array, 3 * width * height), shown: new Uint8Array(width * height) };
  const exact = (x: number, y: number): Vector | undefined => {
    const place = sheet.invert(left + (block.left + x + 0.5) * step, top - (block.top + y + 0.5) * step);
    return place && fromLonLat(place);
  };
  const fill = (square: Block, corners: Vector[]): void => {
    // Every map is convex and mirrored in both axes, so a square's point nearest to them is the last to leave it.
    const nearestX = clamp(-left / step - block.left - 0.5, square.left, square.left + LATTICE);
    const nearestY = clamp(top / step - block.top - 0.5, square.top, square.top + LATTICE);
    if (corners.length === 0 && !exact(nearestX, nearestY)) return;
    const middle = corners.length === 4 && exact(square.left + LATTICE / 2, square.top + LATTICE / 2);
    const guess = middle && normalize(corners.reduce((total, corner) => add(total, corner)));
    if (guess && length(add(guess, middle, -1)) * RADIUS_KM < LATTICE_ERROR * pixelKm)
      return interpolate(inverted, width, square, corners);
    for (let y = square.top; y < square.top + square.height; y++) {
      for (let x = square.left; x < square.left + square.width; x++) {
        const point = exact(x, y);
        if (point) inverted.xyz.set(point, 3 * (y * width + x));
        inverted.shown[y * width + x] = Number(Boolean(point));
      }
    }
  };
  const [columns, rows] = [width, height].map((size) => Math.ceil(size / LATTICE));
  const lattice = range(rows + 1).map((row) =>
    range(columns + 1).map((column) => exact(LATTICE * column, LATTICE * row)),
  );
  for (const row of range(rows)) {
    for (const column of range(columns)) {
      const [x, y] = [LATTICE * column, LATTICE * row];
      const corners = [row, row + 1].flatMap((line) => lattice[line].slice(column, column + 2));
      fill(
        { left: x, top: y, width: Math.min(LATTICE, width - x), height: Math.min(LATTICE, height - y) },
        corners.filter((corner) => corner !== undefined),
      );
    }
  }
  return inverted;
}

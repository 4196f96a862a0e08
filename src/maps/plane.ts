// Points, lines and boxes on a flat picture.
import { addTo, sum } from '../core/arrays.ts';
import { mix } from '../core/math.ts';

export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

export const gapBetween = (a: Point, b: Point): number =>
  Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]));
export const lengthOf = (line: readonly Point[]): number =>
  sum(line.slice(1).map((point, i) => gapBetween(line[i], point)));
export const overlaps = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
export const boxRound = ([x, y]: Point, radius: number): Box => [x - radius, y - radius, x + radius, y + radius];

/** The point at a distance along a line, which runs straight on beyond its ends. */
export function pointAlong(line: readonly Point[], distance: number): Point {
  for (let i = 1, left = distance; ; i++) {
    const gap = gapBetween(line[i - 1], line[i]);
    if (left <= gap || i === line.length - 1)
      return [mix(line[i - 1][0], line[i][0], left / (gap || 1)), mix(line[i - 1][1], line[i][1], left / (gap || 1))];
    left -= gap;
  }
}

const GRID_PX = 32;

/** The boxes that are taken. */
export class Room {
  private readonly squares = new Map<number, Box[]>();

  /** Stops at the first square of the grid under `box` for which `visit` gives true, and says whether it did. */
  private some([left, top, right, bottom]: Box, visit: (square: number) => boolean): boolean {
    for (let y = Math.floor(top / GRID_PX); y <= bottom / GRID_PX; y++)
      for (let x = Math.floor(left / GRID_PX); x <= right / GRID_PX; x++) if (visit(x + 4096 * y)) return true;
    return false;
  }

  isFree(box: Box): boolean {
    const isInTheWay = (other: Box): boolean => overlaps(box, other);
    return !this.some(box, (square) => this.squares.get(square)?.some(isInTheWay) ?? false);
  }

  take(box: Box): void {
    this.some(box, (square) => {
      addTo(this.squares, square, box);
      return false;
    });
  }
}

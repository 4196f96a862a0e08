// Cutting lines by hand. An SVG clip path costs the rasteriser a second and three copies of the page.
import { range } from '../../core/arrays.ts';
import { mix } from '../../core/math.ts';
import { boxRound, gapBetween, type Point, type Room } from '../../maps/plane.ts';

/** Gives the stretches of a line that show, where they show. */
export type Placer = (line: Point[]) => Point[][];

const between = (a: Point, b: Point, share: number): Point => [mix(a[0], b[0], share), mix(a[1], b[1], share)];

/** Points along what `curve` draws, about `gap` apart. */
export function traced(line: readonly Point[], gap: number): Point[] {
  const bends = line.length < 3 ? [line[0], between(line[0], line[1], 0.5), line[1]] : line;
  const last = bends.length - 2;
  const pieces = range(last).flatMap((i) => {
    const [before, bend, after] = bends.slice(i, i + 3);
    const [from, to] = [
      i === 0 ? before : between(before, bend, 0.5),
      i === last - 1 ? after : between(bend, after, 0.5),
    ];
    const steps = Math.ceil((gapBetween(from, bend) + gapBetween(bend, to)) / gap);
    return range(steps).map((step) =>
      between(between(from, bend, step / steps), between(bend, to, step / steps), step / steps),
    );
  });
  return [...pieces, bends[last + 1]];
}

const HALVINGS = 5;

/** The stretches of a line where `keeps` holds. */
export function runsWhere(line: readonly Point[], keeps: (point: Point) => boolean): Point[][] {
  const edge = (inside: Point, outside: Point, left = HALVINGS): Point => {
    if (left === 0) return inside;
    const middle = between(inside, outside, 0.5);
    return keeps(middle) ? edge(middle, outside, left - 1) : edge(inside, middle, left - 1);
  };
  const runs: Point[][] = [];
  const kept = line.map(keeps);
  for (const [i, point] of line.entries()) {
    if (!kept[i]) continue;
    if (!kept[i - 1]) runs.push(i > 0 ? [edge(point, line[i - 1])] : []);
    runs[runs.length - 1].push(point);
    if (i + 1 < line.length && !kept[i + 1]) runs[runs.length - 1].push(edge(point, line[i + 1]));
  }
  return runs.filter((run) => run.length > 1);
}

const NEAR_STEP = 2;

/** Keeps lines out of the boxes that are taken. Only the pieces near one gain points. */
export const outside =
  (room: Room): Placer =>
  (line) => {
    const points = line.flatMap((to, i) => {
      const from = line[Math.max(0, i - 1)];
      const gap = gapBetween(from, to);
      if (gap <= NEAR_STEP || room.isFree(boxRound(between(from, to, 0.5), gap / 2))) return [to];
      const steps = Math.ceil(gap / NEAR_STEP);
      return range(steps).map((step) => between(from, to, (step + 1) / steps));
    });
    return runsWhere(points, (point) => room.isFree(boxRound(point, 0)));
  };

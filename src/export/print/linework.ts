// Rivers, roads and borders, which all styles draw alike.
import type { Point } from '../../maps/plane.ts';
import type { Route } from '../../sim/atlas/atlas.ts';
import { visibleRuns } from './courses.ts';
import { type Placer, runsWhere, traced } from './lines.ts';
import { drynessAt, outlines } from './outlines.ts';
import type { Survey } from './survey.ts';
import { curve, path, pen, polyline } from './svg.ts';
import type { Inks } from './symbols.ts';

export const ashore =
  (survey: Survey, clear: Placer): Placer =>
  (line) =>
    runsWhere(traced(line, 2), (point) => drynessAt(survey, point) > 0).flatMap(clear);

export function drawRivers(rivers: Survey['rivers'], colour: string, times: number, place: Placer): string {
  const widths = [...new Set(rivers.map(([width]) => width))];
  return widths
    .map((width) =>
      path(
        rivers
          .filter(([own]) => own === width)
          .flatMap(([, line]) => place(line).map(polyline))
          .join(''),
        pen(colour, times * width),
      ),
    )
    .join('');
}

/** Its width, its dashes, and the most km to a unit at which it shows. */
const ROUTE_PENS: Record<Route['kind'], [number, string, number]> = {
  track: [0.6, '1.5 2.2', 1.5],
  road: [0.8, '3 2.2', 4],
  highway: [1.15, '5 2.4', 12],
  'sea lane': [1.1, '.1 4.5', 40],
};

export function drawRoutes(survey: Survey, inks: Inks, place: Placer): string {
  const drawn = Object.entries(ROUTE_PENS).map(([kind, [width, dashes, mostKm]]) => {
    const routes = survey.unitKm > mostKm ? [] : survey.fields.atlas.routes.filter((route) => route.kind === kind);
    const lines = routes
      .flatMap(({ points }) => visibleRuns(survey, points))
      .flatMap(place)
      .map(polyline);
    return path(
      lines.join(''),
      pen(kind === 'sea lane' ? inks.water : inks.land, width, { 'stroke-dasharray': dashes, 'stroke-opacity': 0.8 }),
    );
  });
  return drawn.join('');
}

export const CORNERS: Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** Between realms, and between a realm and the wilds. */
export function drawBorders(survey: Survey, colour: string, opacity: number, clear: Placer): string {
  const { realm } = survey.ground;
  const { width, height } = survey.grid;
  const { step } = survey;
  const spans = new Map<number, [number, number, number, number]>();
  realm.forEach((index, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    if (
      index < 0 ||
      (realm[at - 1] === index && realm[at + 1] === index && realm[at - width] === index && realm[at + width] === index)
    )
      return;
    const [left, top, right, bottom] = spans.get(index) ?? [x, y, x, y];
    spans.set(index, [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)]);
  });
  const lines = [...spans].flatMap(([index, [left, top, right, bottom]]) => {
    const [x, y] = [Math.max(0, left - 2), Math.max(0, top - 2)];
    const part = { ...survey.grid, width: Math.min(width, right + 3) - x, height: Math.min(height, bottom + 3) - y };
    const inside = new Float32Array(part.width * part.height).map((_, i) =>
      Number(realm[(y + Math.floor(i / part.width)) * width + x + (i % part.width)] === index),
    );
    // Of two realms, the later draws their border.
    const isOwn = (point: Point): boolean =>
      drynessAt(survey, point) > 0 &&
      CORNERS.some(
        ([across, down]) => realm[survey.sampleAt([point[0] + across * step, point[1] + down * step])] < index,
      );
    return outlines({ ...survey, grid: part }, inside, 0.5, 14).flatMap((ring) =>
      runsWhere(
        ring.map(([across, down]): Point => [across + x * step, down + y * step]),
        isOwn,
      ),
    );
  });
  return path(lines.flatMap(clear).map(curve).join(''), pen(colour, 0.9, { 'stroke-opacity': opacity }));
}

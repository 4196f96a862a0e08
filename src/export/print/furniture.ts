// What a printed map has besides its country: a compass, a frame, a title, a legend and a scale bar.
import { range } from '../../core/arrays.ts';
import { cos, sin, TAU } from '../../core/math.ts';
import { textWidth } from '../../maps/lettering.ts';
import type { Point } from '../../maps/plane.ts';
import { write } from './lettering.ts';
import { MAP_WIDTH } from './sheet.ts';
import type { Drawing } from './style.ts';
import type { Survey } from './survey.ts';
import { n, path, pen, polyline, tag, use } from './svg.ts';
import type { Inks } from './symbols.ts';

export const ROSE_UNITS = 72;

/** In the most open water that is near a corner, or failing that in a corner. */
export function rosePoint(survey: Survey): Point {
  const inset = ROSE_UNITS + 26;
  const points = range(600).map((i): Point => [
    inset + ((MAP_WIDTH - 2 * inset) * (i % 30)) / 29,
    inset + ((survey.height - 2 * inset) * Math.floor(i / 30)) / 19,
  ]);
  const worth = (point: Point): number =>
    Math.min(1.5 * ROSE_UNITS, survey.offshore[survey.sampleAt(point)]) +
    (Math.abs(point[0] - MAP_WIDTH / 2) + Math.abs(point[1] - survey.height / 2)) / 60;
  return points.reduce((best, point) => (worth(point) > worth(best) ? point : best));
}

export function rhumbLines([x, y]: Point, inks: Inks): string {
  const rays = range(32).map((i) =>
    polyline([
      [x, y],
      [x + 3000 * sin((TAU * i) / 32), y + 3000 * cos((TAU * i) / 32)],
    ]),
  );
  return path(rays.join(''), pen(inks.land, 0.4, { 'stroke-opacity': 0.16 }));
}

export function scaleBar(unitKm: number, [x, y]: Point, inks: Inks): string {
  const lengths = range(7).flatMap((power) => [1, 2, 4].map((lead) => lead * Number(`1e${power - 2}`)));
  const km = lengths.findLast((length) => length / unitKm < 300) ?? lengths[0];
  const part = km / unitKm / 4;
  const left = x - 2 * part;
  return [
    ...range(4).map((i) =>
      tag('rect', {
        x: left + i * part,
        y,
        width: part,
        height: 5,
        fill: i % 2 ? inks.paper : inks.land,
        ...pen(inks.land, 0.7),
      }),
    ),
    ...[0, 2, 4].map((i) =>
      write(`${((km * i) / 4).toLocaleString('en')}${i === 4 ? ' km' : ''}`, [left + i * part, y - 6], 14, 'roman'),
    ),
  ].join('');
}

export function legend(entries: Drawing['legend'], top: number, inks: Inks): string {
  const columnUnits = Math.min(104, 520 / Math.ceil(entries.length / 4));
  const drawn = entries.map(([symbol, meaning], i) => {
    const [x, y] = [14 + columnUnits * Math.floor(i / 4), top + 22 * (i % 4)];
    const sample = symbol.startsWith('#')
      ? tag('rect', { x: x - 7, y: y - 6, width: 14, height: 12, fill: symbol, ...pen(inks.land, 0.5) })
      : use(symbol, [x, y + (/\d/.test(symbol) ? 5 : 0)], symbol.startsWith('mountain') ? 0.75 : 1);
    return sample + write(meaning, [x + 14, y + 4], 13.5, 'italic', { 'text-anchor': 'start' });
  });
  return drawn.join('');
}

export function compass([x, y]: Point, northDeg: number): string {
  return tag(
    'g',
    { transform: `translate(${n(x)} ${n(y)})rotate(${northDeg})` },
    use('rose', [0, 0], 1.1),
    write('N', [0, -59], 19, 'capitals'),
  );
}

export function frame(height: number, inks: Inks): string {
  const rule = (out: number, width: number): string =>
    tag('rect', {
      x: -out,
      y: -out,
      width: MAP_WIDTH + 2 * out,
      height: height + 2 * out,
      fill: 'none',
      ...pen(inks.land, width),
    });
  const dashed = { 'stroke-dasharray': 40, 'stroke-linecap': 'butt', 'stroke-linejoin': 'miter' };
  return rule(0, 1) + tag('g', dashed, rule(3, 5)) + rule(6, 0.8) + rule(12, 2);
}

/** The title, under a map that is `height` tall. */
export function cartouche(title: string, height: number, inks: Inks): string {
  const size = Math.min(46, 560 / textWidth(title, 1, { face: 'capitals', tracking: 0.08 }));
  const x = MAP_WIDTH / 2 + 40;
  return (
    write(title, [x, height + 84], size, 'capitals', { 'letter-spacing': 0.08 * size }) +
    tag(
      'g',
      { transform: `translate(${x} ${n(height + 106)})` },
      path('M-170 0H-14M14 0H170', pen(inks.land, 0.8)),
      path('M-8 0 0-4 8 0 0 4Z', { fill: inks.realm }),
    )
  );
}

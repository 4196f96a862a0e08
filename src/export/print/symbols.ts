// The small drawings of printed maps. Each stands on its origin, and is lit from the left.
import { range } from '../../core/arrays.ts';
import { cos, mix, sin, TAU } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import type { Point } from '../../maps/plane.ts';
import { curve, n, path, pen, polygon, polyline, tag } from './svg.ts';

export interface Inks {
  paper: string;
  land: string;
  water: string;
  realm: string;
  /** The fills of rock in light and in shade, and of leaves. */
  rock: string;
  shade: string;
  leaves: string;
  needles: string;
}

export const VARIANTS = 8;

/** About 24 wide and 17 high: a jagged outline, a spur that runs down from the summit, and hatching in its shade. */
function mountain(random: Random, inks: Inks): string {
  const top: Point = [random.between(-2.5, 2.5), random.between(-19, -15)];
  const slope = (foot: Point, jag: number): Point[] =>
    [0, 0.2, 0.36, 0.52, 0.74, 1].map((t, i) => {
      const sway = i === 0 || t === 1 ? 0 : jag;
      return [
        mix(top[0], foot[0], t) + sway * random.between(-0.6, 0.6),
        mix(top[1], foot[1], t * (1.3 - 0.3 * t)) + sway * (i % 2 ? 0.7 : -0.8) * random.next(),
      ];
    });
  const [left, right] = [slope([-13, 0], 1.9), slope([13, 0], 1.9)];
  const spur = slope([random.between(-1, 4), 1.5], 0).map(([x, y], i): Point => [
    x + (i === 0 ? 0 : (i % 2 ? -1 : 1) * random.between(0.5, 1.7)),
    y,
  ]);
  const along = (line: Point[], t: number): Point => {
    const i = Math.min(line.length - 2, Math.floor(t * (line.length - 1)));
    const share = t * (line.length - 1) - i;
    return [mix(line[i][0], line[i + 1][0], share), mix(line[i][1], line[i + 1][1], share)];
  };
  const hatches = range(8).map((i) => {
    const [from, to] = [along(right, 0.1 + 0.1 * i), along(spur, Math.min(1, 0.25 + 0.115 * i))];
    const length = random.between(0.55, 0.9);
    return polyline([from, [mix(from[0], to[0], length), mix(from[1], to[1], length)]]);
  });
  const [ledgeX, ledgeY] = along(left, 0.45);
  return [
    path(polygon([...left.toReversed(), ...right, spur[spur.length - 1]]), { fill: inks.rock }),
    path(polygon([...right, ...spur.toReversed()]), { fill: inks.shade }),
    path(`${hatches.join('')}M${n(ledgeX)} ${n(ledgeY)}l.8 2.4-1.2 2`, pen(inks.land, 0.4)),
    path(polyline(spur.slice(0, -1)), pen(inks.land, 0.6)),
    path(polyline([...left.toReversed(), ...right]), pen(inks.land, 0.95)),
  ].join('');
}

function hill(random: Random, inks: Inks): string {
  const [high, lean] = [random.between(7, 10), random.between(-2, 2)];
  const outline = `M-8 0Q${n(lean - 4)} ${n(-0.6 * high)} ${n(lean)} ${n(-0.6 * high)}T8 0`;
  const hatches = range(3).map(
    (i) => `M${n(lean / 2 + 2 + 1.6 * i)} ${n(-0.5 * high + 1.3 * i)}l-1.3 ${n(2.6 - 0.4 * i)}`,
  );
  return path(outline, { fill: inks.rock, ...pen(inks.land, 0.7) }) + path(hatches.join(''), pen(inks.land, 0.4));
}

function tree(random: Random, inks: Inks): string {
  const lobes = range(7).map((i): Point => [
    3.4 * random.between(0.85, 1.1) * sin((TAU * i) / 7),
    -5.4 - 3.1 * random.between(0.85, 1.1) * cos((TAU * i) / 7),
  ]);
  const crown = `${polyline(lobes.slice(-1))}${lobes.map(([x, y]) => `A1.9 1.9 0 0 1 ${n(x)} ${n(y)}`).join('')}`;
  return (
    path('M0 0V-3', pen(inks.land, 0.8)) +
    path(crown, { fill: inks.leaves, ...pen(inks.land, 0.55) }) +
    path('M.2-3.6Q2.2-3.8 2.4-5.8', pen(inks.land, 0.4))
  );
}

function conifer(random: Random, inks: Inks): string {
  const high = random.between(9.5, 12);
  const side = (way: number): Point[] =>
    [
      [1.7, 0.68],
      [0.8, 0.68],
      [2.6, 0.42],
      [1.3, 0.42],
      [3.4, 0.15],
    ].map(([x, y]) => [way * x, -high * y]);
  return (
    path('M0 0V-2', pen(inks.land, 0.8)) +
    path(polygon([...side(-1).toReversed(), [0, -high], ...side(1)]), { fill: inks.needles, ...pen(inks.land, 0.55) })
  );
}

function palm(random: Random, inks: Inks): string {
  const lean = n(random.between(-1.5, 1.5));
  const fronds = [-4.6, -3, 0.5, 3, 4.6].map(
    (x) =>
      `M${lean} -7q${n(x / 2)} ${n(-4.4 + 0.4 * Math.abs(x))} ${x} ${n(Math.abs(x) - 3.2)}q${n(-x / 2)} -1 ${-x} ${n(3.2 - Math.abs(x))}`,
  );
  return (
    path(`M0 0Q${lean} -3 ${lean} -7`, pen(inks.land, 0.75)) +
    path(fronds.join(''), { fill: inks.leaves, ...pen(inks.land, 0.45) })
  );
}

function dune(random: Random, inks: Inks): string {
  const dots = range(6).map(() => `M${n(random.between(0, 7))} ${n(random.between(-0.5, 2.2))}h.01`);
  return (
    path(
      curve([
        [-8, 0],
        [-3, -1],
        [0, -random.between(2.5, 4)],
        [2, -1.5],
        [7, -1],
      ]),
      pen(inks.land, 0.5),
    ) + path(dots.join(''), pen(inks.land, 0.6))
  );
}

const SCATTERED = {
  mountain,
  hill,
  tree,
  conifer,
  palm,
  dune,
  marsh: (_: Random, inks: Inks): string =>
    path('M-5 0H5M-3 1.8H2.5M0 0V-4M-1.2 0-2.4-3M1.2 0 2.4-3', pen(inks.land, 0.45)),
  tuft: (random: Random, inks: Inks): string =>
    path(`M0 0v${n(-random.between(2, 3))}M-1 0-2-1.8M1 0 2-1.8`, pen(inks.land, 0.4, { 'stroke-opacity': 0.7 })),
};
export type Scattered = keyof typeof SCATTERED;

/** Places are centred on their origin. */
function markers({ land, paper, realm }: Inks): Record<string, string> {
  const wall = { fill: paper, ...pen(land, 0.8) };
  const roof = { fill: realm, ...pen(land, 0.7) };
  const city =
    path('M-7 6V-2h3.6v3H-2.2V-4h4.4v5H3.4V-2H7V6Z', wall) +
    path('M-7.6-2l2.4-4 2.4 4ZM2.8-2l2.4-4 2.4 4ZM-2.9-4 0-8.6 2.9-4Z', roof) +
    path('M-1.2 6V4a1.2 1.2 0 0 1 2.4 0V6Z', { fill: land });
  return {
    city,
    capital: city + path('M0-8.6V-13l4.2 1.2L0-10.6', roof),
    town: path('M-5 4.5V0H1v4.5ZM1 4.5V-2H4.6V4.5Z', wall) + path('M-5.7 0l1.7-2.8H1V0ZM.4-2 2.8-5.8 5.2-2Z', roof),
    village: tag('circle', { r: 2.3, ...wall }) + tag('circle', { r: 0.8, fill: land }),
    ruin: path('M-4.5 4V-2.5l2.4-1.5V4ZM-.6 4V1l2-1V4ZM2.8 4V-1.5L5-.3V4ZM-6 4H6', { ...wall, 'stroke-width': 0.65 }),
    dungeon: path('M-5.5 4.5Q-5-5 0-5T5.5 4.5Z', wall) + path('M-2.4 4.5V1a2.4 2.4 0 0 1 4.8 0V4.5Z', { fill: land }),
    peak: path('M-4 3.5 0-4 4 3.5Z', { fill: land, ...pen(paper, 0.8) }),
  };
}

/** A compass rose of radius 50. */
function rose({ land, paper, realm }: Inks): string {
  const point = (i: number, reach: number, side: number): string => {
    const at = (turns: number, radius: number): Point => [radius * sin(TAU * turns), -radius * cos(TAU * turns)];
    return path(polygon([[0, 0], at(i / 16, reach), at(i / 16 + side / 8, 0.17 * reach)]), {
      fill: side > 0 ? (i % 4 ? realm : land) : paper,
      ...pen(land, 0.6),
    });
  };
  const points = (steps: number[], reach: number): string =>
    steps.flatMap((i) => [-1, 1].map((side) => point(i, reach, side))).join('');
  return [
    tag('circle', { r: 33, fill: paper, 'fill-opacity': 0.6, ...pen(land, 0.8) }),
    tag('circle', {
      r: 30.5,
      fill: 'none',
      ...pen(land, 2.4, { 'stroke-dasharray': '.6 2.394', 'stroke-linecap': 'butt' }),
    }),
    tag('circle', { r: 28, fill: 'none', ...pen(land, 0.5) }),
    points([1, 3, 5, 7, 9, 11, 13, 15], 25),
    points([2, 6, 10, 14], 37),
    points([0, 4, 8, 12], 50),
  ].join('');
}

export function symbolDefs(inks: Inks): string {
  const drawn = Object.entries(SCATTERED).flatMap(([name, draw]) =>
    range(VARIANTS).map((i) => [`${name}${i}`, draw(new Random(i, name), inks)]),
  );
  return [...drawn, ...Object.entries({ ...markers(inks), rose: rose(inks) })]
    .map(([id, drawing]) => tag('g', { id }, drawing))
    .join('');
}

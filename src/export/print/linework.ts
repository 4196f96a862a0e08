// What several styles draw alike.
import { range } from '../../core/arrays.ts';
import { hashToUnit } from '../../core/hash.ts';
import { clamp, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import { type Box, boxRound, type Point, Room } from '../../maps/labels.ts';
import { BIOME_COLOURS } from '../../maps/life-layers.ts';
import { blendColours, cssColour } from '../../maps/palettes.ts';
import type { Route } from '../../sim/atlas/atlas.ts';
import { BIOME, BIOME_IDS, type BiomeId } from '../../sim/life/biomes.ts';
import { type Placer, runsWhere, traced } from './lines.ts';
import type { Wash } from './style.ts';
import { drynessAt, MAP_WIDTH, outlines, type Survey, visibleRuns } from './survey.ts';
import { curve, path, pen, polyline, use } from './svg.ts';
import { type Inks, type Scattered, VARIANTS } from './symbols.ts';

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

/** Blotches and grain, of deviation about 1, for each sample or for those in `only`. */
export function paperGrain(
  { grid: { width, height }, step }: Survey,
  name: string,
  longest: number,
  only?: Int32Array,
): Float32Array {
  // The noise is read on a plane, at one unit for each km.
  const count = only?.length ?? width * height;
  const xyz = new Float32Array(3 * count);
  for (let i = 0; i < count; i++) {
    const at = only ? only[i] : i;
    xyz[3 * i] = (step * (at % width)) / RADIUS_KM;
    xyz[3 * i + 1] = (step * Math.floor(at / width)) / RADIUS_KM;
  }
  return new Noise(1, step).fractal(xyz, { name, longestKm: longest, shortestKm: 3, gain: 0.72 });
}

export function washOf({ grid: { width, height } }: Survey, colourAt: (at: number) => number): Wash {
  const rgb = new Uint8Array(3 * width * height);
  for (let at = 0; at < width * height; at++) {
    const colour = colourAt(at);
    rgb[3 * at] = colour >> 16;
    rgb[3 * at + 1] = colour >> 8;
    rgb[3 * at + 2] = colour;
  }
  return { width, height, rgb };
}

/** From -1 in shadow to 1 in the light, which comes from the north-west. */
export function lightAt({ ground: { heightM }, grid: { width }, step, unitKm }: Survey, at: number, reach = 1): number {
  const land = (other: number): number => Math.max(0, heightM[clamp(other, 0, heightM.length - 1)]);
  const km = reach * step * unitKm;
  const rise =
    ((land(at + reach) - land(at - reach) + land(at + reach * width) - land(at - reach * width)) *
      (1 + 3.2 * Math.sqrt(km))) /
    (2000 * km);
  return rise / (0.35 + Math.abs(rise));
}

const SYMBOLS: Partial<Record<BiomeId, Scattered>> = {
  mountains: 'mountain',
  hills: 'hill',
  forest: 'tree',
  taiga: 'conifer',
  rainforest: 'palm',
  desert: 'dune',
  wetland: 'marsh',
  grassland: 'tuft',
  savanna: 'tuft',
  shrubland: 'tuft',
};
export const symbolFor = (biome: number): Scattered | undefined => SYMBOLS[BIOME_IDS[biome]];

/** The room that each takes, across and in depth, and the share of its ground that it covers. */
const FOOTPRINTS: Record<Scattered, [number, number, number]> = {
  mountain: [8.2, 4.6, 1],
  hill: [8, 5, 1],
  tree: [2.7, 2, 0.6],
  conifer: [2.4, 2.1, 0.6],
  palm: [3.6, 2.8, 0.55],
  dune: [13, 8, 0.6],
  marsh: [7, 5, 1],
  tuft: [12, 10, 0.4],
};

/** Mountains, woods and the like, drawn from the back to the front, and clear of water, rivers and names. */
export function scatterSymbols(survey: Survey, labelled: Room): string {
  const { ground, height, sampleAt, unitKm } = survey;
  const [taken, faces, rivers] = [new Room(), new Room(), new Room()];
  for (const [, line] of survey.rivers.filter(([width]) => width > 0.7))
    for (const i of range(line.length - 1))
      for (const share of [0.17, 0.5, 0.83])
        rivers.take(
          boxRound(
            [line[i][0] + share * (line[i + 1][0] - line[i][0]), line[i][1] + share * (line[i + 1][1] - line[i][1])],
            1.5,
          ),
        );
  const size = 1.3 - 0.6 * smoothstep(0, 22, unitKm);
  const pointOf = (i: number): Point => [MAP_WIDTH * hashToUnit(3 * i), height * hashToUnit(3 * i + 1)];
  const tries = new Int32Array((MAP_WIDTH * height) / (11 * size * size))
    .map((_, i) => i)
    .filter((i) => ground.dryness[sampleAt(pointOf(i))] > 0);
  const groves = paperGrain(
    survey,
    'groves',
    130,
    tries.map((i) => sampleAt(pointOf(i))),
  );
  const spots = Array.from(tries).flatMap((i, nth) => {
    const point = pointOf(i);
    const at = sampleAt(point);
    const kind = ground.biome[at] === BIOME.ice && ground.ruggedM[at] > 220 ? 'mountain' : symbolFor(ground.biome[at]);
    if (
      !kind ||
      (smoothstep(-2.2, 2.2, groves[nth]) >
        FOOTPRINTS[kind][2] * (kind === 'dune' ? 1 : 0.75 + 0.3 * Math.min(1.5, ground.moisture[at])) &&
        FOOTPRINTS[kind][2] < 1)
    )
      return [];
    const scale =
      size *
      (kind === 'mountain' ? 0.55 + 0.85 * smoothstep(500, 5200, ground.heightM[at]) : 1) *
      (0.88 + 0.24 * hashToUnit(3 * i + 2));
    return [
      {
        point,
        kind,
        scale,
        variant: i % VARIANTS,
        rank: kind === 'mountain' ? ground.heightM[at] : kind === 'hill' ? 1 : 0,
      },
    ];
  });
  const drawn: typeof spots = [];
  for (const spot of spots.toSorted((a, b) => b.rank - a.rank)) {
    const {
      point: [x, y],
      kind,
      scale,
    } = spot;
    const [across, deep] = FOOTPRINTS[kind].map((reach) => reach * scale);
    const foot: Box = [x - across, y - deep, x + across, y + deep];
    if (!taken.isFree(foot) || (spot.rank === 0 && !faces.isFree(foot))) continue;
    const [wide, high] = [Math.min(across, 8 * scale), (kind === 'mountain' ? 13 : 7) * scale];
    const isDry = [-1.3 * wide, 0, 1.3 * wide].every((right) => ground.dryness[sampleAt([x + right, y + 1])] > 0);
    if (
      !isDry ||
      !labelled.isFree([x - wide, y - high, x + wide, y]) ||
      !rivers.isFree([x - 0.8 * wide, y - 0.6 * high, x + 0.8 * wide, y])
    )
      continue;
    taken.take(foot);
    // Nothing smaller may seem to grow out of a mountain's face.
    if (kind === 'mountain') faces.take([x - 11 * scale, y - 9 * scale, x + 11 * scale, y + 3 * scale]);
    drawn.push(spot);
  }
  return drawn
    .toSorted((a, b) => a.point[1] - b.point[1])
    .map(({ point, kind, scale, variant }) => use(`${kind}${variant}`, point, scale))
    .join('');
}

const [SHALLOWS, DEEPS] = [0xb2d8df, 0x76a8c6];

/** The flat colours of tiles and polygons. */
export function tileColour(biome: number, heightM: number): number {
  if (biome === BIOME.sea)
    return blendColours(
      SHALLOWS,
      DEEPS,
      Math.round(3 * smoothstep(0, -4500, heightM) + 0.4 * Number(heightM < -200)) / 3,
    );
  return blendColours(BIOME_COLOURS[BIOME_IDS[biome]], 0xfff6dc, 0.18);
}

export function biomeLegend(biomes: Iterable<number>): [string, string][] {
  return [...new Set(biomes)]
    .toSorted((a, b) => a - b)
    .map((biome) => [cssColour(tileColour(biome, -1000)), BIOME_IDS[biome]]);
}

/** The commonest biome round a point, with land and water settled first. */
export function biomeRound({ ground, sampleAt }: Survey, [x, y]: Point, radius: number, leastLand = 0.5): number {
  const votes = range(25).map(
    (i) => ground.biome[sampleAt([x + radius * 0.35 * ((i % 5) - 2), y + radius * 0.35 * (Math.floor(i / 5) - 2)])],
  );
  const dry = votes.filter((biome) => biome > BIOME.lake);
  const side = dry.length > leastLand * votes.length ? dry : votes.filter((biome) => biome <= BIOME.lake);
  const count = (biome: number): number => side.filter((other) => other === biome).length;
  return [...new Set(side)].reduce((most, biome) => (count(biome) > count(most) ? biome : most));
}

// A printed map as layered SVG: a style's drawing, with names, a frame, a title, a legend, a scale bar and a compass.
import { range } from '../../core/arrays.ts';
import { cos, sin, TAU } from '../../core/math.ts';
import { FONTS } from '../../maps/fonts.ts';
import {
  boxRound,
  type Label,
  type Lettering,
  LETTERING,
  type Point,
  pointAlong,
  Room,
  textWidth,
} from '../../maps/labels.ts';
import type { Region } from '../../maps/window.ts';
import type { Feature } from '../../sim/atlas/atlas.ts';
import { BIOME } from '../../sim/life/biomes.ts';
import type { Fields } from '../../world/fields.ts';
import { ISOMETRIC } from './isometric.ts';
import { PAINTED } from './painted.ts';
import { PARCHMENT } from './parchment.ts';
import { isOpenWater, layLabelsAfloat } from './sea-names.ts';
import type { Drawing, PrintStyle, StyleId, Wash } from './style.ts';
import { MAP_WIDTH, type Survey, surveyMap } from './survey.ts';
import { curve, escapeXml, layer, n, path, pen, polyline, tag, use } from './svg.ts';
import { type Inks, symbolDefs } from './symbols.ts';
import { HEX, POLYGONS } from './tiled.ts';

const STYLES: Record<StyleId, PrintStyle> = {
  parchment: PARCHMENT,
  painted: PAINTED,
  hex: HEX,
  isometric: ISOMETRIC,
  polygons: POLYGONS,
};

export interface PrintOrder {
  style: StyleId;
  region?: Region;
  /** Without one it is named after what it shows. */
  title?: string;
  hexKm?: number;
}

/** Its parts, in their order. The fonts follow `head`. */
export interface Page {
  width: number;
  height: number;
  head: string;
  paper: string;
  wash?: Wash;
  tail: string;
}

export const MARGIN = 34;
const FOOT = 128;
const ROSE_UNITS = 72;

const face = (name: Lettering['face']): Record<string, string> => ({
  'font-family': `'${FONTS[name].family}', serif`,
  'font-style': FONTS[name].style,
});
const write = (text: string, [x, y]: Point, size: number, name: Lettering['face'], more = {}): string =>
  tag('text', { x, y, 'font-size': size, ...face(name), ...more }, escapeXml(text));
const markerOf = ({ kind, isCapital }: Feature): string => (isCapital ? 'capital' : kind);

function drawName({ index, size, line }: Label, feature: Feature, inks: Inks): string {
  const { kind, name } = feature;
  const lettering = LETTERING[kind];
  const look = {
    'letter-spacing': lettering.tracking * size,
    fill: inks[lettering.ink],
    'stroke-opacity': isOpenWater(feature) ? 0.22 : 0.85,
  };
  if (line.length === 2)
    return write(name, [(line[0][0] + line[1][0]) / 2, line[0][1] + 0.28 * size], size, lettering.face, look);
  const longer = [pointAlong(line, -size), ...line, pointAlong(line.toReversed(), -size)];
  const onPath = tag(
    'textPath',
    { 'xlink:href': `#line${index}`, startOffset: '50%' },
    tag('tspan', { dy: 0.28 * size }, escapeXml(name)),
  );
  return (
    tag('defs', {}, path(curve(longer), { id: `line${index}` })) +
    tag('text', { 'font-size': size, ...face(lettering.face), ...look }, onPath)
  );
}

/** In the most open water that is near a corner, or failing that in a corner. */
function rosePoint(survey: Survey): Point {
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

function rhumbLines([x, y]: Point, inks: Inks): string {
  const rays = range(32).map((i) =>
    polyline([
      [x, y],
      [x + 3000 * sin((TAU * i) / 32), y + 3000 * cos((TAU * i) / 32)],
    ]),
  );
  return path(rays.join(''), pen(inks.land, 0.4, { 'stroke-opacity': 0.16 }));
}

function scaleBar(unitKm: number, [x, y]: Point, inks: Inks): string {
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

function legend(entries: Drawing['legend'], top: number, inks: Inks): string {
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

/** The landmass with the most places in sight, or the realm if one holds most of them. */
function titleOf(features: Feature[], labels: Label[]): string {
  const homes = labels.flatMap(({ index, marker }) => (marker ? (features[index].parent ?? []) : []));
  const commonest = (list: number[]): [number, number] | undefined =>
    [...new Set(list)]
      .map((home): [number, number] => [home, list.filter((other) => other === home).length])
      .toSorted((a, b) => b[1] - a[1])[0];
  const [realm, landmass] = [commonest(homes), commonest(homes.map((home) => features[home].parent ?? home))];
  return realm && 2 * realm[1] > homes.length
    ? features[realm[0]].name
    : landmass
      ? `The Lands of ${features[landmass[0]].name}`
      : 'Uncharted Parts';
}

export function printPage(fields: Fields, { style: id, region, title, hexKm }: PrintOrder): Page {
  const { samples, inks, draw } = STYLES[id];
  const survey = surveyMap(fields, region, samples);
  const drawing = draw(survey, hexKm);
  const { tilted } = drawing;
  const { features } = fields.atlas;
  const height = tilted?.height ?? survey.height;
  const rose = tilted ? ([MAP_WIDTH - 130, 120] as const) : rosePoint(survey);
  const project = (place: Feature['place']): Point | undefined => {
    const [x, y] = survey.project(place);
    return !tilted ? [x, y] : x > 0 && y > 0 && x < MAP_WIDTH && y < survey.height ? tilted.place([x, y]) : undefined;
  };
  const unitKm = survey.unitKm / (tilted?.scale ?? 1);
  const isSea = drawing.isSea ?? ((point: Point): boolean => survey.ground.biome[survey.sampleAt(point)] === BIOME.sea);
  const view = {
    width: MAP_WIDTH,
    height,
    pixelKm: unitKm * (tilted ? 1.15 : 0.8),
    project,
    reserved: [boxRound(rose, ROSE_UNITS)],
  };
  const labels = layLabelsAfloat(features, view, isSea);
  const labelled = new Room();
  for (const box of [boxRound(rose, 0.7 * ROSE_UNITS), ...labels.flatMap(({ boxes }) => boxes)]) labelled.take(box);
  const marked = labels.flatMap(({ index, marker }) => (marker ? [[markerOf(features[index]), marker] as const] : []));
  const layers = {
    ...(id === 'parchment' && { Bearings: rhumbLines(rose, inks) }),
    ...drawing.layers(labelled),
    Places: marked.map(([symbol, point]) => use(symbol, point)).join(''),
    Names: tag(
      'g',
      { ...pen(inks.paper, 2.6), 'paint-order': 'stroke' },
      ...labels.map((label) => drawName(label, features[label.index], inks)),
      '',
    ),
    Compass: tag(
      'g',
      { transform: `translate(${n(rose[0])} ${n(rose[1])})rotate(${tilted?.northDeg ?? 0})` },
      use('rose', [0, 0], 1.1),
      write('N', [0, -59], 19, 'capitals'),
    ),
  };
  const heading = title?.trim() || (region ? titleOf(features, labels) : 'The Known World');
  const titleSize = Math.min(46, 560 / textWidth(heading, 1, { face: 'capitals', tracking: 0.08 }));
  const frame = (out: number, width: number): string =>
    tag('rect', {
      x: -out,
      y: -out,
      width: MAP_WIDTH + 2 * out,
      height: height + 2 * out,
      fill: 'none',
      ...pen(inks.land, width),
    });
  const isDrawn = (symbol: string): boolean =>
    Object.values(layers).some((inside) => inside.includes(`"#${symbol.replace(/\d$/, '')}`));
  const furniture = [
    frame(0, 1),
    tag('g', { 'stroke-dasharray': 40, 'stroke-linecap': 'butt', 'stroke-linejoin': 'miter' }, frame(3, 5)),
    frame(6, 0.8),
    frame(12, 2),
    write(heading, [MAP_WIDTH / 2 + 40, height + 84], titleSize, 'capitals', { 'letter-spacing': 0.08 * titleSize }),
    tag(
      'g',
      { transform: `translate(${MAP_WIDTH / 2 + 40} ${n(height + 106)})` },
      path('M-170 0H-14M14 0H170', pen(inks.land, 0.8)),
      path('M-8 0 0-4 8 0 0 4Z', { fill: inks.realm }),
    ),
    legend(
      [
        ...[...new Set(marked.map(([symbol]) => symbol))].map((symbol): [string, string] => [symbol, symbol]),
        ...drawing.legend.filter(([symbol]) => symbol.startsWith('#') || isDrawn(symbol)),
      ],
      height + 46,
      inks,
    ),
    scaleBar(unitKm * Math.sqrt(fields.water.areaScale), [MAP_WIDTH - 190, height + 72], inks),
    write(
      drawing.note ?? (tilted ? 'along the edges of the block' : 'at the middle latitude'),
      [MAP_WIDTH - 190, height + 98],
      13.5,
      'italic',
    ),
  ];
  const page = { width: MAP_WIDTH + 2 * MARGIN, height: Math.round(height) + MARGIN + FOOT + 12 };
  // A mat hides what runs over the edge. Clipping each layer takes several times as long to draw.
  // It is a little too tall, because a PNG's height is rounded up.
  const mat = path(
    `M${-MARGIN} ${-MARGIN}h${page.width}v${page.height + 8}h${-page.width}ZM0 0v${height}h${MAP_WIDTH}V0Z`,
    { fill: inks.paper },
  );
  const spaces =
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"';
  return {
    ...page,
    wash: drawing.wash,
    head: `<svg ${spaces} viewBox="${-MARGIN} ${-MARGIN} ${page.width} ${page.height}" width="${page.width}" height="${page.height}" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" fill="${inks.land}" font-family="'${FONTS.roman.family}', serif">\n${tag('title', {}, escapeXml(heading))}\n${tag('defs', {}, symbolDefs(inks))}`,
    paper: tag('rect', { x: -MARGIN, y: -MARGIN, ...page, fill: inks.paper }),
    tail: [
      ...Object.entries(layers).map(([name, inside]) => layer(name, inside)),
      layer('Frame', mat + furniture.join('')),
      '</svg>\n',
    ].join('\n'),
  };
}

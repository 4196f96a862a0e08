// A printed map as layered SVG: a style's drawing, with names, a frame, a title, a legend, a scale bar and a compass.
import { FONTS } from '../../maps/fonts.ts';
import type { Label } from '../../maps/labels.ts';
import { boxRound, type Point, Room } from '../../maps/plane.ts';
import type { Region } from '../../maps/window.ts';
import type { Feature } from '../../sim/atlas/atlas.ts';
import { BIOME } from '../../sim/life/biomes.ts';
import type { Fields } from '../../world/fields.ts';
import { cartouche, compass, frame, legend, rhumbLines, ROSE_UNITS, rosePoint, scaleBar } from './furniture.ts';
import { HEX } from './hex.ts';
import { ISOMETRIC } from './isometric.ts';
import { clearOfLetters, drawNames, write } from './lettering.ts';
import { PAINTED } from './painted.ts';
import { PARCHMENT } from './parchment.ts';
import { POLYGONS } from './polygons.ts';
import { layLabelsAfloat } from './sea-names.ts';
import { MAP_WIDTH } from './sheet.ts';
import type { PrintStyle, StyleId, Wash } from './style.ts';
import { surveyMap } from './survey.ts';
import { type Attributes, escapeXml, path, tag, use } from './svg.ts';
import { symbolDefs } from './symbols.ts';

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

export interface Page {
  width: number;
  height: number;
  /** Of the `svg` element, without its size. */
  attributes: Attributes;
  /** Its title and symbols. */
  head: string;
  paper: string;
  wash?: Wash;
  /** From the bottom up, by name. */
  layers: Record<string, string>;
}

export const MARGIN = 34;
const FOOT = 128;

const NAMESPACES = {
  xmlns: 'http://www.w3.org/2000/svg',
  'xmlns:xlink': 'http://www.w3.org/1999/xlink',
  'xmlns:inkscape': 'http://www.inkscape.org/namespaces/inkscape',
};

const markerOf = ({ kind, isCapital }: Feature): string => (isCapital ? 'capital' : kind);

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
    ...drawing.layers(labelled, clearOfLetters(labels, features)),
    Places: marked.map(([symbol, point]) => use(symbol, point)).join(''),
    Names: drawNames(labels, features, inks),
    Compass: compass(rose, tilted?.northDeg ?? 0),
  };
  const heading = title?.trim() || (region ? titleOf(features, labels) : 'The Known World');
  const isDrawn = (symbol: string): boolean =>
    Object.values(layers).some((inside) => inside.includes(`"#${symbol.replace(/\d$/, '')}`));
  const furniture = [
    frame(height, inks),
    cartouche(heading, height, inks),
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
  return {
    ...page,
    attributes: {
      ...NAMESPACES,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
      'text-anchor': 'middle',
      fill: inks.land,
      'font-family': `'${FONTS.roman.family}', serif`,
    },
    head: tag('title', {}, escapeXml(heading)) + tag('defs', {}, symbolDefs(inks)),
    paper: tag('rect', { x: -MARGIN, y: -MARGIN, ...page, fill: inks.paper }),
    wash: drawing.wash,
    layers: { ...layers, Frame: mat + furniture.join('') },
  };
}

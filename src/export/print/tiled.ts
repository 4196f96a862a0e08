// The two styles that cut the map into cells: numbered hexes for the table, and polygons.
import { Delaunay } from 'd3-delaunay';
import { range, sum } from '../../core/arrays.ts';
import { hashToUnit } from '../../core/hash.ts';
import { InputError } from '../../core/input-error.ts';
import { cos, sin, TAU } from '../../core/math.ts';
import { boxRound, type Point } from '../../maps/labels.ts';
import { blendColours, cssColour } from '../../maps/palettes.ts';
import { BIOME } from '../../sim/life/biomes.ts';
import { type Placer, traced } from './lines.ts';
import { biomeLegend, biomeRound, drawRivers, drawRoutes, lightAt, symbolFor, tileColour } from './linework.ts';
import { OLD_INKS } from './parchment.ts';
import type { PrintStyle } from './style.ts';
import { MAP_WIDTH, type Survey } from './survey.ts';
import { path, pen, polygon, polyline, tag, use } from './svg.ts';
import { VARIANTS } from './symbols.ts';

export const BRIGHT_INKS = {
  ...OLD_INKS,
  paper: '#f8f4e8',
  land: '#2b2620',
  water: '#17456b',
  rock: '#e9e0cf',
  shade: '#9c8d7c',
  leaves: '#6fa356',
  needles: '#4d8063',
};
export const RIVER_BLUE = '#3f7fb5';

interface Tile {
  centre: Point;
  corners: Point[];
  biome: number;
  realm: number;
}

/** A tile that holds a town is land if any of it is. */
function tileAt(survey: Survey, centre: Point, corners: Point[], radius: number): Tile {
  return {
    centre,
    corners,
    biome: biomeRound(survey, centre, radius, survey.towns.isFree(boxRound(centre, 0.8 * radius)) ? 0.5 : 0),
    realm: survey.ground.realm[survey.sampleAt(centre)],
  };
}

/** The sides between two tiles for which `parts` holds. */
function sidesWhere(tiles: Tile[], parts: (a: Tile, b: Tile) => boolean): string {
  const owners = new Map<string, Tile>();
  const sides = tiles.flatMap((tile) =>
    tile.corners.map((from, i) => {
      const to = tile.corners[(i + 1) % tile.corners.length];
      const key = [0, 1].map((axis) => Math.round(2 * (from[axis] + to[axis]) + 0.123)).join();
      const other = owners.get(key);
      owners.set(key, tile);
      return other && parts(tile, other) ? polyline([from, to]) : '';
    }),
  );
  return sides.join('');
}

function seaOf(tiles: Tile[]): (point: Point) => boolean {
  const centres = new Delaunay(Float64Array.from(tiles.flatMap(({ centre }) => centre)));
  let last = 0;
  return ([x, y]) => tiles[(last = centres.find(x, y, last))].biome === BIOME.sea;
}

function tileLayers(
  survey: Survey,
  clear: Placer,
  tiles: Tile[],
  colourOf: (tile: Tile) => number,
  edge: number,
  terrain?: string,
): Record<string, string> {
  const isDry = ({ biome }: Tile): boolean => biome > BIOME.lake;
  const fill = (some: Tile[]): string =>
    some
      .map((tile) =>
        path(polygon(tile.corners), {
          fill: cssColour(colourOf(tile)),
          ...pen(cssColour(blendColours(colourOf(tile), 0x20242c, edge)), 0.5),
        }),
      )
      .join('');
  return {
    Land: fill(tiles.filter(isDry)),
    ...(terrain && { Terrain: terrain }),
    Rivers: drawRivers(survey.rivers, RIVER_BLUE, 1.3, (line) => clear(traced(line, 3))),
    Water: fill(tiles.filter((tile) => !isDry(tile))),
    Borders: path(
      sidesWhere(tiles, (a, b) => isDry(a) && isDry(b) && a.realm !== b.realm),
      pen(BRIGHT_INKS.realm, 1.8, { 'stroke-opacity': 0.75 }),
    ),
    Coast: path(
      sidesWhere(tiles, (a, b) => isDry(a) !== isDry(b)),
      pen(BRIGHT_INKS.land, 1.4),
    ),
    Roads: drawRoutes(survey, BRIGHT_INKS, clear),
  };
}

const [FEWEST_HEXES, USUAL_HEXES, MOST_HEXES] = [3, 44, 200];
const ROOT_3 = Math.sqrt(3);

export const HEX: PrintStyle = {
  samples: 800,
  inks: BRIGHT_INKS,
  draw(survey, askedKm) {
    const { unitKm, height, ground, sampleAt } = survey;
    const scale = Math.sqrt(survey.fields.water.areaScale);
    const hexKm = askedKm ?? Number(((unitKm * scale * MAP_WIDTH * ROOT_3) / 1.5 / USUAL_HEXES).toPrecision(1));
    const radius = hexKm / scale / unitKm / ROOT_3;
    const [columns, rows] = [Math.ceil(MAP_WIDTH / (1.5 * radius) + 0.5), Math.ceil(height / (ROOT_3 * radius) + 1)];
    if (columns > MOST_HEXES || columns < FEWEST_HEXES)
      throw new InputError(
        `hexes of ${hexKm} km would be ${columns} across this map; it takes ${FEWEST_HEXES} to ${MOST_HEXES}`,
      );
    const tiles = range(columns * rows).map((i) => {
      const [column, row] = [Math.floor(i / rows), i % rows];
      const [x, y] = [radius * (1.5 * column + 0.5), ROOT_3 * radius * (row + (column % 2 ? 0 : 0.5))];
      return tileAt(
        survey,
        [x, y],
        range(6).map((corner) => [x + radius * cos((TAU * corner) / 6), y + radius * sin((TAU * corner) / 6)]),
        radius,
      );
    });
    const digits = (value: number): string => String(value + 1).padStart(Math.max(columns, rows) > 99 ? 3 : 2, '0');
    const glyphs = ({ centre: [x, y], biome }: Tile, i: number): string[] => {
      const kind = symbolFor(biome);
      const spots =
        kind === 'mountain'
          ? [[0, 0.45]]
          : kind === 'hill' || kind === 'dune' || kind === 'marsh'
            ? [
                [-0.15, 0.1],
                [0.15, 0.45],
              ]
            : [
                [0, 0.1],
                [-0.32, 0.42],
                [0.32, 0.42],
              ];
      return kind
        ? spots.map(([right, down], j) =>
            use(
              `${kind}${(i + j) % VARIANTS}`,
              [x + right * radius, y + down * radius],
              radius / (kind === 'mountain' ? 18 : 22),
            ),
          )
        : [];
    };
    return {
      layers: (labelled, clear) => ({
        ...tileLayers(
          survey,
          clear,
          tiles,
          ({ biome, centre }) =>
            blendColours(
              tileColour(biome, ground.heightM[sampleAt(centre)]),
              0xffffff,
              biome === BIOME.mountains ? 0.35 : 0.15,
            ),
          0.4,
          tiles
            .flatMap((tile, i) =>
              labelled.isFree(boxRound([tile.centre[0], tile.centre[1] + 0.15 * radius], 0.22 * radius))
                ? glyphs(tile, i)
                : [],
            )
            .join(''),
        ),
        Numbers: tag(
          'g',
          { 'font-size': 0.38 * radius, 'text-anchor': 'middle', fill: BRIGHT_INKS.land, 'fill-opacity': 0.75 },
          ...tiles.map(({ centre: [x, y] }, i) =>
            labelled.isFree([x - 0.3 * radius, y - 0.7 * radius, x + 0.3 * radius, y - 0.6 * radius])
              ? tag('text', { x, y: y - 0.56 * radius }, digits(Math.floor(i / rows)) + digits(i % rows))
              : '',
          ),
        ),
      }),
      legend: biomeLegend(tiles.map(({ biome }) => biome)),
      isSea: seaOf(tiles),
      note: `One hex is ${hexKm.toLocaleString('en')} km across`,
    };
  },
};

const POLYGON_UNITS = 13;
const RELAXATIONS = 2;

export const POLYGONS: PrintStyle = {
  samples: 800,
  inks: BRIGHT_INKS,
  draw(survey) {
    const { height, ground, sampleAt } = survey;
    const across = Math.round(MAP_WIDTH / POLYGON_UNITS);
    let centres = range(across * Math.ceil(height / POLYGON_UNITS)).map((i): Point => [
      (MAP_WIDTH / across) * ((i % across) + 1.6 * hashToUnit(2 * i) - 0.3),
      POLYGON_UNITS * (Math.floor(i / across) + 1.6 * hashToUnit(2 * i + 1) - 0.3),
    ]);
    const cellsOf = (points: Point[]): Point[][] =>
      Array.from(
        new Delaunay(Float64Array.from(points.flat())).voronoi([-9, -9, MAP_WIDTH + 9, height + 9]).cellPolygons(),
        (ring) => ring.slice(1),
      );
    const middleOf = (ring: Point[]): Point => [
      sum(ring.map(([x]) => x)) / ring.length,
      sum(ring.map(([, y]) => y)) / ring.length,
    ];
    for (let round = 0; round < RELAXATIONS; round++) centres = cellsOf(centres).map(middleOf);
    const tiles = cellsOf(centres).map((ring) => tileAt(survey, middleOf(ring), ring, POLYGON_UNITS / 2));
    const colourOf = ({ biome, centre }: Tile): number => {
      const at = sampleAt(centre);
      const light = (biome > BIOME.lake ? lightAt(survey, at, 3) : 0) + 0.14 * (hashToUnit(at) - 0.5);
      const snowy = blendColours(
        tileColour(biome, ground.heightM[at]),
        0xffffff,
        biome === BIOME.mountains ? Math.min(0.9, Math.max(0, ground.heightM[at] - 2500) / 2500) : 0,
      );
      return blendColours(snowy, light < 0 ? 0x252a48 : 0xfffbe8, 0.5 * Math.abs(light));
    };
    return {
      layers: (_, clear) => tileLayers(survey, clear, tiles, colourOf, 0.22),
      isSea: seaOf(tiles),
      legend: biomeLegend(tiles.map(({ biome }) => biome)),
    };
  },
};

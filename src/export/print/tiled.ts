// The layers of a map that is cut into cells.
import { Delaunay } from 'd3-delaunay';
import { blendColours, cssColour } from '../../maps/palettes.ts';
import { boxRound, type Point } from '../../maps/plane.ts';
import { BIOME } from '../../sim/life/biomes.ts';
import { type Placer, traced } from './lines.ts';
import { drawRivers, drawRoutes } from './linework.ts';
import { OLD_INKS } from './parchment.ts';
import type { Survey } from './survey.ts';
import { path, pen, polygon, polyline } from './svg.ts';
import { biomeRound } from './tile-colours.ts';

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

export interface Tile {
  centre: Point;
  corners: Point[];
  biome: number;
  realm: number;
}

/** A tile that holds a town is land if any of it is. */
export function tileAt(survey: Survey, centre: Point, corners: Point[], radius: number): Tile {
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

export function seaOf(tiles: Tile[]): (point: Point) => boolean {
  const centres = new Delaunay(Float64Array.from(tiles.flatMap(({ centre }) => centre)));
  let last = 0;
  return ([x, y]) => tiles[(last = centres.find(x, y, last))].biome === BIOME.sea;
}

export function tileLayers(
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

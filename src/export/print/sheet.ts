// How a region lies on the paper.
import type { Region } from '../../maps/window.ts';
import { checkedRegion, type MapGrid, mapGrid } from '../map-grid.ts';

/** The map's width in its own units, in which type and lines are sized. */
export const MAP_WIDTH = 1600;
const HIGHEST_MERCATOR_DEG = 76;
const PLANET: Region = { westDeg: -180, southDeg: -84, eastDeg: 180, northDeg: 84 };

export function printGrid(asked: Region | undefined, width: number): MapGrid {
  const region = checkedRegion(asked ?? PLANET);
  // Mercator keeps the shapes of a region true.
  const isTrue =
    Math.max(region.northDeg, -region.southDeg) <= HIGHEST_MERCATOR_DEG && region.eastDeg - region.westDeg < 350;
  return mapGrid({ width, region, projection: isTrue ? 'mercator' : 'equirectangular' });
}

// The screen's picture of the planet is a quadtree of longitude and latitude tiles.
import { cos, RADIANS_PER_DEGREE } from '../core/math.ts';
import type { Fields } from '../world/fields.ts';
import type { Layer } from './layer.ts';
import { paintWindow } from './paint.ts';
import type { Style } from './style.ts';
import type { MapWindow } from './window.ts';

/** Neighbouring tiles share their edge pixels, so they meet without a seam. */
export const TILE_PIXELS = 193;
export const TILE_VERTICES = 65;

export interface TileBounds {
  westDeg: number;
  northDeg: number;
  widthDeg: number;
  heightDeg: number;
}

export interface Tile {
  rgba: Uint8ClampedArray;
  plate: Uint8Array;
  /** A coarser grid of heights, to shape the globe with. The sea is at 0. */
  vertexM: Float32Array;
}

export const ROOT_TILES: readonly TileBounds[] = [90, 0].flatMap((northDeg) =>
  [-180, -90, 0, 90].map((westDeg) => ({ westDeg, northDeg, widthDeg: 90, heightDeg: 90 })),
);

/** Near the poles a tile is narrow already, so it splits only from north to south. */
export function childrenOf({ westDeg, northDeg, widthDeg, heightDeg }: TileBounds): TileBounds[] {
  const half = heightDeg / 2;
  return [northDeg, northDeg - half].flatMap((north) => {
    const widest = cos(Math.min(Math.abs(north), Math.abs(north - half)) * RADIANS_PER_DEGREE);
    const offsets = widthDeg * widest > 1.2 * half ? [0, widthDeg / 2] : [0];
    return offsets.map((offset) => ({
      westDeg: westDeg + offset,
      northDeg: north,
      widthDeg: widthDeg / offsets.length,
      heightDeg: half,
    }));
  });
}

/** A square grid of points from one edge of the tile to the other. */
export function gridOver({ westDeg, northDeg, widthDeg, heightDeg }: TileBounds, size: number): MapWindow {
  return {
    westDeg,
    northDeg,
    lonStepDeg: widthDeg / (size - 1),
    latStepDeg: heightDeg / (size - 1),
    width: size,
    height: size,
  };
}

export function paintTile(fields: Fields, layer: Layer, style: Style, bounds: TileBounds): Tile {
  const { rgba, plates, elevationM } = paintWindow(fields, layer, gridOver(bounds, TILE_PIXELS), style);
  const rowStart = (row: number): number => (row + 1) * (TILE_PIXELS + 2) + 1;
  const plate = new Uint8Array(TILE_PIXELS * TILE_PIXELS);
  for (let row = 0; row < TILE_PIXELS; row++) {
    if (plates) plate.set(plates.label.subarray(rowStart(row), rowStart(row) + TILE_PIXELS), row * TILE_PIXELS);
  }
  const stride = (TILE_PIXELS - 1) / (TILE_VERTICES - 1);
  const vertexM = new Float32Array(TILE_VERTICES * TILE_VERTICES);
  for (let row = 0, vertex = 0; row < TILE_PIXELS; row += stride)
    for (let at = rowStart(row); at < rowStart(row) + TILE_PIXELS; at += stride)
      vertexM[vertex++] = Math.max(0, elevationM[at]);
  return { rgba, plate, vertexM };
}

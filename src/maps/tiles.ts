// The screen's picture of the planet is a quadtree of longitude and latitude tiles.
import { cos, RADIANS_PER_DEGREE } from '../core/math.ts';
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

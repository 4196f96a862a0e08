import type { Camera } from 'three';
import type { LonLat } from '../core/vector.ts';
import { gapBetween } from '../maps/plane.ts';
import type { Sheet } from '../maps/projections.ts';
import type { TileBounds } from '../maps/tiles.ts';

/** In CSS pixels from the top left of the view. */
export type ScreenPoint = readonly [x: number, y: number];

export interface Pose {
  /** The place in the middle of the view. */
  lonDeg: number;
  latDeg: number;
  /** 1 fits the whole planet in the view. */
  zoom: number;
  /** On the globe: from straight down toward the horizon, and the compass bearing that the eye faces. */
  tiltDeg: number;
  headingDeg: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The ground that the globe is shaped by. */
export interface Terrain {
  /** From tiles at most `depth` levels down. */
  heightM(place: LonLat, depth?: number): number;
  /** How many times taller than usual it stands. */
  relief: number;
}

/** How the planet lies on the screen in one frame. */
export interface Lens {
  /** Set for a flat map. Its `key` changes whenever tiles must be projected anew. */
  sheet?: Sheet & { key: string };
  size: Size;
  /** The pose that was asked for, brought within what this projection allows. */
  pose: Pose;
  camera: Camera;
  /** How many times its true height the globe's ground stands. */
  exaggeration: number;
  /** Degrees of latitude that one pixel spans at the centre. */
  degreesPerPixel: number;
  /** The ground from side to side of a pixel there. */
  pixelKm: number;
  /** The pose after the ground in the middle has been dragged this far. */
  dragged(by: ScreenPoint): Partial<Pose>;
  toScreen(place: LonLat): ScreenPoint | undefined;
  toPlace(point: ScreenPoint): LonLat | undefined;
  /** The ground that a pixel covers where the tile is nearest, or nothing if it is out of sight. */
  pixelKmOn(bounds: TileBounds): number | undefined;
}

export type LensMaker = (wanted: Pose, size: Size, terrain: Terrain) => Lens;

/** The closest view. */
export const FINEST_PIXEL_KM = 0.11;

/** Infinite if either is out of sight. */
export function gapPx(a?: ScreenPoint, b?: ScreenPoint): number {
  return a && b ? gapBetween(a, b) : Infinity;
}

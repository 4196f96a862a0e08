import type { Camera } from 'three';
import type { LonLat } from '../core/vector.ts';
import type { TileBounds } from '../maps/tiles.ts';

export type ProjectionId = 'globe' | 'map';
/** In CSS pixels from the top left of the view. */
export type ScreenPoint = readonly [x: number, y: number];

export interface Pose {
  lonDeg: number;
  latDeg: number;
  /** 1 fits the whole planet in the view. */
  zoom: number;
}

export interface Size {
  width: number;
  height: number;
}

/** How the planet lies on the screen in one frame. */
export interface Lens {
  projection: ProjectionId;
  size: Size;
  /** The pose that was asked for, brought within what this projection allows. */
  pose: Pose;
  camera: Camera;
  /** Degrees east and north that one pixel spans at the centre. */
  degreesPerPixel: readonly [east: number, north: number];
  toScreen(place: LonLat): ScreenPoint | undefined;
  toPlace(point: ScreenPoint): LonLat | undefined;
  /** The ground that a pixel covers where the tile is nearest, or nothing if it is out of sight. */
  pixelKmOn(bounds: TileBounds): number | undefined;
}

/** The closest view. */
export const FINEST_PIXEL_KM = 1;

import { cos, RADIANS_PER_DEGREE, sin } from '../core/math.ts';
import { scratch } from '../core/scratch.ts';
import { type LonLat, RADIUS_KM } from '../core/vector.ts';

/** A grid of longitudes and latitudes, by the centre of its top left pixel and the steps between pixels. */
export interface MapWindow {
  westDeg: number;
  northDeg: number;
  lonStepDeg: number;
  latStepDeg: number;
  width: number;
  height: number;
}

/** East may pass 180°. */
export interface Region {
  westDeg: number;
  southDeg: number;
  eastDeg: number;
  northDeg: number;
}

/** Rows of points on the unit sphere, about `pixelKm` apart. */
export interface Raster {
  xyz: Float32Array;
  width: number;
  height: number;
  pixelKm: number;
  /** Then all the steps of a row are alike. */
  isLonLat?: boolean;
}

export const KM_PER_DEGREE = RADIUS_KM * RADIANS_PER_DEGREE;

export function pixelKmOf(window: MapWindow): number {
  return window.latStepDeg * KM_PER_DEGREE;
}

/** Some rows of a map of the whole planet that is `width` pixels wide. */
export function worldRows(width: number, firstRow: number, height: number): MapWindow {
  const step = 360 / width;
  return {
    westDeg: -180 + step / 2,
    northDeg: 90 - (firstRow + 0.5) * step,
    lonStepDeg: step,
    latStepDeg: step,
    width,
    height,
  };
}

/** One more pixel on every side, for slopes. */
export function withMargin({ westDeg, northDeg, lonStepDeg, latStepDeg, width, height }: MapWindow): MapWindow {
  return {
    westDeg: westDeg - lonStepDeg,
    northDeg: northDeg + latStepDeg,
    lonStepDeg,
    latStepDeg,
    width: width + 2,
    height: height + 2,
  };
}

export function pointsOf({ westDeg, northDeg, lonStepDeg, latStepDeg, width, height }: MapWindow): Float32Array {
  const lons = Float64Array.from(
    { length: width },
    (_, column) => (westDeg + column * lonStepDeg) * RADIANS_PER_DEGREE,
  );
  const [cosines, sines] = [lons.map(cos), lons.map(sin)];
  const xyz = scratch(Float32Array, 3 * width * height);
  for (let row = 0, at = 0; row < height; row++) {
    const lat = (northDeg - row * latStepDeg) * RADIANS_PER_DEGREE;
    const ring = cos(lat);
    const z = sin(lat);
    for (let column = 0; column < width; column++, at += 3) {
      xyz[at] = ring * cosines[column];
      xyz[at + 1] = ring * sines[column];
      xyz[at + 2] = z;
    }
  }
  return xyz;
}

/**
 * It reaches `halfDeg` north and south, maybe past a pole, and on the ground is `aspect` times as wide as it is tall.
 */
export function regionAround([lonDeg, latDeg]: LonLat, halfDeg: number, aspect = 1): Region {
  const acrossDeg = Math.min(90, (aspect * halfDeg) / Math.abs(cos(latDeg * RADIANS_PER_DEGREE)));
  return {
    westDeg: lonDeg - acrossDeg,
    southDeg: latDeg - halfDeg,
    eastDeg: lonDeg + acrossDeg,
    northDeg: latDeg + halfDeg,
  };
}

// GeoJSON geometry as RFC 7946 wants it: within ±180°, cut there, and with outer rings anticlockwise.
import { contours } from 'd3-contour';
import { mix } from '../core/math.ts';
import type { LonLat } from '../core/vector.ts';

export type Ring = LonLat[];
export type Geometry =
  | { type: 'Point'; coordinates: LonLat }
  | { type: 'LineString'; coordinates: Ring }
  | { type: 'MultiLineString' | 'Polygon'; coordinates: Ring[] }
  | { type: 'MultiPolygon'; coordinates: Ring[][] };

export interface Feature {
  type: 'Feature';
  properties: Record<string, unknown>;
  geometry: Geometry;
}

/** To about 10 cm, and without a point that repeats the one before. */
export function tidy(points: Ring): Ring {
  const rounded = points.map(([lon, lat]): LonLat => [Math.round(lon * 1e6) / 1e6, Math.round(lat * 1e6) / 1e6]);
  return rounded.filter(([lon, lat], i) => i === 0 || lon !== rounded[i - 1][0] || lat !== rounded[i - 1][1]);
}

export function lineFeatures(points: Ring, properties: Feature['properties']): Feature[] {
  const parts: Ring[] = [[points[0]]];
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    if (Math.abs(to[0] - from[0]) > 180) {
      const edge = 180 * Math.sign(from[0]);
      const lat = mix(from[1], to[1], (edge - from[0]) / (to[0] + 2 * edge - from[0] || 1));
      parts[parts.length - 1].push([edge, lat]);
      parts.push([[-edge, lat]]);
    }
    parts[parts.length - 1].push(to);
  }
  const lines = parts.map(tidy).filter((line) => line.length > 1);
  const geometry: Geometry =
    lines.length === 1
      ? { type: 'LineString', coordinates: lines[0] }
      : { type: 'MultiLineString', coordinates: lines };
  return lines.length === 0 ? [] : [{ type: 'Feature', properties, geometry }];
}

export function polygonFeatures(polygons: Ring[][], properties: Feature['properties']): Feature[] {
  const geometry: Geometry =
    polygons.length === 1
      ? { type: 'Polygon', coordinates: polygons[0] }
      : { type: 'MultiPolygon', coordinates: polygons };
  return polygons.length === 0 ? [] : [{ type: 'Feature', properties, geometry }];
}

function isAnticlockwise(ring: Ring): boolean {
  const [lon, lat] = ring[0];
  let area = 0;
  for (let i = 1; i < ring.length; i++)
    area += (ring[i - 1][0] - lon) * (ring[i][1] - lat) - (ring[i][0] - lon) * (ring[i - 1][1] - lat);
  return area > 0;
}

/** A raster of longitudes and latitudes, by its outer edges. */
export interface LonLatRaster {
  westDeg: number;
  northDeg: number;
  lonStepDeg: number;
  latStepDeg: number;
  width: number;
  height: number;
}

/** The polygons in which `values` are above 0. No value should be very near 0, or rings would touch. */
export function outline(
  values: Float32Array,
  { westDeg, northDeg, lonStepDeg, latStepDeg, width, height }: LonLatRaster,
): Ring[][] {
  const { coordinates } = contours()
    .size([width, height])
    .contour(values as unknown as number[], 0);
  return coordinates.map((polygon) =>
    polygon.map((pixels, index) => {
      const ring = tidy(pixels.map(([x, y]) => [westDeg + x * lonStepDeg, northDeg - y * latStepDeg]));
      return isAnticlockwise(ring) === (index === 0) ? ring : ring.toReversed();
    }),
  );
}

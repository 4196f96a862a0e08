// Outlines on the surface, traced on a raster of their own.
import { clamp, cos, RADIANS_PER_DEGREE } from '../core/math.ts';
import { withScratch } from '../core/scratch.ts';
import { type LonLat, wrapLongitude } from '../core/vector.ts';
import { KM_PER_DEGREE, pointsOf, type Region } from '../maps/window.ts';
import { sampleSurface } from '../sim/surface/surface.ts';
import type { Fields } from '../world/fields.ts';
import { blocksOf, paste } from './blocks.ts';
import { type LonLatRaster, outline, type Ring } from './geometry.ts';
import { WHOLE_PLANET } from './map-grid.ts';

const WIDEST_TRACING = 8192;

/** Keeps an outline this share of a pixel away from the pixels' centres, at least. */
const CLEARANCE = 0.02;

export type Measure = (xyz: Float32Array, pixelKm: number) => Float32Array;

/** Outlines where `measure` is above 0, on each side of 180° by itself. `typical` is a usual size of the measure. */
function trace(
  region: Region,
  stepDeg: number,
  ring: number,
  typical: number,
  measure: Measure,
): [LonLatRaster, Ring[][]][] {
  const sides = [
    [region.westDeg, Math.min(180, region.eastDeg)],
    [-180, region.eastDeg - 360],
  ].filter(([west, east]) => east > west);
  return sides.map(([westDeg, eastDeg]) => {
    const [width, height] = [((eastDeg - westDeg) * ring) / stepDeg, (region.northDeg - region.southDeg) / stepDeg].map(
      (size) => Math.max(2, Math.round(size)),
    );
    const [lonStepDeg, latStepDeg] = [(eastDeg - westDeg) / width, (region.northDeg - region.southDeg) / height];
    const raster = { westDeg, northDeg: region.northDeg, lonStepDeg, latStepDeg, width, height };
    const values = new Float32Array(width * height);
    for (const block of blocksOf(width, height)) {
      const corner = {
        westDeg: westDeg + (block.left + 0.5) * lonStepDeg,
        northDeg: region.northDeg - (block.top + 0.5) * latStepDeg,
      };
      withScratch(() => {
        const measured = measure(pointsOf({ ...raster, ...block, ...corner }), stepDeg * KM_PER_DEGREE);
        for (let i = 0; i < measured.length; i++)
          measured[i] = (measured[i] > 0 ? 1 : -1) * clamp(Math.abs(measured[i]) / typical, CLEARANCE, 1);
        paste(values, width, 0, block, measured);
      });
    }
    return [raster, outline(values, raster)];
  });
}

export function traceLand(fields: Fields, region: Region, width: number): [LonLatRaster, Ring[][]][] {
  const spanDeg = Math.max(region.eastDeg - region.westDeg, 2 * (region.northDeg - region.southDeg));
  const stepDeg = Math.max((region.eastDeg - region.westDeg) / width, spanDeg / WIDEST_TRACING);
  return trace(region, stepDeg, 1, 400 * stepDeg, (xyz, pixelKm) => sampleSurface(fields, xyz, pixelKm).elevationM);
}

/** The stretches of a ring that do not run along the raster's edge. */
export function offEdges(
  ring: Ring,
  { westDeg, northDeg, lonStepDeg, latStepDeg, width, height }: LonLatRaster,
): Ring[] {
  const isEdge = ([lon, lat]: LonLat): boolean =>
    Math.abs((lon - westDeg) / lonStepDeg - width / 2) > width / 2 - 0.01 ||
    Math.abs((northDeg - lat) / latStepDeg - height / 2) > height / 2 - 0.01;
  const lines: Ring[] = [[]];
  for (const [i, point] of ring.entries()) {
    if (i > 0 && isEdge(point) && isEdge(ring[i - 1])) lines.push([]);
    lines[lines.length - 1].push(point);
  }
  return lines.filter((line) => line.length > 1);
}

function regionRound(places: LonLat[], marginDeg: number): Region {
  const [lats, eastward] = [places.map(([, lat]) => lat), places.map(([lon]) => wrapLongitude(lon - places[0][0]))];
  const extreme = (values: number[], side: number): number =>
    values.reduce((best, value) => (side * value > side * best ? value : best));
  const [southDeg, northDeg] = [
    Math.max(-90, extreme(lats, -1) - marginDeg),
    Math.min(90, extreme(lats, 1) + marginDeg),
  ];
  const besideDeg = marginDeg / (cos(Math.max(-southDeg, northDeg) * RADIANS_PER_DEGREE) + 1e-6);
  const [west, east] = [extreme(eastward, -1) - besideDeg, extreme(eastward, 1) + besideDeg];
  if (east - west > 180) return { ...WHOLE_PLANET, southDeg, northDeg };
  const westDeg = wrapLongitude(places[0][0] + west);
  return { westDeg, southDeg, eastDeg: westDeg + east - west, northDeg };
}

/** Traces the neighbourhood of some cells, at most `pixels` across. */
export function traceRound(
  fields: Fields,
  places: LonLat[],
  pixels: number,
  typical: number,
  measure: Measure,
): Ring[][] {
  const { spacingKm } = fields.mesh;
  const region = regionRound(places, (1.7 * spacingKm) / KM_PER_DEGREE);
  const ring = cos(((region.southDeg + region.northDeg) / 2) * RADIANS_PER_DEGREE);
  const spanDeg = Math.max(region.northDeg - region.southDeg, ring * (region.eastDeg - region.westDeg));
  const stepDeg = Math.max(spanDeg / pixels, spacingKm / 25 / KM_PER_DEGREE);
  return trace(region, stepDeg, ring, typical, measure).flatMap(([, polygons]) => polygons);
}

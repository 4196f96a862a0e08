// Small pictures of what an export will hold.
import { indicesBetween } from '../core/arrays.ts';
import { clamp } from '../core/math.ts';
import { dotAt, fromLonLat, type LonLat, toLonLat, vectorAt } from '../core/vector.ts';
import { blendColours, writeColour } from '../maps/palettes.ts';
import type { Fields } from '../world/fields.ts';
import { blocksOf, paste } from './blocks.ts';
import { groundRange, type GroundRange } from './landscape-files.ts';
import { landscapeGround } from './landscape-ground.ts';
import type { LandscapePlan } from './landscape-plan.ts';
import { mapGrid } from './map-grid.ts';
import { formatOf, type MapOrder, mapPixels } from './map-pixels.ts';
import { PIXEL_FORMATS } from './png.ts';

export interface Thumbnail {
  width: number;
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

const LONGEST_SIDE = 380;

/** Data is shown in its scale's colours. */
export function previewMap(fields: Fields, full: MapOrder): Thumbnail {
  const tallness = mapGrid(full).height / full.width;
  const style = full.key
    ? { ...full.style, plates: false, cells: false, contours: false, rivers: false, relief: 0 }
    : full.style;
  const order = {
    ...full,
    key: undefined,
    style,
    width: Math.max(16, 2 * Math.round(LONGEST_SIDE / 2 / Math.max(1, tallness))),
  };
  const { width, height } = mapGrid(order);
  const size = PIXEL_FORMATS[formatOf(order)].bytesPerPixel;
  const bytes = new Uint8Array(size * width * height);
  for (const block of blocksOf(width, height)) paste(bytes, width, 0, block, mapPixels(fields, order, block));
  const rgba = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++)
    rgba.set(bytes.subarray(size * pixel, size * (pixel + 1)), 4 * pixel);
  return { width, rgba };
}

const [GRASS, ROCK, SAND, WATER, SHADE] = [0x7d9b58, 0x8d857c, 0xd8c695, 0x2f6c9e, 0x141c33];

/** The window's paint layers, lit from the north-west, with the range of the ground at that spacing. */
export function previewLandscape(fields: Fields, plan: LandscapePlan): Thumbnail & GroundRange {
  const skip = Math.max(1, Math.max(plan.width, plan.height) / LONGEST_SIDE);
  const [width, height] = [plan.width, plan.height].map((vertices) => Math.max(2, Math.ceil(vertices / skip)));
  const quadM = (skip * plan.quadCm) / 100;
  const coarse = {
    ...plan,
    quadCm: 100 * quadM,
    sampleM: Math.max(plan.sampleM, quadM),
    lonStepDeg: skip * plan.lonStepDeg,
    latStepDeg: skip * plan.latStepDeg,
  };
  const { heightM, rock, sand } = landscapeGround(fields, coarse, { left: 0, top: 0, width, height });
  const rgba = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < heightM.length; at++) {
    const [west, north] = [at % width > 0 ? at - 1 : at, at >= width ? at - width : at];
    const light = (2 * heightM[at] - heightM[west] - heightM[north]) / quadM;
    const paint = blendColours(blendColours(GRASS, SAND, sand[at] / Math.max(1, 255 - rock[at])), ROCK, rock[at] / 255);
    const lit = blendColours(
      paint,
      light > 0 ? 0xffffff : SHADE,
      clamp((0.7 * Math.abs(light)) / (Math.abs(light) + (light > 0 ? 1 : 0.35)), 0, 1),
    );
    writeColour(rgba, at, heightM[at] > 0 ? lit : blendColours(lit, WATER, 0.8));
  }
  return { width, rgba, ...groundRange(plan, heightM) };
}

const HILLS_M = 700;

/** Where a landscape is first put. */
export function nearestHills({ mesh, elevationM }: Pick<Fields, 'mesh' | 'elevationM'>, place: LonLat): LonLat {
  const point = fromLonLat(place);
  const hills = indicesBetween(elevationM, HILLS_M);
  if (hills.length === 0) return place;
  const nearest = hills.reduce((best, cell) =>
    dotAt(mesh.xyz, cell, point) > dotAt(mesh.xyz, best, point) ? cell : best,
  );
  return toLonLat(vectorAt(mesh.xyz, nearest));
}

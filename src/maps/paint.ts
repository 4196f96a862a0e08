import { clamp } from '../core/math.ts';
import { scratch } from '../core/scratch.ts';
import type { Vote } from '../mesh/sites.ts';
import { type Samples, sampleSurface } from '../sim/surface/surface.ts';
import { type FieldId, type Fields, SURFACE_NEEDS } from '../world/fields.ts';
import { drawClouds } from './clouds.ts';
import { drawContours } from './contours.ts';
import { drapeSheet } from './drape.ts';
import type { Layer } from './layer.ts';
import { withClasses } from './layers.ts';
import { drawCells, drawPlateBorders, tintPlates } from './overlays.ts';
import { applyRamp, blendColours, writeColour } from './palettes.ts';
import { shadeRelief } from './shading.ts';
import { PLAIN_STYLE, type Style } from './style.ts';
import { gridOver, type Tile, TILE_PIXELS, TILE_VERTICES, type TileBounds } from './tiles.ts';
import { drawWater } from './water.ts';
import { type MapWindow, pixelKmOf, pointsOf, type Raster, withMargin } from './window.ts';

/** The fields that drawing or reading these layers takes. */
export function needsOf(layers: readonly Layer[]): FieldId[] {
  return [...new Set([...SURFACE_NEEDS, ...layers.flatMap((layer) => layer.needs)])];
}

/** The fields that a style draws over any layer. */
export function styleNeeds({ plates, sheet }: Style): FieldId[] {
  return [...(plates ? (['plateMap'] as const) : []), ...(sheet ? (['sheet'] as const) : [])];
}

const BLANK_LAND = 0x6c7066;
const COAST_INK = 0.7;

export function scaleColours({ scale }: Layer, values: Float32Array): Int32Array {
  if ('ramp' in scale) return applyRamp(scale.ramp, values);
  const colours = scratch(Int32Array, values.length);
  for (let i = 0; i < values.length; i++) colours[i] = scale.classes[values[i]][1];
  return colours;
}

/** Mixes the pixels on each side of the coast by where it runs between them, and gives each pixel's share of sea. */
function smoothCoast(colours: Int32Array, elevationM: Float32Array, width: number, ink: number): Float32Array {
  const sharp = colours.slice();
  const sea = scratch(Float32Array, colours.length);
  for (let at = width; at < colours.length - width; at++) {
    const ashore = elevationM[at] > 0;
    sea[at] = ashore ? 0 : 1;
    if (
      elevationM[at - 1] > 0 === ashore &&
      elevationM[at + 1] > 0 === ashore &&
      elevationM[at - width] > 0 === ashore &&
      elevationM[at + width] > 0 === ashore
    )
      continue;
    let nearest = 0.5;
    let across = at;
    for (const other of [at - 1, at + 1, at - width, at + width]) {
      const crossing = elevationM[at] / (elevationM[at] - elevationM[other]);
      if (elevationM[other] > 0 !== ashore && crossing < nearest) [nearest, across] = [crossing, other];
    }
    const share = clamp(0.5 - nearest, 0, 0.5);
    const mixed = blendColours(sharp[at], sharp[across], share);
    const isDark = ((mixed >> 8) & 255) < 110;
    colours[at] = blendColours(mixed, isDark ? 0xdfe6f0 : 0x1a1f2b, ink * Math.sqrt(2 * share));
    sea[at] = ashore ? share : 1 - share;
  }
  return sea;
}

/** Every array has a margin of one pixel all round, which is not fully painted. */
export interface Painting extends Samples {
  colours: Int32Array;
  /** Each pixel's share of open water. */
  sea: Float32Array;
  plates?: Vote;
}

export interface Picture extends Painting {
  /** Without the margin. Alpha is the share of open water. */
  rgba: Uint8ClampedArray;
}

function crop({ colours, sea }: Painting, { width, height }: MapWindow): Uint8ClampedArray {
  const rgba = new Uint8ClampedArray(4 * width * height);
  for (let row = 0, pixel = 0; row < height; row++) {
    for (let at = (row + 1) * (width + 2) + 1, end = at + width; at < end; at++, pixel++) {
      writeColour(rgba, pixel, colours[at]);
      rgba[4 * pixel + 3] = 255 * sea[at];
    }
  }
  return rgba;
}

export function paintWindow(fields: Fields, layer: Layer, window: MapWindow, style = PLAIN_STYLE): Picture {
  const padded = withMargin(window);
  const painting = paintRaster(
    fields,
    layer,
    { ...padded, xyz: pointsOf(padded), pixelKm: pixelKmOf(window), isLonLat: true },
    style,
  );
  return { ...painting, rgba: crop(painting, window) };
}

/** `fields` holds what `needsOf` lists for the layer, and `styleNeeds` for the style. */
export function paintRaster(fields: Fields, layer: Layer, padded: Raster, style: Style): Painting {
  const { xyz, pixelKm } = padded;
  const samples = sampleSurface(fields, xyz, pixelKm);
  const { sites, elevationM } = samples;
  const colours =
    layer.colours?.(samples, fields) ?? scaleColours(withClasses(layer, fields), layer.read(samples, fields));
  if (layer.landOnly) for (let i = 0; i < colours.length; i++) if (elevationM[i] <= 0) colours[i] = layer.landOnly;
  if (layer.seaOnly) for (let i = 0; i < colours.length; i++) if (elevationM[i] > 0) colours[i] = BLANK_LAND;
  const plates = 'plateMap' in fields ? sites.vote(fields.plateMap.cellPlate, fields.plateMap.marginKm) : undefined;
  if (plates && style.plates) tintPlates(colours, plates, fields.plateMap.list.length, elevationM);
  const sea = smoothCoast(colours, elevationM, padded.width, layer.outlined ? COAST_INK : 0);
  if ((style.sheet || layer.draped) && 'sheet' in fields) drapeSheet(colours, fields.sheet, padded);
  if (layer.shading > 0) shadeRelief(colours, samples, padded, layer, style);
  if (style.contours) drawContours(colours, elevationM, padded.width, pixelKm);
  if (layer.water && style.rivers && 'channels' in fields)
    drawWater(colours, sea, samples, fields.channels.lakes, layer.water, padded.width);
  const hidden = layer.cloudy && style.clouds ? drawClouds(colours, samples, fields, layer.month) : samples.frozen;
  for (let i = 0; i < sea.length; i++) sea[i] *= 1 - Math.max(hidden[i], samples.frozen[i]);
  if (style.cells) drawCells(colours, fields.mesh, xyz, sites, pixelKm);
  if (plates && (style.plates || style.borders)) drawPlateBorders(colours, plates, fields.plateMap.list, padded);
  return { ...samples, colours, sea, plates };
}

/** For showing as it is, where alpha is not the share of water. */
export function opaque({ rgba }: Picture): Uint8ClampedArray<ArrayBuffer> {
  return rgba.map((value, i) => (i % 4 === 3 ? 255 : value));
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

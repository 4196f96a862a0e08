// A layer as an equirectangular map: as it is seen, or as data with a JSON key to its values.
import { strToU8 } from 'fflate';
import { InputError } from '../core/input-error.ts';
import { clamp } from '../core/math.ts';
import type { Layer, Quantity } from '../maps/layer.ts';
import { paintWindow } from '../maps/paint.ts';
import { sampleSurface } from '../maps/surface.ts';
import { type MapWindow, pixelKmOf, pointsOf, worldRows } from '../maps/window.ts';
import type { Fields } from '../world/fields.ts';
import { encodePng } from './png.ts';

export const NARROWEST_MAP = 16;
export const WIDEST_MAP = 65_536;
const PIXELS_PER_BAND = 1 << 16;
const LEAST_ROWS_PER_BAND = 8;

/** The content is computed as it is read. */
export interface OutputFile {
  name: string;
  content: Iterable<Uint8Array>;
}

export function checkMapWidth(width: number): void {
  if (width >= NARROWEST_MAP && width <= WIDEST_MAP && width % 2 === 0) return;
  throw new InputError(`the width must be an even number from ${NARROWEST_MAP} to ${WIDEST_MAP}, but is ${width}`);
}

function* eachBand(width: number, draw: (window: MapWindow) => Uint8Array): Generator<Uint8Array> {
  const rows = Math.max(LEAST_ROWS_PER_BAND, Math.floor(PIXELS_PER_BAND / width));
  for (let row = 0; row < width / 2; row += rows) yield draw(worldRows(width, row, Math.min(rows, width / 2 - row)));
}

function dropAlpha(rgba: Uint8ClampedArray): Uint8Array {
  const rgb = new Uint8Array((3 * rgba.length) / 4);
  for (let from = 0, to = 0; from < rgba.length; from++) if (from % 4 < 3) rgb[to++] = rgba[from];
  return rgb;
}

export function pictureFiles(fields: Fields, layer: Layer, width: number): OutputFile[] {
  const bands = eachBand(width, (window) => dropAlpha(paintWindow(fields, layer, window).rgba));
  return [{ name: `${layer.id.replace(':', '-')}.png`, content: encodePng(width, width / 2, 'rgb8', bands) }];
}

function quantityKey({ unit, range: [low, high] }: Quantity): { unit: string; offset: number; scale: number } {
  return { unit, offset: low, scale: (high - low) / 0xffff };
}

/** A value above 0 is never rounded down to it, so land never takes the sea's value. */
function toSixteenBits(values: Float32Array, quantity: Quantity): Uint8Array {
  const { offset, scale } = quantityKey(quantity);
  const bytes = new Uint8Array(2 * values.length);
  for (let i = 0; i < values.length; i++) {
    const value = values[i] > 0 ? Math.max(values[i], scale) : values[i];
    const pixel = clamp((value - offset) / scale + 0.5, 0, 0xffff) | 0;
    bytes[2 * i] = pixel >> 8;
    bytes[2 * i + 1] = pixel;
  }
  return bytes;
}

export function dataFiles(fields: Fields, layer: Layer, width: number): OutputFile[] {
  const { scale } = layer;
  const bands = eachBand(width, (window) => {
    const values = layer.read(sampleSurface(fields, pointsOf(window), pixelKmOf(window)), fields);
    return 'classes' in scale ? new Uint8Array(values) : toSixteenBits(values, scale);
  });
  const key = 'classes' in scale ? { classes: scale.classes.map(([name]) => name) } : quantityKey(scale);
  return [
    {
      name: `${layer.id.replace(':', '-')}.png`,
      content: encodePng(width, width / 2, 'classes' in scale ? 'grey8' : 'grey16', bands),
    },
    { name: `${layer.id.replace(':', '-')}.json`, content: [strToU8(`${JSON.stringify(key, undefined, 2)}\n`)] },
  ];
}

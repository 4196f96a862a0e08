// One block of a map, as the bytes of its pixels: in colour as it is seen, or as data.
import { clamp } from '../core/math.ts';
import type { Layer } from '../maps/layer.ts';
import { layerById } from '../maps/layers.ts';
import { paintRaster, scaleColours } from '../maps/paint.ts';
import type { Style } from '../maps/style.ts';
import { WHITE } from '../sim/heightmap/image.ts';
import type { Fields } from '../world/fields.ts';
import type { Block } from './blocks.ts';
import { type MapFrame, mapGrid, rasterOf } from './map-grid.ts';
import { mapValues } from './map-values.ts';
import { PIXEL_FORMATS, type PixelFormat } from './png.ts';

/** How a data file's pixels are read. `nodata` is the pixel of what lies off the map. */
export type DataKey =
  | { unit: string; offset: number; scale: number; nodata?: number }
  | { classes: string[]; nodata?: number };

export interface MapOrder extends MapFrame {
  layerId: string;
  style: Style;
  /** Without it the map is in colour. */
  key?: DataKey;
}

const OFF_THE_MAP = 'off the map';

/** A scale of heights is widened, by doubling, until it holds the planet's own. */
export function dataKey({ scale }: Layer, { projection }: MapFrame, extremeM: number): DataKey {
  const hasEdge = projection !== 'equirectangular';
  if ('classes' in scale) {
    const classes = scale.classes.map(([name]) => name);
    return hasEdge ? { classes: [...classes, OFF_THE_MAP], nodata: classes.length } : { classes };
  }
  let [low, high] = scale.range;
  while (scale.unit === 'm' && high < extremeM) [low, high] = [2 * low, 2 * high];
  return { unit: scale.unit, offset: low, scale: (high - low) / WHITE, ...(hasEdge && { nodata: WHITE }) };
}

export function formatOf({ key, projection }: MapOrder): PixelFormat {
  if (key) return 'classes' in key ? 'grey8' : 'grey16';
  return projection === 'equirectangular' ? 'rgb8' : 'rgba8';
}

/** A value above 0 is never rounded down to it, so land never takes the sea's value. */
function dataBytes(values: Float32Array, key: DataKey, shown?: Uint8Array): Uint8Array {
  if ('classes' in key)
    return new Uint8Array(shown ? values.map((index, i) => (shown[i] ? index : (key.nodata ?? 0))) : values);
  const { offset, scale } = key;
  const bytes = new Uint8Array(2 * values.length);
  const perUnit = 1 / scale;
  const highest = shown ? WHITE - 1 : WHITE;
  for (let i = 0; i < values.length; i++) {
    const value = values[i] > 0 && values[i] < scale ? scale : values[i];
    const pixel = shown && !shown[i] ? WHITE : clamp((value - offset) * perUnit + 0.5, 0, highest) | 0;
    bytes[2 * i] = pixel >> 8;
    bytes[2 * i + 1] = pixel;
  }
  return bytes;
}

/** `colours` and `shown` have a margin all round. */
function colourBytes(colours: Int32Array, { width, height }: Block, margin: number, shown?: Uint8Array): Uint8Array {
  const bytes = new Uint8Array((shown ? 4 : 3) * width * height);
  for (let row = 0, to = 0; row < height; row++) {
    for (let at = (row + margin) * (width + 2 * margin) + margin, end = at + width; at < end; at++) {
      const colour = shown?.[at] === 0 ? 0 : colours[at];
      bytes[to++] = colour >> 16;
      bytes[to++] = colour >> 8;
      bytes[to++] = colour;
      if (shown) bytes[to++] = 255 * shown[at];
    }
  }
  return bytes;
}

export function mapPixels(fields: Fields, order: MapOrder, block: Block): Uint8Array {
  const { key, style } = order;
  const layer = layerById(order.layerId);
  const grid = mapGrid(order);
  const { left, top, width, height } = block;
  const offTheMap = (): Uint8Array =>
    new Uint8Array(PIXEL_FORMATS[formatOf(order)].bytesPerPixel * width * height).fill(key?.nodata ?? 0);
  if (key || layer.exact) {
    const read = mapValues(fields, layer, grid, block);
    if (!read) return offTheMap();
    return key
      ? dataBytes(read.values, key, read.shown)
      : colourBytes(scaleColours(layer, read.values), block, 0, read.shown);
  }
  const raster = rasterOf(grid, { left: left - 1, top: top - 1, width: width + 2, height: height + 2 });
  return raster ? colourBytes(paintRaster(fields, layer, raster, style).colours, block, 1, raster.shown) : offTheMap();
}

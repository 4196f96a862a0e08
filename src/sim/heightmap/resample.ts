// Places a picture on the planet, turns its greys into metres, and averages it down.
import { clamp } from '../../core/math.ts';
import { scratch } from '../../core/scratch.ts';
import { BLUE, type HeightImage, NOISE_ON_BLACK, NOISE_ON_WHITE, TRANSPARENT, WHITE } from './image.ts';

export interface ImportSettings {
  blackM: number;
  whiteM: number;
  seaLevelM: number;
  invert: number;
  /** One of `SEA_COLOUR`. */
  seaColour: number;
  /** One of `PLACEMENT`. */
  placement: number;
}

export const IMPORT_PARAMS = ['blackM', 'whiteM', 'seaLevelM', 'invert', 'seaColour', 'placement'] as const;
export const SEA_COLOUR = { none: 0, blue: 1, white: 2 } as const;
export const NEARLY_WHITE = 0.98 * WHITE;
export const PLACEMENT = { fit: 0, fill: 1, stretch: 2 } as const;

/** An equirectangular map. Land and sea are summed apart, so that averaging never moves a coast. */
export interface HeightRaster {
  width: number;
  /** Each pixel's share of land. */
  land: Float32Array;
  /** The mean over the pixel, with the other side of the coast counted as 0. */
  landM: Float32Array;
  seaM: Float32Array;
}

/** The size of the whole planet, in the picture's pixels. The picture lies in its middle. */
function planetSpan({ width, height }: HeightImage, placement: number): [width: number, height: number] {
  if (placement === PLACEMENT.stretch) return [width, height];
  const span = placement === PLACEMENT.fit ? Math.max(width, 2 * height) : Math.min(width, 2 * height);
  return [span, span / 2];
}

/** Metres above the sea for each grey. */
export function metresByGrey({ blackM, whiteM, seaLevelM, invert, seaColour }: ImportSettings): Float32Array {
  const metres = new Float32Array(WHITE + 1).map(
    (_, grey) => blackM - seaLevelM + ((whiteM - blackM) * (invert ? WHITE - grey : grey)) / WHITE,
  );
  return seaColour === SEA_COLOUR.white ? metres.fill(0, NEARLY_WHITE) : metres;
}

/**
 * For each of `count` pixels of the map: the run of the picture's pixels under it, and the share of it that each is.
 */
function runsOf(
  count: number,
  span: number,
  size: number,
): [starts: Int32Array, ends: Int32Array, shares: Float64Array] {
  const [starts, ends, shares] = [new Int32Array(count), new Int32Array(count), new Float64Array(count)];
  const edge = (i: number): number => Math.floor((size - span) / 2 + (i * span) / count + 0.5);
  for (let i = 0; i < count; i++) {
    // A picture that covers the planet is never short of a pixel at its edge.
    const start = Math.min(edge(i), span <= size ? size - 1 : Infinity);
    const end = Math.max(edge(i + 1), start + 1);
    starts[i] = Math.max(0, start);
    ends[i] = Math.min(end, size);
    shares[i] = 1 / (end - start);
  }
  return [starts, ends, shares];
}

/** A map is `widest` pixels wide, or as wide as the picture can fill if that is less. */
export function mapWidth(image: HeightImage, placement: number, widest: number): number {
  const [spanWidth, spanHeight] = planetSpan(image, placement);
  return 2 * Math.ceil(clamp(Math.max(spanWidth, 2 * spanHeight), 4, widest) / 2);
}

/** Gives the whole map, or the band of `rowCount` rows from `firstRow`. */
export function resample(
  image: HeightImage,
  settings: ImportSettings,
  widest: number,
  firstRow = 0,
  rowCount = Infinity,
): HeightRaster {
  const metres = metresByGrey(settings);
  const seaFlags =
    TRANSPARENT |
    (settings.seaColour === SEA_COLOUR.blue ? BLUE : 0) |
    (metres[0] === 0 ? NOISE_ON_BLACK : 0) |
    (metres[WHITE] === 0 ? NOISE_ON_WHITE : 0);
  const reading = { metres, seaFlags, span: planetSpan(image, settings.placement) };
  return averageDown(image, reading, mapWidth(image, settings.placement, widest), firstRow, rowCount);
}

export interface Reading {
  /** For each grey. */
  metres: Float32Array;
  /** A pixel with one of these is sea without a depth. */
  seaFlags: number;
  span: [width: number, height: number];
}

export function averageDown(
  image: Pick<HeightImage, 'width' | 'height' | 'grey' | 'flags'>,
  { metres, seaFlags, span }: Reading,
  width: number,
  firstRow: number,
  rowCount: number,
): HeightRaster {
  const { grey, flags, width: stride } = image;
  const endRow = Math.min(width / 2, firstRow + rowCount);
  const [land, landM, seaM] = Array.from({ length: 3 }, () => scratch(Float32Array, width * (endRow - firstRow)));
  const raster = { width, land, landM, seaM };
  const [lefts, rights, perColumn] = runsOf(width, span[0], stride);
  const [tops, bottoms, perRow] = runsOf(width / 2, span[1], image.height);
  for (let row = firstRow; row < endRow; row++) {
    const first = tops[row] * stride;
    const last = bottoms[row] * stride;
    for (let column = 0, at = (row - firstRow) * width; column < width; column++, at++) {
      let ashore = 0;
      let aboveM = 0;
      let belowM = 0;
      for (let start = first; start < last; start += stride) {
        for (let pixel = start + lefts[column], end = start + rights[column]; pixel < end; pixel++) {
          const heightM = flags && flags[pixel] & seaFlags ? 0 : metres[grey[pixel]];
          if (heightM > 0) {
            ashore++;
            aboveM += heightM;
          } else belowM += heightM;
        }
      }
      const share = perRow[row] * perColumn[column];
      land[at] = ashore * share;
      landM[at] = aboveM * share;
      seaM[at] = belowM * share;
    }
  }
  return raster;
}

/** Interpolates one of a map's arrays, at `u` turns east of 180° W and `v` half-turns south of the north pole. */
export function readMap(values: Float32Array, width: number, u: number, v: number): number {
  const across = (u + 1) * width - 0.5;
  const down = clamp((v * width) / 2 - 0.5, 0, width / 2 - 1.000001);
  const west = (down | 0) * width + ((across | 0) % width);
  const east = (down | 0) * width + (((across | 0) + 1) % width);
  const upper = values[west] + (values[east] - values[west]) * (across - (across | 0));
  const lower = values[west + width] + (values[east + width] - values[west + width]) * (across - (across | 0));
  return upper + (lower - upper) * (down - (down | 0));
}

// Places a picture on the planet, turns its greys into metres, and averages it down.
import { clamp } from '../../core/math.ts';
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
export function planetSpan({ width, height }: HeightImage, placement: number): [width: number, height: number] {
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

/** The picture's pixel at which each of `count` pixels of the map starts, and where the last one ends. */
function edges(count: number, span: number, size: number): Int32Array {
  return new Int32Array(count + 1).map((_, i) => Math.floor((size - span) / 2 + (i * span) / count + 0.5));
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
  const [spanWidth, spanHeight] = planetSpan(image, settings.placement);
  const width = mapWidth(image, settings.placement, widest);
  const endRow = Math.min(width / 2, firstRow + rowCount);
  const [land, landM, seaM] = Array.from({ length: 3 }, () => new Float32Array(width * (endRow - firstRow)));
  const [columns, rows] = [edges(width, spanWidth, image.width), edges(width / 2, spanHeight, image.height)];
  const metres = metresByGrey(settings);
  const { grey, flags } = image;
  const seaFlags =
    TRANSPARENT |
    (settings.seaColour === SEA_COLOUR.blue ? BLUE : 0) |
    (metres[0] === 0 ? NOISE_ON_BLACK : 0) |
    (metres[WHITE] === 0 ? NOISE_ON_WHITE : 0);
  // A picture that covers the planet is never short of a pixel at its edge.
  const lastColumn = spanWidth <= image.width ? image.width - 1 : Infinity;
  const lastRow = spanHeight <= image.height ? image.height - 1 : Infinity;
  for (let row = firstRow, at = 0; row < endRow; row++) {
    const top = Math.min(rows[row], lastRow);
    const bottom = Math.max(rows[row + 1], top + 1);
    for (let column = 0; column < width; column++, at++) {
      const left = Math.min(columns[column], lastColumn);
      const right = Math.max(columns[column + 1], left + 1);
      const share = 1 / ((right - left) * (bottom - top));
      let ashore = 0;
      let aboveM = 0;
      let belowM = 0;
      for (let y = Math.max(0, top); y < Math.min(bottom, image.height); y++) {
        for (
          let pixel = y * image.width + Math.max(0, left), end = y * image.width + Math.min(right, image.width);
          pixel < end;
          pixel++
        ) {
          const heightM = flags && flags[pixel] & seaFlags ? 0 : metres[grey[pixel]];
          if (heightM > 0) {
            ashore++;
            aboveM += heightM;
          } else belowM += heightM;
        }
      }
      land[at] = ashore * share;
      landM[at] = aboveM * share;
      seaM[at] = belowM * share;
    }
  }
  return { width, land, landM, seaM };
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

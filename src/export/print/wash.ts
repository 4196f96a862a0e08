// The raster under a printed map's lines: a layer of an SVG, or the ground of a PNG.
import { base64 } from '@scure/base';
import { clamp } from '../../core/math.ts';
import { type Deflate, encodePng } from '../png.ts';
import { MARGIN } from './page.ts';
import { MAP_WIDTH } from './sheet.ts';
import type { Wash } from './style.ts';
import { layer } from './svg.ts';

export async function washLayer(wash: Wash, deflate: Deflate): Promise<string> {
  const pieces: Uint8Array[] = [];
  for await (const piece of encodePng({ ...wash, format: 'rgb8' }, [wash.rgb], deflate)) pieces.push(piece);
  const png = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  for (let i = 0, at = 0; i < pieces.length; at += pieces[i++].length) png.set(pieces[i], at);
  const size = `width="${MAP_WIDTH}" height="${(MAP_WIDTH * wash.height) / wash.width}"`;
  return layer('Wash', `<image ${size} xlink:href="data:image/png;base64,${base64.encode(png)}"/>`);
}

const BAND_ROWS = 64;

/**
 * Bands of RGB rows: a page's premultiplied RGBA `lines`, from `firstRow` down, over its wash.
 * The rasteriser takes ten times as long to enlarge the wash itself.
 */
export function* overWash(lines: Uint8Array, width: number, wash: Wash, firstRow = 0): Generator<Uint8Array> {
  const height = lines.length / 4 / width;
  const sampleOf = (pixel: number, count: number): number =>
    clamp(
      (((pixel + 0.5) * (MAP_WIDTH + 2 * MARGIN)) / width - MARGIN) * (wash.width / MAP_WIDTH) - 0.5,
      0,
      count - 1.001,
    );
  const columns = new Float32Array(width).map((_, x) => sampleOf(x, wash.width));
  const row = new Float32Array(3 * wash.width);
  const { rgb } = wash;
  const fill = (y: number, band: Uint8Array, start: number): void => {
    const down = sampleOf(firstRow + y, wash.height);
    const [above, lower] = [row.length * Math.floor(down), down % 1];
    for (let i = 0; i < row.length; i++)
      row[i] = rgb[above + i] + lower * (rgb[above + row.length + i] - rgb[above + i]);
    for (let x = 0, from = 4 * width * y, to = start; x < width; x++, from += 4) {
      const left = columns[x] | 0;
      const right = columns[x] - left;
      const clear = 1 - lines[from + 3] / 255;
      for (let k = 0, at = 3 * left; k < 3; k++, at++)
        band[to++] = lines[from + k] + clear * (row[at] + right * (row[at + 3] - row[at])) + 0.5;
    }
  };
  for (let top = 0; top < height; top += BAND_ROWS) {
    const rows = Math.min(BAND_ROWS, height - top);
    const band = new Uint8Array(3 * width * rows);
    for (let y = 0; y < rows; y++) fill(top + y, band, 3 * width * y);
    yield band;
  }
}

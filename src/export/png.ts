// A PNG writer that takes rows as they come, so no image is ever whole in memory.
import { strToU8 } from 'fflate';
import { crc32 } from '../core/hash.ts';

export const PIXEL_FORMATS = {
  grey8: { bitDepth: 8, colourType: 0, bytesPerPixel: 1 },
  grey16: { bitDepth: 16, colourType: 0, bytesPerPixel: 2 },
  rgb8: { bitDepth: 8, colourType: 2, bytesPerPixel: 3 },
  rgba8: { bitDepth: 8, colourType: 6, bytesPerPixel: 4 },
};
export type PixelFormat = keyof typeof PIXEL_FORMATS;

export interface PngHeader {
  width: number;
  height: number;
  format: PixelFormat;
  /** Latin-1 text, by its keyword. */
  notes?: Record<string, string>;
}

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
const SUB_FILTER = 1;
/** The compressor copies what it is given, so wide bands are fed to it in pieces. */
const BYTES_AT_ONCE = 1 << 20;

function chunk(type: string, body: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(body.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, body.length);
  bytes.set(strToU8(type), 4);
  bytes.set(body, 8);
  view.setUint32(body.length + 8, crc32(bytes.subarray(4, -4)));
  return bytes;
}

/** Stores each byte as its difference from the pixel to the left, which about halves a terrain's size. */
function filterRows(rows: Uint8Array, rowBytes: number, bytesPerPixel: number): Uint8Array {
  const filtered = new Uint8Array(rows.length + rows.length / rowBytes);
  for (let from = 0, to = 0; from < rows.length;) {
    const end = from + rowBytes;
    filtered[to++] = SUB_FILTER;
    for (let i = 0; i < bytesPerPixel; i++) filtered[to++] = rows[from++];
    for (; from < end; from++) filtered[to++] = rows[from] - rows[from - bytesPerPixel];
  }
  return filtered;
}

/** Gives a zlib stream. Each host has its own library for it. */
export type Deflate = (pieces: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>;

/** `bands` are whole rows of pixels from the top, with 16-bit values high byte first. */
export async function* encodePng(
  { width, height, format, notes = {} }: PngHeader,
  bands: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  deflate: Deflate,
): AsyncGenerator<Uint8Array> {
  const { bitDepth, colourType, bytesPerPixel } = PIXEL_FORMATS[format];
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, bitDepth, colourType, 0, 0, 0);
  new DataView(header.buffer).setUint32(0, width);
  new DataView(header.buffer).setUint32(4, height);
  yield SIGNATURE;
  yield chunk('IHDR', header);
  for (const [keyword, text] of Object.entries(notes)) yield chunk('tEXt', strToU8(`${keyword}\0${text}`, true));
  const rowBytes = width * bytesPerPixel;
  const pieceBytes = rowBytes * Math.ceil(BYTES_AT_ONCE / rowBytes);
  async function* filtered(): AsyncGenerator<Uint8Array> {
    for await (const band of bands)
      for (let start = 0; start < band.length; start += pieceBytes)
        yield filterRows(band.subarray(start, start + pieceBytes), rowBytes, bytesPerPixel);
  }
  for await (const data of deflate(filtered())) yield chunk('IDAT', data);
  yield chunk('IEND', new Uint8Array(0));
}

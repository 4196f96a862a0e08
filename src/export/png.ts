// A PNG writer that takes rows as they come, so no image is ever whole in memory.
import { Zlib } from 'fflate';
import { crc32 } from '../core/hash.ts';

export type PixelFormat = 'grey8' | 'grey16' | 'rgb8';

const FORMATS = {
  grey8: { bitDepth: 8, colourType: 0, bytesPerPixel: 1 },
  grey16: { bitDepth: 16, colourType: 0, bytesPerPixel: 2 },
  rgb8: { bitDepth: 8, colourType: 2, bytesPerPixel: 3 },
};
const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
const SUB_FILTER = 1;

function chunk(type: string, body: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(body.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, body.length);
  for (let i = 0; i < 4; i++) bytes[4 + i] = type.charCodeAt(i);
  bytes.set(body, 8);
  view.setUint32(body.length + 8, crc32(bytes.subarray(4, -4)));
  return bytes;
}

/** Stores each byte as its difference from the pixel to the left, which about halves a terrain's size. */
function filterRows(rows: Uint8Array, rowBytes: number, bytesPerPixel: number): Uint8Array {
  const filtered = new Uint8Array(rows.length + rows.length / rowBytes);
  for (let from = 0, to = 0; from < rows.length;) {
    filtered[to++] = SUB_FILTER;
    for (let i = 0; i < rowBytes; i++, from++)
      filtered[to++] = i < bytesPerPixel ? rows[from] : rows[from] - rows[from - bytesPerPixel];
  }
  return filtered;
}

/** `bands` are whole rows of pixels from the top, with 16-bit values high byte first. */
export function* encodePng(
  width: number,
  height: number,
  format: PixelFormat,
  bands: Iterable<Uint8Array>,
): Generator<Uint8Array> {
  const { bitDepth, colourType, bytesPerPixel } = FORMATS[format];
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, bitDepth, colourType, 0, 0, 0);
  new DataView(header.buffer).setUint32(0, width);
  new DataView(header.buffer).setUint32(4, height);
  yield SIGNATURE;
  yield chunk('IHDR', header);
  const ready: Uint8Array[] = [];
  const zlib = new Zlib({ level: 1 }, (data) => ready.push(chunk('IDAT', data)));
  for (const band of bands) {
    zlib.push(filterRows(band, width * bytesPerPixel, bytesPerPixel));
    yield* ready.splice(0);
  }
  zlib.push(new Uint8Array(0), true);
  yield* ready;
  yield chunk('IEND', new Uint8Array(0));
}

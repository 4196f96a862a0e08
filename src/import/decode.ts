// Reads PNG, JPEG and WebP with the same decoders in the browser and in Node.
import { imageDimensionsFromData } from 'image-dimensions';
import { crc32 } from '../core/hash.ts';
import { InputError } from '../core/input-error.ts';
import { type HeightImage, SCALE_NOTE } from '../sim/heightmap/image.ts';
import { type Pixels, toHeightImage } from './pixels.ts';
import { flagRipples } from './ripples.ts';

/** Compiles a WebAssembly file, named by its path in the packages. */
export type LoadCodec = (path: string) => Promise<WebAssembly.Module>;

const LARGEST_FILE_BYTES = 600e6;
const MOST_PIXELS = 16_384 * 8192;
const PNG_SIGNATURE_BYTES = 8;
const PNG_DEPTH_AT = 24;
const IEND = 0x49454e44;

const FORMATS = ['png', 'jpeg', 'webp'];

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > LARGEST_FILE_BYTES)
    throw new InputError(`${name} is ${Math.round(bytes / 1e6)} MB; the limit is ${LARGEST_FILE_BYTES / 1e6} MB`);
}

/** jSquash ignores checksums, and would turn a damaged file into wrong heights. */
function checkPngChunks(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer);
  for (let at = PNG_SIGNATURE_BYTES; view.getUint32(at + 4) !== IEND;) {
    const end = at + 8 + view.getUint32(at);
    if (view.getUint32(end) !== crc32(bytes.subarray(at + 4, end))) throw new Error(`wrong checksum at byte ${end}`);
    at = end + 4;
  }
}

function scaleIn(note = ''): HeightImage['scale'] {
  const match = /^\{"blackM":(-?[\d.]+),"whiteM":(-?[\d.]+)\}$/.exec(note);
  return match ? { blackM: Number(match[1]), whiteM: Number(match[2]) } : undefined;
}

/** The codecs take a compiled module, though their types do not say so. */
type Initialise = (module: WebAssembly.Module, options: object) => Promise<unknown>;

async function decodePixels(
  type: string,
  bytes: Uint8Array<ArrayBuffer>,
  loadCodec: LoadCodec,
): Promise<Pixels & Pick<HeightImage, 'scale'>> {
  if (type === 'png') checkPngChunks(bytes);
  // jSquash would widen 16-bit grey to four channels, and fast-png cannot read interlaced files of under 8 bits.
  if (type === 'png' && bytes[PNG_DEPTH_AT] === 16) {
    const png = (await import('fast-png')).decode(bytes);
    return { ...png, scale: scaleIn(png.text[SCALE_NOTE]) };
  }
  const [codec, path] =
    type === 'png'
      ? [await import('@jsquash/png/decode.js'), '@jsquash/png/codec/pkg/squoosh_png_bg.wasm']
      : type === 'jpeg'
        ? [await import('@jsquash/jpeg/decode.js'), '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm']
        : [await import('@jsquash/webp/decode.js'), '@jsquash/webp/codec/dec/webp_dec.wasm'];
  // The JPEG codec only warns of a file that is cut short, and fills in the rest with grey.
  const warnings: string[] = [];
  await (codec.init as Initialise)(await loadCodec(path), { printErr: (line: string) => warnings.push(line) });
  const decode = codec.default as (buffer: ArrayBuffer, options: object) => Promise<Omit<Pixels, 'channels'>>;
  const { width, height, data } = await decode(bytes.buffer, { preserveOrientation: true });
  if (warnings.some((line) => /premature end|bad huffman/i.test(line))) throw new Error(warnings[0]);
  return { width, height, data, channels: 4 };
}

/** Lossless WebP keeps its pixels in a chunk named VP8L, and lossy in one named "VP8 ". */
function isLossy(type: string, bytes: Uint8Array): boolean {
  if (type !== 'webp') return type === 'jpeg';
  const view = new DataView(bytes.buffer);
  for (let at = 12; at + 8 <= bytes.length; at += 8 + 2 * Math.ceil(view.getUint32(at + 4, true) / 2)) {
    if (String.fromCharCode(...bytes.subarray(at, at + 4)) === 'VP8 ') return true;
  }
  return false;
}

/** `name` is only for messages. */
export async function decodeHeightImage(name: string, file: ArrayBuffer, loadCodec: LoadCodec): Promise<HeightImage> {
  const bytes = new Uint8Array(file);
  const header = imageDimensionsFromData(bytes);
  if (!header || !FORMATS.includes(header.type)) throw new InputError(`${name} is not a PNG, JPEG or WebP picture`);
  const { type, width, height } = header;
  if (width * height > MOST_PIXELS)
    throw new InputError(`${name} is ${width}×${height}; the limit is as many pixels as 16,384×8,192`);
  const pixels = await decodePixels(type, bytes, loadCodec).catch((error: unknown) => {
    throw new InputError(`${name} is damaged or cut short, and cannot be read`, { cause: error });
  });
  const image = { ...toHeightImage(pixels), scale: pixels.scale };
  return isLossy(type, bytes) ? flagRipples(image) : image;
}

// Reads PNG, JPEG and WebP with the same decoders in the browser and in Node.
import { imageDimensionsFromData } from 'image-dimensions';
import { InputError } from '../core/input-error.ts';
import type { HeightImage } from '../sim/heightmap/image.ts';
import type { ColourPicture } from '../sim/painted/colours.ts';
import type { PictureRole } from '../world/recipe.ts';
import { sizeLimit } from '../world/size-limit.ts';
import { jpegChannels, webpChunks } from './chunks.ts';
import { type LoadCodec, type Pixels, toColours, toHeightImage } from './pixels.ts';
import { flagRipples } from './ripples.ts';

export const checkFileSize = sizeLimit(600e6);

const MOST_PIXELS = 16_384 * 8192;
/** A JPEG spends at least a bit on each block of 8×8. */
const MOST_JPEG_PIXELS_A_BYTE = 512;

const FORMATS = ['png', 'jpeg', 'webp'];

/** The codecs take a compiled module, though their types do not say so. */
type Initialise = (module: WebAssembly.Module, options: object) => Promise<unknown>;

async function decodePixels(type: string, bytes: Uint8Array<ArrayBuffer>, loadCodec: LoadCodec): Promise<Pixels> {
  if (type === 'png') {
    const { checkPng, decodeDeepPng } = await import('./png.ts');
    const png = checkPng(bytes);
    // jSquash would widen 16-bit grey to four channels, and fast-png cannot read interlaced files of under 8 bits.
    if (png.depth === 16) return decodeDeepPng(bytes, png);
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
  return type === 'webp' ? webpChunks(bytes).has('VP8 ') : type === 'jpeg';
}

/** `name` is only for messages. */
async function decodeFile(
  name: string,
  bytes: Uint8Array<ArrayBuffer>,
  loadCodec: LoadCodec,
): Promise<[type: string, pixels: Pixels]> {
  const header = imageDimensionsFromData(bytes);
  if (!header || !FORMATS.includes(header.type)) throw new InputError(`${name} is not a PNG, JPEG or WebP picture`);
  const { type, width, height } = header;
  if (width * height > MOST_PIXELS)
    throw new InputError(`${name} is ${width}×${height}; the limit is as many pixels as 16,384×8,192`);
  if (type === 'jpeg' && jpegChannels(bytes) === 4) throw new InputError(`${name} is a CMYK picture; save it as RGB`);
  const damaged = `${name} is damaged or cut short, and cannot be read`;
  if (width * height === 0 || (type === 'jpeg' && width * height > MOST_JPEG_PIXELS_A_BYTE * bytes.length))
    throw new InputError(damaged);
  const pixels = await decodePixels(type, bytes, loadCodec).catch((error: unknown) => {
    throw new InputError(damaged, { cause: error });
  });
  return [type, pixels];
}

export async function decodeHeightImage(name: string, file: ArrayBuffer, loadCodec: LoadCodec): Promise<HeightImage> {
  const bytes = new Uint8Array(file);
  const [type, pixels] = await decodeFile(name, bytes, loadCodec);
  const image = { ...toHeightImage(pixels), scale: pixels.scale };
  return isLossy(type, bytes) ? flagRipples(image) : image;
}

async function decodeColourPicture(name: string, file: ArrayBuffer, loadCodec: LoadCodec): Promise<ColourPicture> {
  const bytes = new Uint8Array(file);
  const [type, pixels] = await decodeFile(name, bytes, loadCodec);
  const colours = toColours(pixels);
  const { commonColours } = await import('./common-colours.ts');
  const common = await commonColours(colours, type, bytes, loadCodec);
  return { width: pixels.width, height: pixels.height, colours, isLossy: isLossy(type, bytes), common };
}

export function decodePicture(
  role: PictureRole,
  name: string,
  file: ArrayBuffer,
  loadCodec: LoadCodec,
): Promise<HeightImage | ColourPicture> {
  return (role === 'image' ? decodeHeightImage : decodeColourPicture)(name, file, loadCodec);
}

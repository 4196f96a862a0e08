// From decoded pixels to greys and flags, or to colours.
// Values are taken as stored: a heightmap's gamma or profile means nothing.
import { BLUE, type HeightImage, TRANSPARENT, WHITE } from '../sim/heightmap/image.ts';
import { CLEAR, endOfRun } from '../sim/painted/colours.ts';

/** Compiles a WebAssembly file, named by its path in the packages. */
export type LoadCodec = (path: string) => Promise<WebAssembly.Module>;

export interface Pixels extends Pick<HeightImage, 'scale'> {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray | Uint16Array;
  /** Grey or red, green and blue; then alpha if the count is even. */
  channels: number;
  /** The one colour that stands for transparent. */
  transparency?: Uint16Array;
}

const CLEARLY_COLOURED = 0.1 * WHITE;

/** Whether the pixel that starts at `at` is more than half transparent. */
function isClear({ data, channels, transparency }: Pixels, at: number): boolean {
  if (channels % 2 === 0) return data[at + channels - 1] < (data.BYTES_PER_ELEMENT === 2 ? 0x8000 : 0x80);
  if (!transparency) return false;
  for (let i = 0; i < channels; i++) if (data[at + i] !== transparency[i]) return false;
  return true;
}

/** Four bytes a pixel are overwritten where they lie, since a painting may be large. */
export function toColours(pixels: Pixels): Int32Array {
  const { width, height, data, channels } = pixels;
  const isWide = data instanceof Uint16Array;
  const colours = isWide
    ? new Int32Array(width * height)
    : new Int32Array(data.buffer, data.byteOffset, width * height);
  const [shift, step] = [isWide ? 8 : 0, channels >= 3 ? 1 : 0];
  for (let pixel = 0; pixel < colours.length;) {
    const at = pixel * channels;
    const end = isWide ? pixel + 1 : endOfRun(colours, pixel);
    const colour = isClear(pixels, at)
      ? CLEAR
      : ((data[at] >> shift) << 16) | ((data[at + step] >> shift) << 8) | (data[at + 2 * step] >> shift);
    while (pixel < end) colours[pixel++] = colour;
  }
  return colours;
}

export function toHeightImage(pixels: Pixels): HeightImage {
  const { width, height, data, channels, transparency } = pixels;
  if (data instanceof Uint16Array && channels === 1 && !transparency)
    return { width, height, grey: data, colourShare: 0 };
  const widen = data instanceof Uint16Array ? 1 : 257;
  const step = channels >= 3 ? 1 : 0;
  const [grey, flags] = [new Uint16Array(width * height), new Uint8Array(width * height)];
  let coloured = 0;
  for (let pixel = 0, at = 0; pixel < grey.length; pixel++, at += channels) {
    const red = widen * data[at];
    const green = widen * data[at + step];
    const blue = widen * data[at + 2 * step];
    const clear = isClear(pixels, at);
    grey[pixel] = 0.299 * red + 0.587 * green + 0.114 * blue + 0.5;
    flags[pixel] = clear ? TRANSPARENT : blue > red + CLEARLY_COLOURED / 2 && blue > 0.9 * green ? BLUE : 0;
    if (!clear && Math.max(red, green, blue) - Math.min(red, green, blue) > CLEARLY_COLOURED) coloured++;
  }
  return { width, height, grey, flags, colourShare: coloured / grey.length };
}

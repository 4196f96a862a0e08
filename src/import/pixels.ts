// From decoded pixels to greys and flags. Values are taken as stored: a heightmap's gamma or profile means nothing.
import { BLUE, type HeightImage, TRANSPARENT, WHITE } from '../sim/heightmap/image.ts';

export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray | Uint16Array;
  /** Grey or red, green and blue; then alpha if the count is even. */
  channels: number;
  /** The one colour that stands for transparent. */
  transparency?: Uint16Array;
}

const CLEARLY_COLOURED = 0.1 * WHITE;

export function toHeightImage({ width, height, data, channels, transparency }: Pixels): HeightImage {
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
    const keyed =
      transparency !== undefined &&
      red === transparency[0] &&
      green === transparency[step] &&
      blue === transparency[2 * step];
    const clear = keyed || (channels % 2 === 0 && 2 * widen * data[at + channels - 1] < WHITE);
    grey[pixel] = 0.299 * red + 0.587 * green + 0.114 * blue + 0.5;
    flags[pixel] = clear ? TRANSPARENT : blue > red + CLEARLY_COLOURED / 2 && blue > 0.9 * green ? BLUE : 0;
    if (!clear && Math.max(red, green, blue) - Math.min(red, green, blue) > CLEARLY_COLOURED) coloured++;
  }
  return { width, height, grey, flags, colourShare: coloured / grey.length };
}

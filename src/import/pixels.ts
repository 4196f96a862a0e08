// From decoded pixels to greys and flags. Values are taken as stored: a heightmap's gamma or profile means nothing.
import { BLUE, type HeightImage, NOISE_ON_BLACK, NOISE_ON_WHITE, TRANSPARENT, WHITE } from '../sim/heightmap/image.ts';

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

const LEVEL = 257;
const NOISE_REACH_PX = 2;
const RIPPLE_SHARE = 0.25;
const LEAST_NOISE = 3 * LEVEL;

/**
 * Lossy formats ring beside edges, by more the sharper the edge. A pixel among fully black ones that is far nearer to
 * black than to the brightest pixel of its block is such a ripple; and likewise for white.
 */
function flagRipples({ width, height, grey }: HeightImage, flags: Uint8Array, ground: number, flag: number): void {
  const off = (x: number, y: number): number =>
    Math.abs(grey[Math.min(height - 1, Math.max(0, y)) * width + Math.min(width - 1, Math.max(0, x))] - ground);
  for (let top = 0; top < height; top += 8) {
    for (let left = 0; left < width; left += 8) {
      let edge = 0;
      let grounded = 0;
      for (let y = top - NOISE_REACH_PX; y < top + 8 + NOISE_REACH_PX; y++) {
        for (let x = left - NOISE_REACH_PX; x < left + 8 + NOISE_REACH_PX; x++) {
          edge = Math.max(edge, off(x, y));
          if (off(x, y) <= LEVEL) grounded++;
        }
      }
      if (grounded === 0 || edge === 0) continue;
      const ripple = LEAST_NOISE + RIPPLE_SHARE * edge;
      for (let y = top; y < Math.min(top + 8, height); y++) {
        for (let x = left; x < Math.min(left + 8, width); x++) {
          if (off(x, y) > ripple) continue;
          let around = 0;
          for (let dy = -NOISE_REACH_PX; dy <= NOISE_REACH_PX; dy++) {
            for (let dx = -NOISE_REACH_PX; dx <= NOISE_REACH_PX; dx++) if (off(x + dx, y + dy) <= LEVEL) around++;
          }
          if (around >= 2) flags[y * width + x] |= flag;
        }
      }
    }
  }
}

/** For JPEG and lossy WebP. */
export function flagNoise(image: HeightImage): HeightImage {
  const flags = image.flags ?? new Uint8Array(image.grey.length);
  flagRipples(image, flags, 0, NOISE_ON_BLACK);
  flagRipples(image, flags, WHITE, NOISE_ON_WHITE);
  return { ...image, flags };
}

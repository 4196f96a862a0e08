// Lossy formats ring beside edges. On a black ground half of each ripple is clipped away, so about half the pixels
// there are still fully black, while low land has hardly any that are. That tells the two apart; and likewise for
// white.
import { clamp } from '../core/math.ts';
import { type HeightImage, NOISE_ON_BLACK, NOISE_ON_WHITE, WHITE } from '../sim/heightmap/image.ts';

const LEVEL = 257;
/** Coarse compression can lift a whole ground by this many levels. */
const HIGHEST_GROUND = 4;
/** Of the 25 pixels around a ripple, at least this many are on the ground. */
const LEAST_GROUNDED = 7;
/** A ripple is lower than this share of the highest pixel around it, or than `STRAY_RIPPLE` levels. */
const RIPPLE_SHARE = 0.25;
const STRAY_RIPPLE = 12;
/** Near a sharp edge whole blocks are lifted, by up to this share of its height. */
const LIFT_SHARE = 0.05;
/** A faint speck is noise too if this many of the 25 pixels around it have been found to be. */
const LEAST_AROUND_SPECK = 14;

/** Each pixel's distance from `extreme` in 8-bit levels, less that of the commonest level near it. */
function levelsAbove(grey: Uint16Array, extreme: number): Uint8ClampedArray {
  const levels = new Uint8ClampedArray(grey.length);
  const counts = new Float64Array(256);
  for (let i = 0; i < grey.length; i++) {
    levels[i] = Math.abs(grey[i] - extreme) / LEVEL;
    counts[levels[i]]++;
  }
  const ground = counts.indexOf(Math.max(...counts.subarray(0, HIGHEST_GROUND + 1)));
  for (let i = 0; i < grey.length; i++) levels[i] -= ground;
  return levels;
}

/** Looks at 5×5 pixels, `stride` apart, around one. */
class Surroundings {
  grounded = 0;
  highest = 0;

  look(levels: Uint8ClampedArray, width: number, pixel: number, stride: number): this {
    const column = pixel % width;
    const row = (pixel - column) / width;
    this.grounded = this.highest = 0;
    for (let down = -2; down <= 2; down++) {
      const start = clamp(row + down * stride, 0, levels.length / width - 1) * width;
      for (let across = -2; across <= 2; across++) {
        const other = levels[start + clamp(column + across * stride, 0, width - 1)];
        if (other === 0) this.grounded++;
        if (other > this.highest) this.highest = other;
      }
    }
    return this;
  }
}

function flagGround({ width, grey }: HeightImage, flags: Uint8Array, extreme: number, flag: number): void {
  const levels = levelsAbove(grey, extreme);
  const around = new Surroundings();
  const isRipple = (pixel: number, level: number): boolean => {
    const { grounded, highest } = around.look(levels, width, pixel, 1);
    if (grounded >= LEAST_GROUNDED && level <= Math.max(STRAY_RIPPLE, RIPPLE_SHARE * highest)) return true;
    if (level > LIFT_SHARE * 255) return false;
    const wide = around.look(levels, width, pixel, 4);
    return wide.grounded >= 2 && level <= LIFT_SHARE * wide.highest;
  };
  const cleaned = levels.map((level, pixel) =>
    level > 0 && level <= RIPPLE_SHARE * 255 && isRipple(pixel, level) ? 0 : level,
  );
  for (let pixel = 0; pixel < cleaned.length; pixel++) {
    const level = cleaned[pixel];
    if (level === 0 || (level <= STRAY_RIPPLE && around.look(cleaned, width, pixel, 1).grounded >= LEAST_AROUND_SPECK))
      flags[pixel] |= flag;
  }
}

/** For JPEG and lossy WebP. */
export function flagRipples(image: HeightImage): HeightImage {
  const flags = image.flags ?? new Uint8Array(image.grey.length);
  flagGround(image, flags, 0, NOISE_ON_BLACK);
  flagGround(image, flags, WHITE, NOISE_ON_WHITE);
  return { ...image, flags };
}

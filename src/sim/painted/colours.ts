// Matching a picture's colours to a legend's. Colours are 0xRRGGBB.
import { sum } from '../../core/arrays.ts';
import { scramble } from '../../core/hash.ts';

export const CLEAR = -1;

export interface ColourPicture {
  width: number;
  height: number;
  /** `CLEAR` where it is more than half transparent. */
  colours: Int32Array;
  isLossy: boolean;
  /** From the commonest: each as it is stored, as the file's colour profile shows it, and its share of the picture. */
  common: { stored: number; shown: number; share: number }[];
}

export function colourGap(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return Math.sqrt(red * red + green * green + blue * blue);
}

const REMEMBERED = 1 << 16;

/** Gives a function that finds the index of the nearest of `choices`. It never picks a `CLEAR` one. */
export function nearestAmong(choices: readonly number[]): (colour: number) => number {
  const [asked, answers] = [new Int32Array(REMEMBERED).fill(CLEAR), new Uint8Array(REMEMBERED)];
  return (colour) => {
    const slot = scramble(colour) & (REMEMBERED - 1);
    if (asked[slot] === colour) return answers[slot];
    asked[slot] = colour;
    for (let i = 0, least = Infinity; i < choices.length; i++) {
      const gap = choices[i] === CLEAR ? Infinity : colourGap(colour, choices[i]);
      if (gap >= least) continue;
      least = gap;
      answers[slot] = i;
    }
    return answers[slot];
  };
}

/** What rounding in another colour space can cost. */
const PROFILE_ERROR = 14;

/**
 * A legend's colours as this picture stores them. Some editors only tag a file with a profile, and others convert its
 * numbers to it, so the reading that fits the legend better is taken.
 */
export function asStored({ common }: ColourPicture, legend: readonly number[]): readonly number[] {
  const nearest = nearestAmong(legend);
  const gapOf = (colour: number): number => Math.min(2 * PROFILE_ERROR, colourGap(colour, legend[nearest(colour)]));
  if (sum(common.map(({ stored, shown, share }) => share * (gapOf(stored) - gapOf(shown)))) <= 0) return legend;
  return legend.map(
    (colour, i) => common.find(({ shown }) => nearest(shown) === i && gapOf(shown) <= PROFILE_ERROR)?.stored ?? colour,
  );
}

/** A painting is mostly long runs of one colour. */
export function endOfRun(colours: Int32Array, start: number): number {
  let end = start + 1;
  while (end < colours.length && colours[end] === colours[start]) end++;
  return end;
}

// How each kind of name is set.
import { sum } from '../core/arrays.ts';
import type { FeatureKind } from '../sim/atlas/atlas.ts';

export interface Lettering {
  face: 'roman' | 'italic' | 'capitals';
  /** The least and the greatest size of its type. */
  sizes: [number, number];
  /** Between letters, in ems. */
  tracking: number;
  /** It shows while the feature spans this many pixels. */
  spanPx: [number, number];
  ink: 'land' | 'water' | 'realm';
}

const lettering = (
  face: Lettering['face'],
  least: number,
  most: number,
  tracking: number,
  fromPx: number,
  toPx: number,
  ink: Lettering['ink'],
): Lettering => ({
  face,
  sizes: [least, most],
  tracking,
  spanPx: [fromPx, toPx],
  ink,
});

/** In the order in which they claim their room. */
export const LETTERING: Record<FeatureKind, Lettering> = {
  continent: lettering('capitals', 17, 32, 0.32, 60, 750, 'land'),
  ocean: lettering('italic', 16, 30, 0.25, 60, 3000, 'water'),
  realm: lettering('capitals', 13, 26, 0.16, 105, 2200, 'realm'),
  city: lettering('roman', 14, 17, 0.02, 62, Infinity, 'land'),
  sea: lettering('italic', 13, 24, 0.14, 55, 3500, 'water'),
  range: lettering('italic', 13, 21, 0.14, 85, 3000, 'land'),
  island: lettering('roman', 12, 19, 0.08, 26, 800, 'land'),
  desert: lettering('italic', 13, 20, 0.14, 120, 2500, 'land'),
  town: lettering('roman', 12, 14, 0, 58, Infinity, 'land'),
  lake: lettering('italic', 12, 17, 0.04, 34, 2500, 'water'),
  forest: lettering('italic', 13, 19, 0.1, 170, 2500, 'land'),
  river: lettering('italic', 12, 15, 0.08, 130, Infinity, 'water'),
  peak: lettering('italic', 11.5, 13, 0, 52, Infinity, 'land'),
  region: lettering('italic', 13, 18, 0.12, 220, 2500, 'land'),
  ruin: lettering('italic', 11, 12.5, 0, 62, Infinity, 'land'),
  dungeon: lettering('italic', 11, 12.5, 0, 62, Infinity, 'land'),
  village: lettering('roman', 11, 12.5, 0, 56, Infinity, 'land'),
};
/** A little wider than the bundled type, so that no host has to measure it. */
export function textWidth(
  text: string,
  size: number,
  { face, tracking }: Pick<Lettering, 'face' | 'tracking'>,
): number {
  const em = (letter: string): number =>
    /[ijlft.,' ]/.test(letter)
      ? 0.32
      : /[mw]/.test(letter)
        ? 0.76
        : /[a-z\d]/.test(letter)
          ? 0.5
          : /[A-LN-VX-Z]/.test(letter)
            ? 0.74
            : 1;
  return (
    size *
    sum(
      Array.from(
        text,
        (letter) =>
          tracking +
          (face === 'capitals' ? Math.max(0.4, 1.15 * em(letter)) : (face === 'italic' ? 0.93 : 1) * em(letter)),
      ),
    )
  );
}

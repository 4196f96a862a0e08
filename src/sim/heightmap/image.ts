/** A decoded picture, reduced to what a heightmap needs. */
export interface HeightImage {
  width: number;
  height: number;
  /** From 0 for black to 65,535 for white. */
  grey: Uint16Array;
  /** For each pixel, a sum of the flags below. Grey, opaque, lossless pictures have none. */
  flags?: Uint8Array;
  /** The share of pixels that are clearly not grey. */
  colourShare: number;
  /** Set if the file says what its greys mean. */
  scale?: { blackM: number; whiteM: number };
}

export interface PictureFile {
  name: string;
  bytes: Uint8Array;
}

/** The keyword of the PNG text in which our own heightmaps carry their scale. */
export const SCALE_NOTE = 'Orogen heights';

export const WHITE = 0xffff;

export const TRANSPARENT = 1;
export const BLUE = 2;
/** Lossy compression has probably lifted this pixel off a black ground, or dropped it from a white one. */
export const NOISE_ON_BLACK = 4;
export const NOISE_ON_WHITE = 8;

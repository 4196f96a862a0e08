import { clamp, mix } from '../core/math.ts';
import { scratch } from '../core/scratch.ts';

/** Values in rising order, each with its colour as 0xRRGGBB. A value given twice makes a sharp step. */
export type Ramp = readonly (readonly [value: number, colour: number])[];

export const TERRAIN: Ramp = [
  [-9000, 0x0a1d42],
  [-6000, 0x123262],
  [-4800, 0x19437a],
  [-3600, 0x245c95],
  [-2300, 0x3173a8],
  [-250, 0x4690bb],
  [-100, 0x5aa6c6],
  [0, 0x7dbfd0],
  [0, 0x5b8c5a],
  [120, 0x6c9960],
  [350, 0x8fab6c],
  [700, 0xbcbc80],
  [1200, 0xd0bb85],
  [2000, 0xbf9c6c],
  [3200, 0xa07e60],
  [4400, 0x99857a],
  [5400, 0xc6bfba],
  [6600, 0xffffff],
];

export function greys(black: number, white: number): Ramp {
  return [
    [black, 0x000000],
    [white, 0xffffff],
  ];
}

/** Blue below 0 and red above, with the colour changing fastest near 0. */
export function diverging(extent: number): Ramp {
  return [
    [-extent, 0x16396e],
    [-extent / 4, 0x5b9bcb],
    [0, 0xeeece6],
    [extent / 4, 0xe59560],
    [extent, 0x7d1626],
  ];
}

export const HEAT: Ramp = [
  [0, 0x20243a],
  [0.25, 0x5f2a72],
  [0.5, 0xb8406a],
  [0.75, 0xf08a4b],
  [1, 0xfbeeaa],
];

export const CRUST_AGE: Ramp = [
  [0, 0xc8322f],
  [20, 0xee8a3c],
  [45, 0xf3dc6b],
  [80, 0x6fbf7a],
  [125, 0x3b8fc0],
  [180, 0x2b3f8f],
  [200, 0xe9e0d2],
  [1200, 0xc2a395],
  [3400, 0x5d3f5c],
];

export const CRUST_TYPES = [
  ['oceanic', 0x3c5f86],
  ['continental', 0xd5b67f],
] as const;

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function writeColour(rgba: Uint8ClampedArray, pixel: number, colour: number): void {
  rgba[4 * pixel] = colour >> 16;
  rgba[4 * pixel + 1] = (colour >> 8) & 255;
  rgba[4 * pixel + 2] = colour & 255;
}

export function blendColours(from: number, to: number, share: number): number {
  const red = mix(from >> 16, to >> 16, share) + 0.5;
  const green = mix((from >> 8) & 255, (to >> 8) & 255, share) + 0.5;
  return (red << 16) | (green << 8) | (mix(from & 255, to & 255, share) + 0.5);
}

/** A colour for each value. A value on a step takes the lower colour, so 0 m is sea. */
export function applyRamp(ramp: Ramp, values: Float32Array): Int32Array {
  const stops = Float64Array.from(ramp, ([value]) => value);
  const stopColours = Int32Array.from(ramp, ([, colour]) => colour);
  const colours = scratch(Int32Array, values.length);
  let upper = 1;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    while (upper < stops.length - 1 && value > stops[upper]) upper++;
    while (upper > 1 && value <= stops[upper - 1]) upper--;
    const share = clamp((value - stops[upper - 1]) / (stops[upper] - stops[upper - 1]), 0, 1);
    colours[i] = blendColours(stopColours[upper - 1], stopColours[upper], share);
  }
  return colours;
}

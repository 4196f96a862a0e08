// What the washes under the lines are made from.
import { clamp } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import type { Wash } from './style.ts';
import type { Survey } from './survey.ts';

/** Blotches and grain, of deviation about 1, for each sample or for those in `only`. */
export function paperGrain(
  { grid: { width, height }, step }: Survey,
  name: string,
  longest: number,
  only?: Int32Array,
): Float32Array {
  // The noise is read on a plane, at one unit for each km.
  const count = only?.length ?? width * height;
  const xyz = new Float32Array(3 * count);
  for (let i = 0; i < count; i++) {
    const at = only ? only[i] : i;
    xyz[3 * i] = (step * (at % width)) / RADIUS_KM;
    xyz[3 * i + 1] = (step * Math.floor(at / width)) / RADIUS_KM;
  }
  return new Noise(1, step).fractal(xyz, { name, longestKm: longest, shortestKm: 3, gain: 0.72 });
}

export function washOf({ grid: { width, height } }: Survey, colourAt: (at: number) => number): Wash {
  const rgb = new Uint8Array(3 * width * height);
  for (let at = 0; at < width * height; at++) {
    const colour = colourAt(at);
    rgb[3 * at] = colour >> 16;
    rgb[3 * at + 1] = colour >> 8;
    rgb[3 * at + 2] = colour;
  }
  return { width, height, rgb };
}

/** From -1 in shadow to 1 in the light, which comes from the north-west. */
export function lightAt({ ground: { heightM }, grid: { width }, step, unitKm }: Survey, at: number, reach = 1): number {
  const land = (other: number): number => Math.max(0, heightM[clamp(other, 0, heightM.length - 1)]);
  const km = reach * step * unitKm;
  const rise =
    ((land(at + reach) - land(at - reach) + land(at + reach * width) - land(at - reach * width)) *
      (1 + 3.2 * Math.sqrt(km))) /
    (2000 * km);
  return rise / (0.35 + Math.abs(rise));
}

import type { LabelMap } from '../sim/painted/label-map.ts';
import type { Palette } from '../sim/painted/legend.ts';
import { type Deflate, encodePng } from './png.ts';

/** A painting in its legend's exact colours. */
export function paintingPng(
  { width, height, labels }: LabelMap,
  { classes }: Palette,
  deflate: Deflate,
): AsyncGenerator<Uint8Array> {
  function* rows(): Generator<Uint8Array> {
    for (let start = 0; start < labels.length; start += width) {
      const rgb = new Uint8Array(3 * width);
      for (let i = 0; i < rgb.length; i++)
        rgb[i] = classes[labels[start + Math.floor(i / 3)]].colour >> (16 - 8 * (i % 3));
      yield rgb;
    }
  }
  return encodePng({ width, height, format: 'rgb8' }, rows(), deflate);
}

// Shapes and distances in a survey's samples.
import { contours } from 'd3-contour';
import { clamp, mix } from '../../core/math.ts';
import type { Point } from '../../maps/plane.ts';
import type { Survey } from './survey.ts';
import { curve } from './svg.ts';

/** The rings round where `values` are above `level`, without those of fewer than `fewest` points. */
export function outlines(
  { grid: { width, height }, step }: Survey,
  values: Float32Array,
  level: number,
  fewest = 7,
): Point[][] {
  // A margin carries the outline's closing edges out of sight.
  const padded = new Float32Array((width + 6) * (height + 6));
  for (let y = -3, at = 0; y < height + 3; y++, at += width + 6) {
    const row = values.subarray(clamp(y, 0, height - 1) * width).subarray(0, width);
    padded.fill(row[0], at, at + 3).fill(row[width - 1], at + width + 3, at + width + 6);
    padded.set(row, at + 3);
  }
  const rings = contours()
    .size([width + 6, height + 6])
    .contour(padded as unknown as number[], level)
    .coordinates.flat();
  return rings
    .filter((ring) => ring.length >= fewest)
    .map((ring) =>
      ring.filter((_, i) => i % 2 === 0 || ring.length < 40).map(([x, y]): Point => [step * (x - 3), step * (y - 3)]),
    );
}

export const outlinePath = (...asked: Parameters<typeof outlines>): string =>
  outlines(...asked)
    .map((ring) => `${curve(ring)}Z`)
    .join('');

/** Between the samples, so that it is 0 on the drawn coast. */
export function drynessAt({ ground: { dryness }, grid: { width, height }, step }: Survey, [x, y]: Point): number {
  const [column, row] = [clamp(x / step - 0.5, 0, width - 1.001), clamp(y / step - 0.5, 0, height - 1.001)];
  const at = Math.floor(row) * width + Math.floor(column);
  const along = (from: number): number => mix(dryness[from], dryness[from + 1], column % 1);
  return mix(along(at), along(at + width), row % 1);
}

/** In map units, from each sample to the nearest that `isSource`, by two sweeps of a chamfer. */
export function distanceFrom(
  { grid: { width, height }, step }: Pick<Survey, 'grid' | 'step'>,
  isSource: (at: number) => boolean,
): Float32Array {
  const gaps = new Float32Array(width * height);
  for (let at = 0; at < gaps.length; at++) gaps[at] = isSource(at) ? 0 : 1e4;
  const right = Int32Array.of(-1, 0, -1, 1, -2, 2, -1, 1);
  const down = Int32Array.of(0, -1, -1, -1, -1, -1, -2, -2);
  const length = Float64Array.from(right, (x, i) => step * Math.sqrt(x * x + down[i] * down[i]));
  const sweepRow = (y: number, way: number): void => {
    for (let x = way > 0 ? 0 : width - 1; x >= 0 && x < width; x += way) {
      let gap = gaps[y * width + x];
      for (let i = 0; i < right.length && gap > 0; i++) {
        const column = x + way * right[i];
        const row = y + way * down[i];
        if (column < 0 || column >= width || row < 0 || row >= height) continue;
        const through = gaps[row * width + column] + length[i];
        if (through < gap) gap = through;
      }
      gaps[y * width + x] = gap;
    }
  };
  for (let y = 0; y < height; y++) sweepRow(y, 1);
  for (let y = height - 1; y >= 0; y--) sweepRow(y, -1);
  return gaps;
}

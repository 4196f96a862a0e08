// An equirectangular map of small numbers, such as classes. Its left and right edges are the same meridian.
import { clamp } from '../../core/math.ts';
import { turnsEast, turnsSouth } from '../../core/points.ts';

export interface LabelMap {
  width: number;
  height: number;
  labels: Uint8Array;
}

export function pixelAt({ width, height }: Pick<LabelMap, 'width' | 'height'>, east: number, south: number): number {
  return (
    (clamp(south * height, 0, height - 1) | 0) * width + Math.min(width - 1, ((east - Math.floor(east)) * width) | 0)
  );
}

/** The four pixels round a place, and their bilinear weights. */
export class Taps {
  readonly pixels = new Int32Array(4);
  readonly weights = new Float64Array(4);

  find(width: number, height: number, east: number, south: number): void {
    const across = (east + 1) * width - 0.5;
    const down = clamp(south * height - 0.5, 0, height - 1);
    for (let tap = 0; tap < 4; tap++) {
      this.pixels[tap] = Math.min(height - 1, (down | 0) + (tap >> 1)) * width + (((across | 0) + (tap & 1)) % width);
      this.weights[tap] = Math.abs(1 - (tap & 1) - (across % 1)) * Math.abs(1 - (tap >> 1) - (down % 1));
    }
  }
}

/** The label at each point, with borders that run smoothly between pixels. */
export function readLabels({ width, height, labels }: LabelMap, xyz: Float32Array): Float32Array {
  const taps = new Taps();
  const { pixels, weights } = taps;
  const read = new Float32Array(xyz.length / 3);
  for (let i = 0; i < read.length; i++) {
    taps.find(width, height, turnsEast(xyz, i), turnsSouth(xyz, i));
    for (let tap = 0, most = 0; tap < 4 && most <= 0.5; tap++) {
      let share = 0;
      for (let other = tap; other < 4; other++)
        if (labels[pixels[other]] === labels[pixels[tap]]) share += weights[other];
      if (share <= most) continue;
      most = share;
      read[i] = labels[pixels[tap]];
    }
  }
  return read;
}

/**
 * Relabels, in place, the patch that holds the pixel `start`, and counts its pixels. With `corners` 1, diagonals join.
 */
export function flood({ width, height, labels }: LabelMap, start: number, label: number, corners = 0): number {
  const old = labels[start];
  const waiting = old === label ? [] : [start];
  let count = 0;
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (labels[at] !== old) continue;
    const row = Math.floor(at / width);
    const first = row * width;
    let left = at - first + width;
    let right = left;
    labels[at] = label;
    while (labels[first + ((left - 1) % width)] === old) labels[first + (--left % width)] = label;
    while (labels[first + ((right + 1) % width)] === old) labels[first + (++right % width)] = label;
    count += right - left + 1;
    for (let beside = row - 1; beside <= row + 1; beside += 2) {
      if (beside < 0 || beside >= height) continue;
      for (let x = left - corners, inRun = false; x <= right + corners; x++) {
        const pixel = beside * width + (x % width);
        if (labels[pixel] === old && !inRun) waiting.push(pixel);
        inRun = labels[pixel] === old;
      }
    }
  }
  return count;
}

import { hashText, hashToUnit } from './hash.ts';
import { cos, sin, TAU } from './math.ts';
import { cross, tangentAt, type Vector } from './vector.ts';

/** A repeatable stream of random numbers. Streams with different names are independent. */
export class Random {
  readonly seed: number;
  private drawn = 0;

  constructor(seed: number, name: string) {
    this.seed = hashText(name, seed);
  }

  /** A stream that is the same however much of this one has been drawn. */
  fork(name: string): Random {
    return new Random(this.seed, name);
  }

  /** From 0 up to 1. */
  next(): number {
    return hashToUnit((this.seed + this.drawn++) | 0);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** An integer from 0 up to `count`. */
  index(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** A point spread evenly over the sphere. */
  direction(): Vector {
    const z = this.between(-1, 1);
    const lon = this.between(0, TAU);
    const ring = Math.sqrt(1 - z * z);
    return [ring * cos(lon), ring * sin(lon), z];
  }

  heading(point: Vector): Vector {
    return tangentAt(point, this.direction());
  }

  /** Three unit vectors at right angles. */
  axes(): Vector[] {
    const first = this.direction();
    const second = this.heading(first);
    return [first, second, cross(first, second)];
  }

  /** The highest scoring of several draws. */
  bestOf<T>(tries: number, draw: () => T, score: (candidate: T) => number): T {
    const candidates = Array.from({ length: tries }, draw);
    const scores = candidates.map(score);
    return candidates[scores.indexOf(Math.max(...scores))];
  }
}

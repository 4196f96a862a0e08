import { clamp } from './math.ts';

/**
 * A priority queue in constant time, for items numbered below `capacity`, each queued at most once at a time.
 * Priorities are rounded into buckets; within one, the first in is the first out.
 */
export class BucketQueue {
  size = 0;
  private readonly first: Int32Array;
  private readonly last: Int32Array;
  private readonly following: Int32Array;
  private readonly lowest: number;
  private readonly bucketsPerUnit: number;
  private cursor = 0;

  constructor(capacity: number, lowest: number, highest: number, buckets: number) {
    this.first = new Int32Array(buckets).fill(-1);
    this.last = new Int32Array(buckets);
    this.following = new Int32Array(capacity);
    this.lowest = lowest;
    this.bucketsPerUnit = buckets / (highest - lowest);
  }

  push(item: number, priority: number): void {
    const bucket = clamp((priority - this.lowest) * this.bucketsPerUnit, 0, this.first.length - 1) | 0;
    if (this.first[bucket] < 0) this.first[bucket] = item;
    else this.following[this.last[bucket]] = item;
    this.last[bucket] = item;
    this.following[item] = -1;
    if (bucket < this.cursor) this.cursor = bucket;
    this.size++;
  }

  /** Removes an item of the lowest priority. The queue must not be empty. */
  pop(): number {
    while (this.first[this.cursor] < 0) this.cursor++;
    const item = this.first[this.cursor];
    this.first[this.cursor] = this.following[item];
    this.size--;
    return item;
  }
}

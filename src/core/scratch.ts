// Painting one tile takes dozens of arrays that last a few milliseconds. A browser hands each back to the system and
// faults the next one in, which costs as much as the painting. Inside `withScratch`, they are cut from one buffer.

type Kind<T> = {
  new (length: number): T;
  new (buffer: ArrayBuffer, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
};

const SCRATCH_BYTES = 24 << 20;

let buffer: ArrayBuffer | undefined;
/** Outside `withScratch` there is never room. */
let used = Infinity;

/** An array of zeros. */
export function scratch<T extends Float32Array | Float64Array | Int32Array>(kind: Kind<T>, length: number): T {
  const end = used + length * kind.BYTES_PER_ELEMENT;
  if (!buffer || end > SCRATCH_BYTES) return new kind(length);
  const array = new kind(buffer, used, length);
  used = 8 * Math.ceil(end / 8);
  array.fill(0);
  return array;
}

/** What `work` gives must hold no scratch array, since the next call overwrites them. Calls may nest. */
export function withScratch<T>(work: () => T): T {
  buffer ??= new ArrayBuffer(SCRATCH_BYTES);
  const before = used;
  if (used === Infinity) used = 0;
  try {
    return work();
  } finally {
    used = before;
  }
}

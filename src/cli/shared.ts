/** Smaller arrays are not worth a buffer of their own. */
const FEWEST_SHARED_BYTES = 1e5;

/** A copy whose large arrays are in shared memory, so that posting it to threads copies none of them again. */
export function inSharedMemory<T>(value: T, known = new Map<unknown, unknown>()): T {
  if (
    value instanceof Float32Array ||
    value instanceof Int32Array ||
    value instanceof Int16Array ||
    value instanceof Uint8Array
  ) {
    if (value.byteLength >= FEWEST_SHARED_BYTES && !known.has(value)) {
      const copy = new (value.constructor as new (buffer: SharedArrayBuffer) => Float32Array)(
        new SharedArrayBuffer(value.byteLength),
      );
      copy.set(value);
      known.set(value, copy);
    }
    return (known.get(value) ?? value) as T;
  }
  if (Array.isArray(value)) return value.map((part: unknown) => inSharedMemory(part, known)) as T;
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inSharedMemory(part, known)])) as T;
}

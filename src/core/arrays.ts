/** The indices whose value is above `low` and at most `high`. */
export function indicesBetween(values: Float32Array, low: number, high = Infinity): Int32Array {
  const indices = new Int32Array(values.length);
  return indices.subarray(0, listBetween(values, low, high, indices));
}

function listBetween(values: Float32Array, low: number, high: number, indices: Int32Array): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i] > low && values[i] <= high) indices[count++] = i;
  }
  return count;
}

export function anyAbove(values: Float32Array, least: number): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] > least) return true;
  return false;
}

export function range(count: number): number[] {
  const indices: number[] = [];
  while (indices.length < Math.floor(count)) indices.push(indices.length);
  return indices;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Picks rows of three out of a packed array. */
export function pickTriples<T extends Float32Array | Int32Array>(from: T, indices: Int32Array, to: T): T {
  for (let i = 0; i < indices.length; i++) {
    const at = 3 * indices[i];
    to[3 * i] = from[at];
    to[3 * i + 1] = from[at + 1];
    to[3 * i + 2] = from[at + 2];
  }
  return to;
}

/** Multiplies `values` in place. */
export function multiply(values: Float32Array, factors: Float32Array): Float32Array {
  for (let i = 0; i < values.length; i++) values[i] *= factors[i];
  return values;
}

/** A new array of `values` plus `factor` times `others`. */
export function addScaled(values: Float32Array, others: Float32Array, factor: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = values[i] + factor * others[i];
  return result;
}

export function pickValues(values: Float32Array, indices: Int32Array): Float32Array {
  const picked = new Float32Array(indices.length);
  for (let i = 0; i < indices.length; i++) picked[i] = values[indices[i]];
  return picked;
}

/** Appends to the list under `key`. */
export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, ...values: Value[]): void {
  if (lists.has(key)) lists.get(key)?.push(...values);
  else lists.set(key, values);
}

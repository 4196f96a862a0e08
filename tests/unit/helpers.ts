import { readFileSync } from 'node:fs';
import { decodeHeightImage } from '../../dist/import/decode.js';
import { IMPORT_SETTINGS } from '../../dist/world/parameters.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { makeRecipe } from '../../dist/world/recipe.js';

const cache = new Map();
const IN_METRES = { ...IMPORT_SETTINGS, blackM: -32_768, whiteM: 32_767 };

export function planet(seed, settings, wanted = ['mesh', 'elevationM']) {
  return evaluate(makeRecipe(seed, { detail: 20_000, ...settings }), wanted, cache);
}

/** The sizes, in cells, of the connected groups of cells with the same truthy key, largest first. */
export function pieces({ count, firstSlot, neighbours }, keyOf) {
  const seen = new Uint8Array(count);
  const sizes = [];
  for (let start = 0; start < count; start++) {
    if (seen[start] || !keyOf(start)) continue;
    const group = [start];
    seen[start] = 1;
    for (const cell of group) {
      for (const other of neighbours.subarray(firstSlot[cell], firstSlot[cell + 1])) {
        if (seen[other] || keyOf(other) !== keyOf(start)) continue;
        seen[other] = 1;
        group.push(other);
      }
    }
    sizes.push(group.length);
  }
  return sizes.toSorted((a, b) => b - a);
}

export function meanWhere(count, keep, value) {
  let [total, kept] = [0, 0];
  for (let i = 0; i < count; i++) {
    if (!keep(i)) continue;
    total += value(i);
    kept++;
  }
  return total / kept;
}

/** Every typed array inside a field. */
export function arraysIn(value) {
  if (value === undefined) return [];
  if (ArrayBuffer.isView(value)) return [value];
  if (typeof value === 'string') return [Buffer.from(value)];
  return typeof value === 'object' ? Object.values(value).flatMap(arraysIn) : [Float64Array.of(Number(value))];
}

/** A planet from a picture whose metres are given for each longitude and latitude. */
export function drawnPlanet(name, width, metresAt, settings, wanted) {
  const grey = Uint16Array.from({ length: (width * width) / 2 }, (_, i) =>
    Math.round(
      32_768 + metresAt((((i % width) + 0.5) * 360) / width - 180, 90 - ((Math.floor(i / width) + 0.5) * 360) / width),
    ),
  );
  const image = { width, height: width / 2, grey, colourShare: 0 };
  return evaluate(
    makeRecipe(0, { ...IN_METRES, detail: 30_000, ...settings }, { pictures: { image: name } }),
    wanted,
    new Map(),
    { pictures: { image } },
  );
}

export async function earth(settings, wanted) {
  const image = await decodeHeightImage('Earth', new Uint8Array(readFileSync('public/earth-elevation.png')).buffer);
  return evaluate(makeRecipe(0, { ...IN_METRES, ...settings }, { pictures: { image: 'earth' } }), wanted, new Map(), {
    pictures: { image },
  });
}

/** What `read` gives, or nothing if it refuses its input. Any other error is let through. */
export async function unlessRefused(read) {
  try {
    return await read();
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    return undefined;
  }
}

// A world file is a ZIP of a JSON manifest, the finished fields' arrays, and the pictures that the planet is made from.
// docs/world-files.md has the layout.
import { deflateSync, strFromU8, strToU8, unzipSync, type Zippable, zipSync } from 'fflate';
import * as v from 'valibot';
import { sum } from '../core/arrays.ts';
import { crc32 } from '../core/hash.ts';
import { InputError } from '../core/input-error.ts';
import type { PictureFile } from '../sim/heightmap/image.ts';
import type { Fields } from './fields.ts';
import { type PictureRole, picturesOf, type Recipe, type SavedWorld, sourceOf } from './recipe.ts';
import { fieldShapes, LIVE_SHAPE, SAVED_BY_SOURCE, SAVED_FIELDS, type SavedField } from './saved-shapes.ts';
import { sizeLimit } from './size-limit.ts';
import { isSoundMesh, isSoundWater } from './soundness.ts';
import { pick } from './stage.ts';
import { fromStored, toStored } from './stored-recipe.ts';

const FORMAT_VERSION = 1;
const MANIFEST = 'world.json';
const CHECKSUMS = 'checksums.json';

const LARGEST_WORLD_BYTES = 1500e6;
const LARGEST_MANIFEST_BYTES = 20e6;
const MOST_ENTRIES = 2000;
/** Beside the manifest. A mesh hardly packs at all, so real worlds stay far below it. */
const MOST_PACKING = 20;
const TRIAL_BYTES = 4096;

export function savedFields(recipe: Recipe): SavedField[] {
  return [...SAVED_FIELDS, ...SAVED_BY_SOURCE[sourceOf(recipe)]];
}

export type PictureFiles = Partial<Record<PictureRole, PictureFile>>;

export interface World extends SavedWorld {
  files: PictureFiles;
}

const ARRAY_TYPES = { f32: Float32Array, i32: Int32Array, u8: Uint8Array };

/** Pictures and most heights shrink by a tenth at best, and take the longest. A piece from the middle tells. */
function packs(bytes: Uint8Array): boolean {
  const piece = bytes.subarray(bytes.length >> 1).subarray(0, TRIAL_BYTES);
  return deflateSync(piece, { level: 1 }).length < 0.8 * piece.length;
}

export function encodeWorld({ recipe, fields, files, live }: World): Uint8Array {
  const pictures = Object.entries(files);
  const entries = Object.fromEntries(pictures.map(([role, { bytes }]) => [`source/${role}`, bytes]));
  const paths = new Map<unknown, string>();
  const storeArrays = (_: string, value: unknown): unknown => {
    const type = Object.entries(ARRAY_TYPES).find(([, kind]) => value instanceof kind)?.[0];
    if (!type) return value;
    const { buffer, byteOffset, byteLength } = value as Uint8Array;
    const path = paths.get(value) ?? `arrays/${paths.size}.${type}`;
    paths.set(value, path);
    entries[path] = new Uint8Array(buffer, byteOffset, byteLength);
    return { array: path };
  };
  const names = Object.fromEntries(pictures.map(([role, { name }]) => [role, name]));
  const manifest = {
    format: FORMAT_VERSION,
    recipe: toStored({ ...recipe, pictures: names, worldId: undefined }),
    fields: pick(fields, savedFields(recipe)),
    live,
  };
  entries[MANIFEST] = strToU8(JSON.stringify(manifest, storeArrays));
  const checksums = Object.fromEntries(Object.entries(entries).map(([path, bytes]) => [path, crc32(bytes)]));
  entries[CHECKSUMS] = strToU8(JSON.stringify(checksums));
  const zip: Zippable = Object.fromEntries(
    Object.entries(entries).map(([path, bytes]) => [path, [bytes, { level: packs(bytes) ? 1 : 0 }]]),
  );
  // A fixed date makes the same world the same bytes.
  return zipSync(zip, { mtime: '2000-01-01T12:00' });
}

const MANIFEST_SHAPE = v.object({
  recipe: v.unknown(),
  fields: v.record(v.string(), v.unknown()),
  live: v.optional(v.unknown()),
});

function unpack(name: string, file: Uint8Array): Record<string, Uint8Array> {
  const sizes: number[] = [];
  unzipSync(file, {
    filter({ name: path, size, originalSize }) {
      // An entry that is not compressed is copied whole, whatever size it claims.
      const bytes = Math.max(size, originalSize);
      if (sizes.push(bytes) > MOST_ENTRIES || (path.endsWith('.json') && bytes > LARGEST_MANIFEST_BYTES))
        throw new Error('not ours');
      return false;
    },
  });
  const mostBytes = Math.min(LARGEST_WORLD_BYTES, LARGEST_MANIFEST_BYTES + MOST_PACKING * file.length);
  if (sum(sizes) > mostBytes)
    throw new InputError(
      `${name} unpacks to over the limit of ${Math.round(mostBytes / 1e6)} MB for a file of its size`,
    );
  return unzipSync(file);
}

function readWorld(name: string, file: Uint8Array): World {
  const entries = unpack(name, file);
  const json = (path: string, revive?: (key: string, value: unknown) => unknown): unknown =>
    JSON.parse(strFromU8(entries[path]), revive);
  if (v.parse(v.object({ format: v.number() }), json(MANIFEST)).format > FORMAT_VERSION)
    throw new InputError(`${name} comes from a newer version of Orogen; update Orogen to open it`);
  const checksums = v.parse(v.record(v.string(), v.number()), json(CHECKSUMS));
  const checked = (path: string): Uint8Array => {
    if (crc32(entries[path]) !== checksums[path]) throw new Error(`wrong checksum for ${path}`);
    return entries[path];
  };
  checked(MANIFEST);
  // An array that two fields share stays one.
  const arrays = new Map<string, unknown>();
  const loadArrays = (_: string, value: unknown): unknown => {
    if (!v.is(v.object({ array: v.string() }), value)) return value;
    const path = value.array;
    if (!arrays.has(path))
      arrays.set(path, new ARRAY_TYPES[path.split('.')[1] as keyof typeof ARRAY_TYPES](checked(path).slice().buffer));
    return arrays.get(path);
  };
  const { recipe: stored, fields, live } = v.parse(MANIFEST_SHAPE, json(MANIFEST, loadArrays));
  const worldId = crc32(entries[CHECKSUMS]).toString(36);
  const named = fromStored(stored);
  const names = picturesOf(named);
  const recipe = {
    ...named,
    worldId,
    pictures: Object.fromEntries(names.map(([role]) => [role, `${worldId} ${role}`])),
  };
  const shapes = fieldShapes(v.parse(v.object({ count: v.number() }), fields.mesh).count, recipe);
  for (const field of savedFields(recipe)) v.assert(shapes[field], fields[field]);
  v.assert(v.optional(LIVE_SHAPE), live);
  const { mesh, water, elevationM } = fields as unknown as Fields;
  if (!isSoundMesh(mesh) || !isSoundWater(water, elevationM)) throw new Error('a broken mesh or river');
  return {
    recipe,
    fields: pick(fields as Partial<Fields>, savedFields(recipe)),
    live,
    files: Object.fromEntries(
      names.map(([role, pictureName]) => [role, { name: pictureName, bytes: checked(`source/${role}`).slice() }]),
    ),
  };
}

export const checkWorldSize = sizeLimit(LARGEST_WORLD_BYTES);

/** `name` is only for messages. */
export function decodeWorld(name: string, file: Uint8Array): World {
  try {
    return readWorld(name, file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is damaged, cut short or not an Orogen world`, { cause: error });
  }
}

// Pictures and world files stay in the planet worker, which decodes those in use. The page knows them by an id.
import { get } from 'idb-keyval';
import { InputError } from '../core/input-error.ts';
import type { HeightImage } from '../sim/heightmap/image.ts';
import type { Host } from '../world/evaluate.ts';
import type { FieldId, Fields } from '../world/fields.ts';
import { type PictureRole, picturesOf, type Recipe, type SavedWorld } from '../world/recipe.ts';
import { vendorFile } from './vendor.ts';

/** Copies, since the user's own may change or go. Undo can return to any of them. */
const files = new Map<string, File>();
const decoded = new Map<string, Promise<unknown>>();
/** It may be waiting in the preview. */
let newestPicture = '';

export const storageKey = (id: string): string => `file ${id}`;

export async function fileOf(id: string): Promise<File> {
  const file = files.get(id) ?? (await get<File>(storageKey(id)));
  if (!file) throw new InputError('The browser no longer has a file that this world needs; open it again');
  files.set(id, file);
  return file;
}

function decodeOnce<T>(id: string, decode: (name: string, bytes: ArrayBuffer) => Promise<T>): Promise<T> {
  const pending = decoded.get(id) ?? fileOf(id).then(async (file) => decode(file.name, await file.arrayBuffer()));
  decoded.set(id, pending);
  return pending as Promise<T>;
}

const loadCodec = async (path: string): Promise<WebAssembly.Module> => WebAssembly.compile(await vendorFile(path));

async function readPicture(role: PictureRole, name: string, bytes: ArrayBuffer): Promise<Fields[PictureRole]> {
  return (await import('../import/decode.ts')).decodePicture(role, name, bytes, loadCodec);
}

export function pictureOf<Role extends PictureRole>(role: Role, id: string): Promise<Fields[Role]> {
  return decodeOnce(id, (name, bytes) => readPicture(role, name, bytes)) as Promise<Fields[Role]>;
}

async function readWorld(name: string, bytes: ArrayBuffer): Promise<SavedWorld> {
  const { files: pictures, ...saved } = (await import('../world/world-file.ts')).decodeWorld(
    name,
    new Uint8Array(bytes),
  );
  for (const [role, id] of picturesOf(saved.recipe))
    files.set(id, new File([pictures[role]?.bytes as BlobPart], pictures[role]?.name ?? ''));
  return saved;
}

export async function hostOf(recipe: Recipe): Promise<Host> {
  // First, since it brings the pictures inside it.
  const saved = recipe.worldId ? await decodeOnce(recipe.worldId, readWorld) : undefined;
  const pictures = await Promise.all(picturesOf(recipe).map(async ([role, id]) => [role, await pictureOf(role, id)]));
  return { saved, pictures: Object.fromEntries(pictures) as Host['pictures'] };
}

export function fileIdsOf(recipe: Recipe): string[] {
  return [...(recipe.worldId ? [recipe.worldId] : []), ...picturesOf(recipe).map(([, id]) => id)];
}

export function forgetAllBut(recipe: Recipe | undefined): void {
  const kept = [newestPicture, ...(recipe ? fileIdsOf(recipe) : [])];
  for (const id of decoded.keys()) if (!kept.includes(id)) decoded.delete(id);
}

export async function openPicture(
  file: File,
  role: PictureRole,
): Promise<{ id: string; scale?: HeightImage['scale'] }> {
  (await import('../import/decode.ts')).checkFileSize(file.name, file.size);
  const bytes = await file.arrayBuffer();
  const copy = new File([bytes], file.name);
  const picture = await readPicture(role, file.name, bytes);
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  decoded.delete(newestPicture);
  newestPicture = id;
  files.set(id, copy);
  decoded.set(id, Promise.resolve(picture));
  return { id, scale: picture && 'scale' in picture ? picture.scale : undefined };
}

export async function openWorld(file: File): Promise<Recipe> {
  (await import('../world/world-file.ts')).checkWorldSize(file.name, file.size);
  const bytes = await file.arrayBuffer();
  const saved = await readWorld(file.name, bytes);
  const { worldId = '' } = saved.recipe;
  files.set(worldId, new File([bytes], file.name));
  decoded.set(worldId, Promise.resolve(saved));
  return saved.recipe;
}

export async function saveWorld(
  recipe: Recipe,
  fieldsOf: (wanted: FieldId[]) => Promise<Fields>,
  live: SavedWorld['live'],
): Promise<Blob> {
  const { encodeWorld, savedFields } = await import('../world/world-file.ts');
  const fields = await fieldsOf(savedFields(recipe));
  const pictures = picturesOf(recipe).map(async ([role, id]) => {
    const file = await fileOf(id);
    return [role, { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }] as const;
  });
  return new Blob([
    encodeWorld({ recipe, fields, live, files: Object.fromEntries(await Promise.all(pictures)) }) as BlobPart,
  ]);
}

// Imported pictures and opened worlds stay in the planet worker. The page knows them by an id.
import type { World } from '../export/world-file.ts';
import { checkFileSize, decodeHeightImage } from '../import/decode.ts';
import type { HeightImage } from '../sim/heightmap/image.ts';
import type { Host } from '../world/evaluate.ts';
import type { Fields } from '../world/fields.ts';
import type { Recipe } from '../world/recipe.ts';

interface Source {
  image?: HeightImage;
  /** A copy, since the user's file may change or go. */
  picture?: File;
  saved?: World;
}

const sources = new Map<string, Source>();

async function loadCodec(path: string): Promise<WebAssembly.Module> {
  const response = await fetch(new URL(`../../vendor/${path}`, import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}

async function readPicture(name: string, bytes: ArrayBuffer): Promise<Source> {
  return { picture: new File([bytes], name), image: await decodeHeightImage(name, bytes, loadCodec) };
}

/** Every other source but those in `keep` is forgotten. */
function hold(id: string, source: Source, keep: string[]): void {
  for (const other of sources.keys()) if (!keep.includes(other)) sources.delete(other);
  sources.set(id, source);
}

export function sourceOf({ imageId, worldId }: Pick<Recipe, 'imageId' | 'worldId'>): Source & Host {
  return sources.get(worldId ?? imageId ?? '') ?? {};
}

export async function openImage(file: File, id: string, keep: string[]): Promise<HeightImage['scale']> {
  checkFileSize(file.name, file.size);
  const source = await readPicture(file.name, await file.arrayBuffer());
  hold(id, source, keep);
  return source.image?.scale;
}

export async function openWorld(file: File, keep: string[]): Promise<Recipe> {
  const { checkWorldSize, decodeWorld } = await import('../export/world-file.ts');
  checkWorldSize(file.name, file.size);
  const saved = decodeWorld(file.name, new Uint8Array(await file.arrayBuffer()));
  const { recipe, picture } = saved;
  const source = picture && (await readPicture(picture.name, picture.bytes.buffer as ArrayBuffer));
  hold(recipe.worldId ?? '', { ...source, saved: { ...saved, picture: undefined } }, keep);
  return recipe;
}

export async function saveWorld(
  recipe: Recipe,
  fieldsOf: (wanted: (keyof Fields)[]) => Promise<Fields>,
): Promise<Blob> {
  const { encodeWorld, savedFields } = await import('../export/world-file.ts');
  const file = sourceOf(recipe).picture;
  const picture = file && { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  return new Blob([
    encodeWorld({ recipe, picture, fields: await fieldsOf(savedFields(recipe)) }) as Uint8Array<ArrayBuffer>,
  ]);
}

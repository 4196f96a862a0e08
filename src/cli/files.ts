// Sources that are read from files.
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { checkFileSize, decodePicture } from '../import/decode.ts';
import type { Host } from '../world/evaluate.ts';
import { IMPORT_SETTINGS } from '../world/parameters.ts';
import { makeRecipe, type PaintedTexts, PICTURE_ROLES, type PictureRole } from '../world/recipe.ts';
import type { SettingsFile } from '../world/settings-file.ts';
import type { PictureFiles } from '../world/world-file.ts';
import type { Opened, SourceOptions } from './source.ts';

const { resolve } = createRequire(import.meta.url);
const loadCodec = (path: string): Promise<WebAssembly.Module> => WebAssembly.compile(readFileSync(resolve(path)));

async function decodeAll(files: PictureFiles): Promise<Host['pictures']> {
  const decoded = PICTURE_ROLES.map(async (role) => {
    const file = files[role];
    return [role, file && (await decodePicture(role, file.name, file.bytes.buffer as ArrayBuffer, loadCodec))];
  });
  return Object.fromEntries(await Promise.all(decoded)) as Host['pictures'];
}

async function readPictures(paths: Partial<Record<PictureRole, string>>): Promise<Omit<Opened, 'recipe'>> {
  const files: PictureFiles = {};
  for (const role of PICTURE_ROLES) {
    const path = paths[role];
    if (path === undefined) continue;
    checkFileSize(path, statSync(path).size);
    files[role] = { name: basename(path), bytes: new Uint8Array(readFileSync(path)) };
  }
  return { files, pictures: await decodeAll(files) };
}

export async function openHeightmap(image: string): Promise<Opened> {
  const read = await readPictures({ image });
  return {
    ...read,
    recipe: makeRecipe(0, { ...IMPORT_SETTINGS, ...read.pictures?.image?.scale }, { pictures: { image } }),
  };
}

export async function openPainted({
  painted: painting,
  overlay,
  planet,
  overlayLegend: marks,
  legend,
}: SourceOptions): Promise<Opened> {
  const { paintedRecipe } = await import('../world/legends/painted.ts');
  const texts: PaintedTexts = {
    legend: await readJsonText(legend ?? new URL('../site/painted-legend.json', import.meta.url)),
    planet: planet && (await readJsonText(planet)),
    marks: marks && (await readJsonText(marks)),
  };
  const pictures = { painting, overlay };
  return {
    recipe: { ...paintedRecipe(texts, { legend, planet, marks }), pictures },
    ...(await readPictures(pictures)),
  };
}

export async function openWorld(path: string): Promise<Opened> {
  const { checkWorldSize, decodeWorld } = await import('../world/world-file.ts');
  checkWorldSize(path, statSync(path).size);
  const saved = decodeWorld(path, readFileSync(path));
  return { ...saved, saved, pictures: await decodeAll(saved.files) };
}

async function readJsonText(path: string | URL): Promise<string> {
  (await import('../world/legends/json.ts')).checkJsonSize(String(path), statSync(path).size);
  return new TextDecoder().decode(readFileSync(path));
}

export async function openSettings(path: string): Promise<SettingsFile> {
  return (await import('../world/settings-file.ts')).readSettings(path, await readJsonText(path));
}

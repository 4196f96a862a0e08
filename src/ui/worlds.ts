// Saving and opening world files, and keeping the files behind the planet on screen.
import { effect } from '@preact/signals';
import { encodeRecipe } from '../world/planet-code.ts';
import type { Recipe } from '../world/recipe.ts';
import { planet, sourcesInUse, workers } from './building.ts';
import { confirm, warn, warnOf } from './notice.tsx';
import { keepWork } from './storage.ts';

/** By the id under which the planet worker holds each. */
export const sourceFiles = new Map<string, File>();

effect(() => {
  const recipe = planet.value?.recipe;
  const file = sourceFiles.get(recipe?.worldId ?? recipe?.imageId ?? '');
  if (recipe && file)
    keepWork({ file, recipe }).catch(() =>
      warn('The browser has no room to keep this world over a reload. Save it as a file.'),
    );
});

export function addressOf(recipe: Recipe): string {
  if (recipe.imageId !== undefined) return 'import.html';
  return `./${recipe.worldId ? `?world=${recipe.worldId}` : ''}#${encodeRecipe(recipe)}`;
}

/** Gives nothing, and says why, if it cannot be opened. */
export async function readWorld(file: File, keep = sourcesInUse()): Promise<Recipe | undefined> {
  try {
    const recipe = await workers.builder.openWorld(file, keep);
    sourceFiles.set(recipe.worldId ?? '', file);
    return recipe;
  } catch (error) {
    warnOf(error, `${file.name} could not be opened.`);
    return undefined;
  }
}

/** The start of the names of the planet's files. */
export function fileStem({ seed, imageId, worldId }: Recipe): string {
  const name = sourceFiles.get(worldId ?? imageId ?? '')?.name ?? `orogen-${seed}`;
  return (
    name
      .replace(/\.\w+$/, '')
      .replaceAll(/[^\p{L}\p{M}\p{N}_-]+/gu, '-')
      .slice(0, 80) || 'orogen'
  );
}

/** Long enough for the browser to have read the file. */
const LINK_LIFE_MS = 120_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

export async function saveWorld(recipe: Recipe): Promise<void> {
  const name = `${fileStem(recipe)}.orogen`;
  try {
    download(name, await workers.builder.saveWorld(recipe));
    confirm(`Saved ${name}`);
  } catch (error) {
    warnOf(error, 'The world could not be saved. A lower Detail needs less memory.');
  }
}

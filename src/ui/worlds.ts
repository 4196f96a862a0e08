// Saving and opening world files, and keeping the files behind the planet on screen.
import { computed, effect } from '@preact/signals';
import { codeOf } from '../world/planet-code.ts';
import type { Recipe } from '../world/recipe.ts';
import { newestRecipe, planet, progress, workers } from './building.ts';
import { queryText } from './view-link.ts';
import { confirm, warn, warnOf } from './notice.tsx';

/** A stroke is kept at once, and a slower change when it has been built. */
const work = computed(() => (progress.value ? planet.value?.recipe : newestRecipe.value));

effect(() => {
  const recipe = work.value;
  if (recipe && (recipe.worldId || !codeOf(recipe)))
    workers.builder
      .keepWork(recipe)
      .then(
        (isKept) =>
          isKept ||
          warn(
            'Another tab has changed the world that this browser keeps, ' +
              'so this one will not survive a reload. Save it as a file.',
          ),
      )
      .catch(() => warn('The browser has no room to keep this world over a reload. Save it as a file.'));
});

export function addressOf(recipe: Recipe, query: Record<string, string> = {}): string {
  const code = codeOf(recipe);
  return code
    ? `./${queryText({ ...(recipe.worldId && { world: recipe.worldId }), ...query })}#${code}`
    : 'import.html';
}

/** The start of the names of the planet's files. */
export function fileStem({ seed }: Recipe): string {
  const { world, image, painting } = planet.value?.fileNames ?? {};
  const name = world ?? image ?? painting ?? `orogen-${seed}`;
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

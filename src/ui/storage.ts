// The latest work that no planet code holds, kept in the browser: one for each page.
import { get, getMany, set, setMany } from 'idb-keyval';
import type { Recipe } from '../world/recipe.ts';

export interface Work {
  /** A heightmap, or a world file. */
  file: File;
  recipe: Recipe;
}

const pageOf = (imported: boolean): string => (imported ? 'import' : 'generate');
const sourceId = ({ worldId, imageId }: Recipe): string | undefined => worldId ?? imageId;

/** The file is written only when it is another, since it may be large. */
export async function keepWork({ file, recipe }: Work): Promise<void> {
  const page = pageOf(recipe.imageId !== undefined);
  const kept = await get<Recipe>(`${page} recipe`);
  if (kept && sourceId(kept) === sourceId(recipe)) await set(`${page} recipe`, recipe);
  else
    await setMany([
      [`${page} recipe`, recipe],
      [`${page} file`, file],
    ]);
}

/** Gives nothing if the browser keeps nothing. */
export async function keptWork(imported: boolean): Promise<Work | undefined> {
  try {
    const [recipe, file] = await getMany<unknown>([`${pageOf(imported)} recipe`, `${pageOf(imported)} file`]);
    return recipe ? ({ recipe, file } as Work) : undefined;
  } catch {
    return undefined;
  }
}

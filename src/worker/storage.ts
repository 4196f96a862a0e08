// The latest work that no planet code holds, kept in the browser: one world of each source, with its files.
import { delMany, get, getMany, keys, setMany } from 'idb-keyval';
import { fromStored, toStored } from '../world/stored-recipe.ts';
import { type Recipe, type Source, SOURCE_NAMES, sourceOf } from '../world/recipe.ts';
import { fileIdsOf, fileOf, storageKey } from './files.ts';

const LATEST_IMPORT = 'latest import';
const recipeKey = (source: string): string => `recipe ${source}`;

const handiwork = ({ painted, edits }: Partial<Recipe> = {}): string => JSON.stringify([painted, edits]);

/** A picture that came in a world file is kept as part of that. */
function ownFileIds(recipe: Recipe): string[] {
  return fileIdsOf(recipe).filter((id) => !id.startsWith(`${recipe.worldId} `));
}

/** For each source, what this tab last read or wrote. */
const known = new Map<Source, string>();

/** Says whether it did. It leaves alone strokes and edits that another tab has added since this one looked. */
async function write(recipe: Recipe): Promise<boolean> {
  const source = sourceOf(recipe);
  const before = await get<Recipe>(recipeKey(source));
  if (before && known.has(source) && known.get(source) !== handiwork(before)) return false;
  const stored = await keys<string>();
  const fresh = ownFileIds(recipe).filter((id) => !stored.includes(storageKey(id)));
  const entries = await Promise.all(
    fresh.map(async (id): Promise<[string, unknown]> => [storageKey(id), await fileOf(id)]),
  );
  if (source === 'heightmap' || source === 'painted') entries.push([LATEST_IMPORT, source]);
  await setMany([...entries, [recipeKey(source), toStored(recipe)]]);
  known.set(source, handiwork(toStored(recipe)));
  const recipes = await getMany<Recipe | undefined>(Object.keys(SOURCE_NAMES).map(recipeKey));
  const used = recipes.flatMap((kept) => (kept ? ownFileIds(kept) : [])).map(storageKey);
  await delMany(stored.filter((key) => key.startsWith(storageKey('')) && !used.includes(key)));
  return true;
}

let writing: Promise<unknown> = Promise.resolve();

/** One at a time, so that no file is dropped under a recipe that needs it. */
export function keepWork(recipe: Recipe): Promise<boolean> {
  const written = writing.then(() => write(recipe));
  writing = written.catch(() => undefined);
  return written;
}

/** Without a source, the latest import. It gives nothing if the browser keeps nothing. */
export async function keptWork(source?: Source): Promise<Recipe | undefined> {
  try {
    await writing;
    const stored = await get<object>(recipeKey(source ?? (await get<string>(LATEST_IMPORT)) ?? ''));
    const recipe = fromStored(stored);
    known.set(sourceOf(recipe), handiwork(stored));
    return recipe;
  } catch {
    return undefined;
  }
}

// The picture that is waiting to be imported, and how it is to be read.
import { batch, computed, effect, signal } from '@preact/signals';
import { IMPORT_PARAMS, type ImportSettings } from '../sim/heightmap/resample.ts';
import type { Preview } from '../worker/images.ts';
import { IMPORT_SETTINGS } from '../world/parameters.ts';
import { makeRecipe, type Recipe } from '../world/recipe.ts';
import { pick } from '../world/stage.ts';
import { buildFirst } from './address.ts';
import { build, draft, newestRecipe, planet, sourcesInUse, workers } from './building.ts';
import { dismissNotice, warn, warnOf } from './notice.tsx';
import { keptWork } from './storage.ts';
import { readWorld, sourceFiles } from './worlds.ts';

const USUAL: ImportSettings = pick(IMPORT_SETTINGS, IMPORT_PARAMS);
/** The sample's pixels are metres plus 32,768. */
const EARTH = { file: 'earth-elevation.png', settings: { ...USUAL, blackM: -32_768, whiteM: 32_767 } };

export const chosen = signal<{ id: string; name: string; worldId?: string } | undefined>(undefined);
export const opening = signal<string | undefined>(undefined);
export const reading = signal(USUAL);
export const preview = signal<Preview | undefined>(undefined);
let newestId: string | undefined;

const keptSources = (): string[] => [...sourcesInUse(), ...(chosen.value ? [chosen.value.id] : [])];

/** Says whether the file opened. If not, nothing changes. */
export async function openFile(
  file: File,
  settings?: ImportSettings,
  id = crypto.getRandomValues(new Uint32Array(2)).join('-'),
): Promise<boolean> {
  newestId = id;
  opening.value = file.name;
  try {
    const scale = await workers.builder.openImage(file, id, keptSources());
    if (id !== newestId) return false;
    sourceFiles.set(id, file);
    dismissNotice();
    batch(() => {
      chosen.value = { id, name: file.name };
      reading.value = settings ?? { ...USUAL, ...scale };
    });
    return true;
  } catch (error) {
    warnOf(error, `${file.name} could not be opened.`);
    return false;
  } finally {
    if (id === newestId) opening.value = undefined;
  }
}

/** Builds a planet whose picture the planet worker holds, and sets the controls to match. */
export function showImport(recipe: Recipe, name: string): void {
  batch(() => {
    chosen.value = { id: recipe.imageId ?? '', name, worldId: recipe.worldId };
    reading.value = pick(recipe.settings, IMPORT_PARAMS);
    build(recipe);
  });
}

export async function restoreImport(): Promise<void> {
  const work = await keptWork(true);
  if (!work || newestId) return;
  const { file, recipe } = work;
  opening.value = file.name;
  effect(() => {
    if (planet.value) history.replaceState(null, '');
  });
  await buildFirst(recipe, async (safe) => {
    const isOpen = await (recipe.worldId
      ? readWorld(file)
      : openFile(file, pick(safe.settings, IMPORT_PARAMS), recipe.imageId));
    opening.value = undefined;
    if (isOpen && !newestRecipe.value) showImport(safe, file.name);
  });
}

export function buildImport(): void {
  if (!chosen.value) return;
  const { id, worldId } = chosen.value;
  build({ ...makeRecipe(0, { ...draft.value, ...reading.value }, id), worldId });
}

export async function openEarth(): Promise<void> {
  const blob = await fetch(EARTH.file)
    .then((response) => response.blob())
    .catch(() => warn('The Earth sample could not be fetched.'));
  if (blob && (await openFile(new File([blob], 'Earth'), EARTH.settings))) buildImport();
}

/** Whether the planet on screen is the one in the preview. */
export const isBuilt = computed(() => {
  const recipe = newestRecipe.value;
  return (
    recipe?.imageId === chosen.value?.id && IMPORT_PARAMS.every((id) => recipe?.settings[id] === reading.value[id])
  );
});

effect(() => {
  const [image, settings] = [chosen.value, reading.value];
  if (!image) return;
  void workers.builder.previewImage(image.id, settings).then((result) => {
    if (chosen.value === image && reading.value === settings) preview.value = result;
  });
});

// The picture that is waiting to be imported, and how it is to be read.
import { batch, computed, effect, signal } from '@preact/signals';
import { IMPORT_PARAMS, type ImportSettings } from '../sim/heightmap/resample.ts';
import { TURN_PARAMS } from '../sim/edits/turn.ts';
import type { Preview } from '../worker/images.ts';
import { IMPORT_SETTINGS } from '../world/parameters.ts';
import { makeRecipe, type Source, sourceOf } from '../world/recipe.ts';
import { pick } from '../world/stage.ts';
import { buildFirst } from './address.ts';
import { build, draft, newestRecipe, planet, workers } from './building.ts';
import { followViewQuery, queryText, viewQuery } from './view-link.ts';
import { isImportPage, restingPose } from './display.ts';
import { dismissNotice, inform, warnOf } from './notice.tsx';

const USUAL: ImportSettings = pick(IMPORT_SETTINGS, IMPORT_PARAMS);
/** The sample's pixels are metres plus 32,768. */
const EARTH = { file: 'earth-elevation.png', settings: { ...USUAL, blackM: -32_768, whiteM: 32_767 } };

export const chosen = signal<{ id: string; name: string; worldId?: string } | undefined>(undefined);
export const opening = signal<string | undefined>(undefined);
export const reading = signal(USUAL);
export const preview = signal<Preview | undefined>(undefined);
/** Whose controls the Import page shows. */
export const importSource = signal<Source>('heightmap');
/** Counts the files that were asked for. Only the last may open. */
let requests = 0;

/** Says whether the file opened. If not, nothing changes. */
async function openNamed(name: string, coming: Promise<File>, settings?: ImportSettings): Promise<boolean> {
  const request = ++requests;
  opening.value = name;
  try {
    const file = await coming;
    if (request !== requests) return false;
    const { id, scale } = await workers.builder.openPicture(file, 'image');
    if (request !== requests) return false;
    dismissNotice();
    batch(() => {
      chosen.value = { id, name };
      reading.value = settings ?? { ...USUAL, ...scale };
    });
    return true;
  } catch (error) {
    if (request === requests) warnOf(error, `${name} could not be opened.`);
    return false;
  } finally {
    if (request === requests) opening.value = undefined;
  }
}

export const openFile = (file: File): Promise<boolean> => openNamed(file.name, Promise.resolve(file));

// The controls follow a planet that came another way: from a world file, the browser's store, or Undo.
let followed = '';
effect(() => {
  const { recipe, fileNames } = planet.value ?? {};
  if (!recipe || !isImportPage) return;
  const settings = pick(recipe.settings, IMPORT_PARAMS);
  const id = recipe.pictures?.image;
  const state = JSON.stringify([id, settings]);
  if (state === followed) return;
  followed = state;
  importSource.value = sourceOf(recipe);
  if (id === undefined) return;
  chosen.value = { id, name: fileNames?.world ?? fileNames?.image ?? '', worldId: recipe.worldId };
  reading.value = settings;
});

effect(() => {
  if (isImportPage && restingPose.value) history.replaceState(history.state, '', queryText(viewQuery()));
});

export async function restoreImport(): Promise<void> {
  followViewQuery(new URLSearchParams(location.search));
  const kept = await workers.builder.keptWork();
  if (!kept || requests > 0 || newestRecipe.value) return;
  importSource.value = sourceOf(kept);
  effect(() => {
    if (planet.value) history.replaceState(null, '');
  });
  await buildFirst(kept, build);
}

/** Brings back the latest world of that source too. */
export async function chooseSource(source: Source): Promise<void> {
  importSource.value = source;
  const before = newestRecipe.value;
  const kept = await workers.builder.keptWork(source);
  if (
    kept &&
    importSource.value === source &&
    newestRecipe.value === before &&
    (!before || sourceOf(before) !== source)
  )
    build(kept);
}

export function buildImport(): void {
  if (!chosen.value) return;
  const { id, worldId } = chosen.value;
  const before = newestRecipe.value;
  const isSame = before?.pictures?.image === id;
  const dropsEdits = !isSame && before?.edits !== undefined;
  const unturned = !isSame && pick(IMPORT_SETTINGS, TURN_PARAMS);
  build(
    makeRecipe(
      0,
      { ...draft.value, ...unturned, ...reading.value },
      isSame ? before : { pictures: { image: id }, worldId },
    ),
  );
  if (dropsEdits) inform('This replaces the world that you edited. Undo brings that back.');
}

export async function openEarth(): Promise<void> {
  const coming = fetch(EARTH.file).then(async (response) => new File([await response.blob()], 'Earth'));
  // The user may have turned to painting meanwhile.
  if ((await openNamed('Earth', coming, EARTH.settings)) && importSource.value !== 'painted') buildImport();
}

/** Whether the planet on screen is the one that the controls are about. */
export const isBuilt = computed(() => {
  const recipe = newestRecipe.value;
  if (importSource.value === 'painted') return Boolean(recipe?.painted);
  return (
    chosen.value !== undefined &&
    recipe?.pictures?.image === chosen.value?.id &&
    IMPORT_PARAMS.every((id) => recipe?.settings[id] === reading.value[id])
  );
});

effect(() => {
  const [image, settings] = [chosen.value, reading.value];
  if (!image) return;
  workers.builder.previewImage(image.id, settings).then(
    (result) => {
      if (chosen.value === image && reading.value === settings) preview.value = result;
    },
    (error) => warnOf(error, `${image.name} could not be previewed.`),
  );
});

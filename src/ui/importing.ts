// The picture that is waiting to be imported, and how it is to be read.
import { batch, computed, effect, signal } from '@preact/signals';
import { IMPORT_PARAMS, type ImportSettings } from '../sim/heightmap/resample.ts';
import type { Preview } from '../worker/images.ts';
import { IMPORT_SETTINGS } from '../world/parameters.ts';
import { makeRecipe } from '../world/recipe.ts';
import { pick } from '../world/stage.ts';
import { build, draft, newestRecipe, planet, underway, workers } from './building.ts';
import { dismissNotice, warn } from './notice.tsx';

const USUAL: ImportSettings = pick(IMPORT_SETTINGS, IMPORT_PARAMS);
/** The sample's pixels are metres plus 32,768. */
const EARTH = { file: 'earth-elevation.png', settings: { ...USUAL, blackM: -32_768, whiteM: 32_767 } };

export const chosen = signal<{ id: string; name: string } | undefined>(undefined);
export const opening = signal<string | undefined>(undefined);
export const reading = signal(USUAL);
export const preview = signal<Preview | undefined>(undefined);
let opened = 0;

/** Says whether the file opened. If not, nothing changes. */
export async function openFile(file: File, settings = USUAL): Promise<boolean> {
  const id = String(++opened);
  const isNewest = (): boolean => id === String(opened);
  opening.value = file.name;
  try {
    const inUse = [planet.value?.recipe.imageId, underway.value?.imageId, chosen.value?.id].filter(
      (kept) => kept !== undefined,
    );
    await workers.builder.openImage(file, id, inUse);
    if (!isNewest()) return false;
    dismissNotice();
    batch(() => {
      chosen.value = { id, name: file.name };
      reading.value = settings;
    });
    return true;
  } catch (error) {
    warn(
      error instanceof Error && error.name === 'InputError' ? `${error.message}.` : `${file.name} could not be opened.`,
    );
    return false;
  } finally {
    if (isNewest()) opening.value = undefined;
  }
}

export function buildImport(): void {
  if (chosen.value) build(makeRecipe(0, { ...draft.value, ...reading.value }, chosen.value.id));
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

function openFirstFile(event: Event, data: DataTransfer | null): void {
  if (!data?.files.length) return;
  event.preventDefault();
  void openFile(data.files[0]);
}

export function acceptDropsAndPastes(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => openFirstFile(event, event.dataTransfer));
  addEventListener('paste', (event) => openFirstFile(event, event.clipboardData));
}

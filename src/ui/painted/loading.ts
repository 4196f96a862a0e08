// Every way to a painted planet ends in a recipe. What cannot be read changes nothing.
import { computed, signal } from '@preact/signals';
import { InputError } from '../../core/input-error.ts';
import { checkJsonSize, parseJson } from '../../world/legends/json.ts';
import { paintedRecipe, readPainted, USUAL_SEED, type TextNames, type TextRole } from '../../world/legends/painted.ts';
import { makeRecipe, type PaintedTexts, type Recipe } from '../../world/recipe.ts';
import { PARAMETER_IDS, PARAMETERS, type Settings } from '../../world/parameters.ts';
import { pick } from '../../world/stage.ts';
import { build, draft, newestRecipe, randomSeed, workers } from '../building.ts';
import { showSheet } from '../display.ts';
import { importSource } from '../importing.ts';
import { inform, warnOf } from '../notice.tsx';

export type Role = TextRole | 'painting' | 'overlay';
export type PaintedFiles = Partial<Record<Role, File>>;

const DEMO = { painting: 'demo-painting.png', overlay: 'demo-overlay.png', marks: 'demo-overlay.json' };

export const current = computed(() => (newestRecipe.value?.painted ? newestRecipe.value : undefined));
export const busy = signal<string | undefined>(undefined);

async function fetchOwn(name: string): Promise<File> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new File([await response.blob()], name);
}

const builtInLegend = (): Promise<File> => fetchOwn('painted-legend.json');

/** A new painting keeps the Detail, sculpting and climate that the sliders show. */
const keptSettings = (): Partial<Settings> =>
  pick(
    draft.value,
    PARAMETER_IDS.filter((id) => !['painted', 'turn'].includes(PARAMETERS[id].group)),
  );

export async function during(label: string, work: () => Promise<void>): Promise<void> {
  busy.value = label;
  try {
    await work();
  } catch (error) {
    warnOf(error, 'That could not be loaded. Check the connection, and try again.');
  } finally {
    busy.value = undefined;
  }
}

/** Lays `files` over the planet `before`. A new painting starts without the strokes that were on the old one. */
export async function load(files: PaintedFiles, before: Recipe | undefined): Promise<void> {
  const texts: PaintedTexts = {
    ...(before?.painted?.texts ?? { legend: files.legend ? '' : await (await builtInLegend()).text() }),
  };
  const names: TextNames = {};
  for (const role of ['legend', 'planet', 'marks'] as const) {
    const file = files[role];
    if (!file) continue;
    checkJsonSize(file.name, file.size);
    [texts[role], names[role]] = [await file.text(), file.name];
  }
  const strokes = (!files.painting && before?.painted?.strokes) || [];
  const recipe =
    before && !files.legend && !files.planet
      ? before
      : paintedRecipe(texts, names, before ?? makeRecipe(USUAL_SEED, keptSettings()));
  const painted = readPainted(texts, strokes, names);
  const pictures = { ...before?.pictures };
  for (const role of ['painting', 'overlay'] as const)
    if (files[role]) pictures[role] = (await workers.builder.openPicture(files[role], role)).id;
  const dropsStrokes = (current.value?.painted?.strokes.length ?? 0) > strokes.length;
  importSource.value = 'painted';
  if (files.overlay) showSheet.value = true;
  build({ ...recipe, painted, pictures });
  if (dropsStrokes) inform('This replaces what you painted. Undo brings that back.');
}

export function openFiles(files: PaintedFiles): Promise<void> {
  return during('Opening…', () => load(files, current.value));
}

export function resetLegend(): Promise<void> {
  return during('Opening…', async () => load({ legend: await builtInLegend() }, current.value));
}

async function roleOf(file: File): Promise<Role> {
  if (!/\.json$/i.test(file.name)) return /overlay/i.test(file.name) ? 'overlay' : 'painting';
  checkJsonSize(file.name, file.size);
  const keys = Object.keys(parseJson(file.name, await file.text()) ?? {});
  return keys.includes('classes') ? 'legend' : keys.includes('marks') ? 'marks' : 'planet';
}

/** Tells JSON files apart by what they hold, and the overlay by its name. */
export function openAny(list: File[]): Promise<void> {
  return during('Opening…', async () => {
    const files: PaintedFiles = {};
    for (const file of list) {
      const role = await roleOf(file);
      if (files[role])
        throw new InputError(
          `${files[role].name} and ${file.name} would play the same part; choose them one at a time, under Files`,
        );
      files[role] = file;
    }
    // An overlay belongs to its own painting.
    await load(
      files,
      files.painting && files.legend
        ? undefined
        : current.value && (files.painting ? without(current.value, 'overlay') : current.value),
    );
  });
}

export function without(recipe: Recipe, role: 'planet' | 'overlay'): Recipe {
  const { painted, pictures } = recipe;
  if (!painted) return recipe;
  const texts = { ...painted.texts, [role === 'planet' ? 'planet' : 'marks']: undefined };
  return {
    ...recipe,
    painted: readPainted(texts, painted.strokes),
    pictures: role === 'overlay' ? { ...pictures, overlay: undefined } : pictures,
  };
}

export function openDemo(): Promise<void> {
  return during('Fetching the demo…', async () => {
    const files = await Promise.all(Object.entries(DEMO).map(async ([role, name]) => [role, await fetchOwn(name)]));
    await load(Object.fromEntries(files) as PaintedFiles, undefined);
    // The terrain is what the demo is about.
    showSheet.value = false;
  });
}

/** A new sheet keeps the legend and the settings. */
function emptied(): Recipe | undefined {
  const recipe = current.value && without(current.value, 'overlay');
  return (
    recipe?.painted && { ...recipe, pictures: {}, worldId: undefined, painted: { ...recipe.painted, strokes: [] } }
  );
}

export function startBlank(): Promise<void> {
  return during('Starting…', () => load({}, emptied()));
}

export function startFromPlanet(generated: Recipe | undefined, ranges: boolean): Promise<void> {
  return during('Tracing the planet…', async () => {
    const { legend } = current.value?.painted ?? readPainted({ legend: await (await builtInLegend()).text() }, []);
    await load(
      { painting: await workers.builder.tracePlanet(generated ?? makeRecipe(randomSeed()), legend, ranges) },
      emptied(),
    );
  });
}

import { checkJsonSize } from '../world/legends/json.ts';
import { makeRecipe, type Recipe, withSettings } from '../world/recipe.ts';
import { readSettings, writeSettings } from '../world/settings-file.ts';
import { build } from './building.ts';
import { confirm, warnOf } from './notice.tsx';
import { download, fileStem } from './worlds.ts';

export function saveSettings(recipe: Recipe): void {
  download(`${fileStem(recipe)}-settings.json`, new Blob([writeSettings(recipe)], { type: 'application/json' }));
}

/** Edits stay if the planet is still the one that they were made on. */
export async function loadSettings(file: File, recipe: Recipe): Promise<void> {
  try {
    checkJsonSize(file.name, file.size);
    const { seed = recipe.seed, settings } = readSettings(file.name, await file.text());
    const changed = withSettings(recipe, settings);
    build(
      seed === recipe.seed
        ? changed
        : makeRecipe(seed, changed.settings, { pictures: recipe.pictures, painted: recipe.painted }),
    );
    confirm(`Loaded ${file.name}`);
  } catch (error) {
    warnOf(error, `${file.name} could not be read.`);
  }
}

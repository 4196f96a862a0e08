import { fieldKey } from './dependencies.ts';
import type { Recipe, SavedWorld } from './recipe.ts';

/** A clock runs on while this stays the same. Renaming a place does not stop it. */
export function liveKey(recipe: Recipe): string {
  return JSON.stringify([fieldKey('firstAtlas', recipe), recipe.settings.yearLength, recipe.settings.moons]);
}

export function savedLive(recipe: Recipe, saved: SavedWorld | undefined): SavedWorld['live'] {
  return saved && liveKey(saved.recipe) === liveKey(recipe) ? saved.live : undefined;
}

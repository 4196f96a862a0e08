// The fields that no stage gives: pictures, which the host holds, and the parts of a recipe that are not numbers.
import { hashText } from '../core/hash.ts';
import { isPlateEdit, isRename, isSculpt } from '../sim/edits/edit.ts';
import { paletteOf } from '../sim/painted/legend.ts';
import type { FieldId, Fields } from './fields.ts';
import type { Recipe, Source } from './recipe.ts';

export const GIVEN_IDS: Record<Source, readonly FieldId[]> = {
  plates: ['plateEdits', 'sculpts', 'renames'],
  noise: ['sculpts', 'renames'],
  heightmap: ['image', 'sculpts', 'renames'],
  painted: ['painting', 'overlay', 'legend', 'palette', 'bake', 'marks', 'strokes', 'renames'],
};

export function givenBy({ painted, edits = [] }: Recipe): Partial<Fields> {
  const renames = edits.filter(isRename);
  if (!painted) return { renames, plateEdits: edits.filter(isPlateEdit), sculpts: edits.filter(isSculpt) };
  const { legend, bake, marks, strokes } = painted;
  return { legend, palette: paletteOf(legend), bake, marks, strokes, renames };
}

const keysOfRecipes = new WeakMap<Recipe, Partial<Record<FieldId, string>>>();

/** A short text for each given field, which changes when the field does. */
export function givenKeys(recipe: Recipe): Partial<Record<FieldId, string>> {
  const digest = (text: string): string => [1, 2].map((seed) => hashText(text, seed).toString(36)).join('');
  const keys = keysOfRecipes.get(recipe) ?? {
    ...recipe.pictures,
    ...Object.fromEntries(Object.entries(givenBy(recipe)).map(([id, value]) => [id, digest(JSON.stringify(value))])),
  };
  keysOfRecipes.set(recipe, keys);
  return keys;
}

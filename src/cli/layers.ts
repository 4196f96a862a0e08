import { InputError } from '../core/input-error.ts';
import type { Layer } from '../maps/layer.ts';
import { layerById } from '../maps/layers.ts';
import { isOffered } from '../world/dependencies.ts';
import { type Recipe, SOURCE_NAMES, sourceOf } from '../world/recipe.ts';

export function layersFrom(lists: string[], recipe: Recipe): Layer[] {
  const layers = lists.flatMap((list) => list.split(',')).map(layerById);
  const absent = layers.find((layer) => !isOffered(layer, sourceOf(recipe)));
  if (absent) throw new InputError(`${SOURCE_NAMES[sourceOf(recipe)]} has no ${absent.id} layer`);
  return [...new Map(layers.map((layer) => [layer.id, layer])).values()];
}

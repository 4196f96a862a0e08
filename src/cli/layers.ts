import { InputError } from '../core/input-error.ts';
import type { Layer } from '../maps/layer.ts';
import { isOffered, layerById } from '../maps/layers.ts';
import type { Recipe } from '../world/recipe.ts';

export function layersFrom(lists: string[], recipe: Recipe): Layer[] {
  const layers = lists.flatMap((list) => list.split(',')).map(layerById);
  const absent = layers.find((layer) => !isOffered(layer, recipe));
  if (absent) throw new InputError(`an imported planet has no plates, and so no ${absent.id} layer`);
  return [...new Map(layers.map((layer) => [layer.id, layer])).values()];
}

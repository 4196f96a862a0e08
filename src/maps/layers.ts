import { InputError } from '../core/input-error.ts';
import { stagesFor } from '../world/evaluate.ts';
import type { Recipe } from '../world/recipe.ts';
import { CLIMATE_LAYERS } from './climate-layers.ts';
import type { Layer } from './layer.ts';
import { TERRAIN_LAYERS } from './terrain-layers.ts';

/** The Climate tab comes second. */
export const LAYERS: readonly Layer[] = [TERRAIN_LAYERS[0], ...CLIMATE_LAYERS, ...TERRAIN_LAYERS.slice(1)];

/** The layer for one month, counted from 0, if it has months. */
export function inMonth(row: Layer, month: number | undefined): Layer {
  if (month === undefined || !row.monthScale) return row;
  const { flow } = row;
  return {
    ...row,
    id: `${row.id}:${month + 1}`,
    scale: row.monthScale,
    read: (samples, fields) => row.read(samples, fields, month),
    flow: flow && ((fields) => flow(fields, month)),
  };
}

/** Takes an id or the label that the page shows, with a month from 1 to 12 after a colon if the layer has months. */
export function layerById(id: string): Layer {
  const [name, month, ...rest] = id.trim().toLowerCase().split(':');
  const found =
    LAYERS.find((candidate) => candidate.id === name) ??
    LAYERS.find((candidate) => candidate.label.toLowerCase() === name);
  if (!found)
    throw new InputError(`there is no layer "${id}"; the layers are ${LAYERS.map((known) => known.id).join(', ')}`);
  if (month === undefined) return found;
  if (!found.monthScale) throw new InputError(`${found.id} has no months`);
  if (!/^(0?[1-9]|1[0-2])$/.test(month) || rest.length > 0)
    throw new InputError(`the month in "${id}" must be from 1 to 12`);
  return inMonth(found, Number(month) - 1);
}

/** An imported planet has no plates, and so none of the layers that show them. */
export function isOffered({ needs }: Layer, recipe: Pick<Recipe, 'imageId'>): boolean {
  const given = stagesFor(needs, recipe).map((stage) => stage.gives);
  return needs.every((need) => given.includes(need));
}

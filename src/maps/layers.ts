import { InputError } from '../core/input-error.ts';
import type { Fields } from '../world/fields.ts';
import { LAYERS } from './layer-table.ts';
import type { Layer } from './layer.ts';

/** The layer for one month, counted from 0, if it has months. */
export function inMonth(row: Layer, month: number | undefined): Layer {
  if (month === undefined || !row.monthScale) return row;
  const { flow, colours } = row;
  return {
    ...row,
    id: `${row.id}:${month + 1}`,
    scale: row.monthScale,
    read: (samples, fields) => row.read(samples, fields, month),
    month,
    colours: colours && ((samples, fields) => colours(samples, fields, month)),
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

/** The layer with the planet's own classes, if it has such. */
export function withClasses(row: Layer, fields: Partial<Fields>): Layer {
  return row.classesOf ? { ...row, scale: row.classesOf(fields as Fields) } : row;
}

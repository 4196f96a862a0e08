import { basename, dirname } from 'node:path';
import { parseWhole } from '../core/decimal.ts';
import { InputError } from '../core/input-error.ts';
import { VECTOR_LAYERS } from '../export/vector-layers.ts';
import { PROJECTION_LABELS } from '../maps/projection-names.ts';
import { PLAIN_STYLE } from '../maps/style.ts';
import { writeFiles } from './folder.ts';
import { layersFrom } from './layers.ts';
import { withOutput } from './run-job.ts';
import { parseChoice, parseRegion, sourceFrom, type SourceOptions } from './source.ts';

export interface ExportOptions extends SourceOptions {
  layers: string[];
  out: string;
  data?: boolean;
  width: string;
  projection: string;
  region?: string;
}

export async function exportMaps(options: ExportOptions): Promise<void> {
  const source = await sourceFrom(options);
  const names = options.layers.flatMap((list) => list.split(','));
  const vectorOf = (name: string): string | undefined =>
    VECTOR_LAYERS.find(({ id }) => id === name.trim().toLowerCase())?.id;
  const layers = layersFrom(
    names.filter((name) => !vectorOf(name)),
    source.recipe,
  );

  await withOutput(
    source,
    {
      kind: 'maps',
      extras: 'keys',
      maps: layers.map(({ id, colourOnly }) => ({ layerId: id, asData: Boolean(options.data) && !colourOnly })),
      vectorIds: [...new Set(names.flatMap((name) => vectorOf(name) ?? []))],
      width: parseWhole('--width', options.width),
      projection: parseChoice('--projection', options.projection, PROJECTION_LABELS),
      region: parseRegion(options.region),
      style: PLAIN_STYLE,
    },
    ({ files }) => writeFiles(options.out, files),
  );
}

export interface GlobeOptions extends SourceOptions {
  layer: string;
  out: string;
  width: string;
}

export async function exportGlobe(options: GlobeOptions): Promise<void> {
  const source = await sourceFrom(options);
  const layers = layersFrom([options.layer], source.recipe);
  if (layers.length > 1) throw new InputError('a globe takes one layer');
  const job = {
    kind: 'globe',
    layerId: layers[0].id,
    width: parseWhole('--width', options.width),
    style: PLAIN_STYLE,
  } as const;
  await withOutput(source, job, ({ files }) =>
    writeFiles(dirname(options.out), [{ ...files[0], name: basename(options.out) }]),
  );
}

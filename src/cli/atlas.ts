import { basename, dirname, extname } from 'node:path';
import { parseDecimal, parseWhole } from '../core/decimal.ts';
import { InputError } from '../core/input-error.ts';
import type { Job } from '../export/jobs.ts';
import { STYLE_LABELS } from '../export/print/style.ts';
import { writeFiles } from './folder.ts';
import { withOutput } from './run-job.ts';
import { parseChoice, parseRegion, sourceFrom, type SourceOptions } from './source.ts';

export interface AtlasOptions extends SourceOptions {
  out: string;
  style: string;
  width: string;
  region?: string;
  title?: string;
  hexKm?: string;
}

function jobFrom({ out, style, width, region, title, hexKm }: AtlasOptions): Job {
  const format = extname(out).slice(1).toLowerCase();
  if (format === 'csv' || format === 'json') return { kind: 'atlas', format };
  if (format !== 'png' && format !== 'svg')
    throw new InputError(`--out must end in .png, .svg, .csv or .json, but is "${out}"`);
  return {
    kind: 'print',
    format,
    title,
    style: parseChoice('--style', style, STYLE_LABELS),
    width: parseWhole('--width', width),
    region: parseRegion(region),
    hexKm: hexKm === undefined ? undefined : parseDecimal('--hex-km', hexKm),
  };
}

export async function exportAtlas(options: AtlasOptions): Promise<void> {
  const job = jobFrom(options);
  await withOutput(await sourceFrom(options), job, ({ files }) =>
    writeFiles(dirname(options.out), [{ ...files[0], name: basename(options.out) }]),
  );
}

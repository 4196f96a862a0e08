import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkMapWidth, dataFiles, pictureFiles } from '../export/map-files.ts';
import { needsOf } from '../maps/paint.ts';
import { build } from './build.ts';
import { layersFrom } from './layers.ts';
import { parseWhole, sourceFrom, type SourceOptions } from './source.ts';

export interface ExportOptions extends SourceOptions {
  layers: string[];
  out: string;
  data?: boolean;
  width: string;
}

/** Files take their names only once all are whole, so a failed or interrupted export leaves the folder as it was. */
export async function exportMaps(options: ExportOptions): Promise<void> {
  const source = await sourceFrom(options);
  const layers = layersFrom(options.layers, source.recipe);
  const width = parseWhole('--width', options.width);
  checkMapWidth(width);
  mkdirSync(options.out, { recursive: true });
  const { fields } = await build(source, needsOf(layers));
  const files = layers.flatMap((layer) => (options.data ? dataFiles : pictureFiles)(fields, layer, width));
  const staging = mkdtempSync(join(options.out, '.orogen-'));
  process.once('exit', () => rmSync(staging, { recursive: true, force: true }));
  process.once('SIGINT', () => process.exit(130));
  process.once('SIGTERM', () => process.exit(143));
  for (const { name, content } of files) await writeFile(join(staging, name), content);
  for (const { name } of files) {
    renameSync(join(staging, name), join(options.out, name));
    console.log(join(options.out, name));
  }
}

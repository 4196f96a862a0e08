import { readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { checkWorldSize, decodeWorld, encodeWorld, savedFields, type World } from '../export/world-file.ts';
import { build } from './build.ts';
import { writeFiles } from './folder.ts';
import type { Source } from './source.ts';

export function readWorld(path: string): World {
  checkWorldSize(path, statSync(path).size);
  return decodeWorld(path, readFileSync(path));
}

export async function saveWorld(source: Source, path: string): Promise<void> {
  const { recipe, picture } = source;
  const { fields } = await build(source, savedFields(recipe));
  await writeFiles(dirname(path), [{ name: basename(path), content: [encodeWorld({ recipe, fields, picture })] }]);
}

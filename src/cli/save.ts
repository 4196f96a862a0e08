import { basename, dirname } from 'node:path';
import { encodeWorld, savedFields } from '../world/world-file.ts';
import { build } from './build.ts';
import { writeFiles } from './folder.ts';
import type { Opened } from './source.ts';

export async function saveWorld(source: Opened, path: string): Promise<void> {
  const { recipe, files = {} } = source;
  const { fields } = await build(source, savedFields(recipe));
  await writeFiles(dirname(path), [{ name: basename(path), content: [encodeWorld({ recipe, fields, files })] }]);
}

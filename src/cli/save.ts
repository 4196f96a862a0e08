import { basename, dirname } from 'node:path';
import type { Fields } from '../world/fields.ts';
import { savedLive } from '../world/live-key.ts';
import { encodeWorld, savedFields, type World } from '../world/world-file.ts';
import { build } from './build.ts';
import { writeFiles } from './folder.ts';
import type { Opened } from './source.ts';

export async function writeWorld(
  { recipe, files = {} }: Opened,
  fields: Fields,
  live: World['live'],
  path: string,
  list = console.log,
): Promise<void> {
  await writeFiles(
    dirname(path),
    [{ name: basename(path), content: [encodeWorld({ recipe, fields, files, live })] }],
    list,
  );
}

export async function saveWorld(source: Opened, path: string): Promise<void> {
  const { fields } = await build(source, savedFields(source.recipe));
  await writeWorld(source, fields, savedLive(source.recipe, source.saved), path);
}

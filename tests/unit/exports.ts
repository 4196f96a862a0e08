import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decode } from 'fast-png';
import { runJob } from '../../dist/export/jobs.js';
import { renderHere } from '../../dist/export/tasks.js';
import { PLAIN_STYLE } from '../../dist/maps/style.js';
import { deflate } from '../../dist/worker/deflate.js';
import { makeRecipe } from '../../dist/world/recipe.js';

export const mapsJob = (layerIds, more) => ({
  kind: 'maps',
  maps: layerIds.map((layerId) => ({ layerId, asData: true })),
  vectorIds: [],
  projection: 'equirectangular',
  style: PLAIN_STYLE,
  extras: 'keys',
  ...more,
});

/** Each file's bytes, by its name. */
export async function exported(fields, job) {
  const files = {};
  for (const { name, content } of (
    await runJob(job, makeRecipe(1), fields, {
      render: renderHere(fields),
      deflate,
      load: (path) => readFile(`node_modules/${path}`),
    })
  ).files)
    files[name] = await buffer(content);
  return files;
}

export function readData(files, id) {
  const { data, ...header } = decode(files[`${id}.png`], { checkCrc: true });
  const { classes, offset, scale } = JSON.parse(files[`${id}.json`]);
  return { ...header, values: Array.from(data, (pixel) => classes?.[pixel] ?? offset + scale * pixel) };
}

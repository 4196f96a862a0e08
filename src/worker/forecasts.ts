// What an export will look like, weigh and take. It runs in the planet worker, which has the fields.
import { range } from '../core/arrays.ts';
import { withScratch } from '../core/scratch.ts';
import { blockCount, blocksOf } from '../export/blocks.ts';
import { mapOrders, type MapsJob } from '../export/jobs.ts';
import { mapGrid } from '../export/map-grid.ts';
import { type DataKey, formatOf, mapPixels } from '../export/map-pixels.ts';
import { encodePng } from '../export/png.ts';
import { previewMap, type Thumbnail } from '../export/previews.ts';
import { threadsFor } from '../export/tasks.ts';
import type { Fields } from '../world/fields.ts';
import { deflate } from './deflate.ts';

export { nearestHills, previewLandscape } from '../export/previews.ts';

export interface MapForecast extends Thumbnail {
  key?: DataKey;
  bytes: number;
  seconds: number;
}

const TRIAL_BLOCKS = 16;
const START_S = 0.6;

/** For the job's first map. Size and time are scaled up from a few of its real blocks. */
export async function forecastMap(fields: Fields, job: MapsJob): Promise<MapForecast> {
  const [order] = mapOrders(job, fields);
  const thumbnail = previewMap(fields, order);
  const { width, height } = mapGrid(order);
  const blocks = [...blocksOf(width, height)];
  const across = blockCount(width, 1);
  const startMs = performance.now();
  let [bytes, pixels] = [0, 0];
  for (const trial of range(TRIAL_BLOCKS)) {
    const row = Math.floor((((trial + 0.5) / TRIAL_BLOCKS) * blocks.length) / across);
    const block = blocks[row * across + Math.floor(across * ((0.618 * trial) % 1))];
    for await (const piece of encodePng(
      { ...block, format: formatOf(order) },
      [withScratch(() => mapPixels(fields, order, block))],
      deflate,
    ))
      bytes += piece.length;
    pixels += block.width * block.height;
  }
  const times = (width * height) / pixels;
  const threads = threadsFor(fields.mesh.count, navigator.hardwareConcurrency);
  return {
    ...thumbnail,
    key: order.key,
    bytes: bytes * times,
    seconds: START_S + ((performance.now() - startMs) * times) / 1000 / threads,
  };
}

import { on } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Readable } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { constants, createDeflate } from 'node:zlib';
import { InputError } from '../core/input-error.ts';
import { type Job, jobNeeds, type Output, runJob, taskCount } from '../export/jobs.ts';
import type { Deflate } from '../export/png.ts';
import { MOST_THREADS, type Render, renderAmong, renderHere } from '../export/tasks.ts';
import { isOffered } from '../world/dependencies.ts';
import type { Fields } from '../world/fields.ts';
import { SOURCE_NAMES, sourceOf } from '../world/recipe.ts';
import { build } from './build.ts';
import { inSharedMemory } from './shared.ts';
import type { Opened } from './source.ts';

/** Filtered terrain repeats little but runs, and looking only for those is four times as fast. */
export const deflate: Deflate = (pieces) =>
  Readable.from(pieces, { objectMode: false }).compose(
    createDeflate({ strategy: constants.Z_RLE, memLevel: 9, chunkSize: 1 << 18 }),
  );

const load = (path: string): Promise<Uint8Array> => readFile(createRequire(import.meta.url).resolve(path));

function rendererOn(worker: Worker, fields: Fields): Render {
  const answers = on(worker, 'message');
  worker.postMessage(fields);
  const render = async (...task: unknown[]): Promise<unknown> => {
    worker.postMessage(task);
    const [{ result, refusal }] = (await answers.next()).value as [{ result?: unknown; refusal?: string }];
    if (refusal) throw new InputError(refusal);
    return result;
  };
  return render as Render;
}

/** Builds the planet, and lets `write` read the job's files while threads render them. */
export async function withOutput(source: Opened, job: Job, write: (output: Output) => Promise<void>): Promise<void> {
  const { recipe } = source;
  const needs = jobNeeds(job);
  if (!isOffered({ needs }, sourceOf(recipe)))
    throw new InputError(`${SOURCE_NAMES[sourceOf(recipe)]} has no plate borders`);
  const threads = Math.min(taskCount(job), availableParallelism(), MOST_THREADS);
  // They load while the planet is being built. One would only cost a copy of the fields.
  const workers = Array.from(
    { length: threads > 1 ? threads : 0 },
    () =>
      new Worker(new URL('./render-worker.js', import.meta.url), { resourceLimits: { maxYoungGenerationSizeMb: 8 } }),
  );
  let { fields } = await build(source, needs, false);
  if (workers.length > 0) fields = inSharedMemory(fields);
  const render =
    workers.length > 0 ? renderAmong(workers.map((worker) => rendererOn(worker, fields))) : renderHere(fields);
  try {
    const output = await runJob(job, recipe, fields, { render, deflate, load });
    await write(output);
    if (output.notice) console.error(`notice: ${output.notice}`);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

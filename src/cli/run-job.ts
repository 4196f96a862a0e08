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
import { type Render, renderAmong, threadsFor } from '../export/tasks.ts';
import { isOffered } from '../world/dependencies.ts';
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

/** Builds the planet, and lets `write` read the job's files while threads render them. */
export async function withOutput(source: Opened, job: Job, write: (output: Output) => Promise<void>): Promise<void> {
  const { recipe } = source;
  const needs = jobNeeds(job);
  if (!isOffered({ needs }, sourceOf(recipe)))
    throw new InputError(`${SOURCE_NAMES[sourceOf(recipe)]} has no plate borders`);
  let tasksLeft = taskCount(job);
  const { detail } = recipe.settings;
  // They load while the planet is being built.
  const workers = Array.from(
    { length: Math.min(tasksLeft, threadsFor(detail, availableParallelism(), source.pictures?.image?.grey.length)) },
    () =>
      new Worker(new URL('./render-worker.js', import.meta.url), { resourceLimits: { maxYoungGenerationSizeMb: 8 } }),
  );
  const dismiss = (): Promise<unknown> => Promise.all(workers.map((worker) => worker.terminate()));
  const fields = inSharedMemory((await build(source, needs, false)).fields);
  const threads = workers.map((worker) => {
    const answers = on(worker, 'message');
    worker.postMessage(fields);
    const render = async (...task: unknown[]): Promise<unknown> => {
      worker.postMessage(task);
      const [{ result, refusal }] = (await answers.next()).value as [{ result?: unknown; refusal?: string }];
      // Their memory is needed for writing the files out.
      if (--tasksLeft === 0) await dismiss();
      if (refusal) throw new InputError(refusal);
      return result;
    };
    return render as Render;
  });
  try {
    const output = await runJob(job, recipe, fields, { render: renderAmong(threads), deflate, load });
    await write(output);
    if (output.notice) console.error(`notice: ${output.notice}`);
  } finally {
    await dismiss();
  }
}

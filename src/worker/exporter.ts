// Runs one export: it takes the fields from the planet worker, renders on workers of its own, compresses and writes.
import { expose, wrap } from 'comlink';
import { type Job, jobNeeds, runJob, taskCount } from '../export/jobs.ts';
import { type Render, renderAmong, threadsFor } from '../export/tasks.ts';
import type { Fields } from '../world/fields.ts';
import type { Recipe } from '../world/recipe.ts';
import { deflate } from './deflate.ts';
import { bundle, type Destination, writeFolder } from './destinations.ts';
import type { Builder } from './planet.ts';
import type { Renderer } from './renderer.ts';
import { vendorFile } from './vendor.ts';

export interface Outcome {
  /** In a folder, the files that are now in place. */
  written: string[];
  download?: Blob;
  notice?: string;
  /** Why it stopped early. */
  failure?: string;
}

const REPORT_EVERY_MS = 400;

const stopper = new AbortController();
const { signal } = stopper;
const stopped = new Promise<never>((_, reject) =>
  signal.addEventListener('abort', () => reject(signal.reason as Error)),
);

function startRenderers(fields: Fields, tasks: number, report: (done: number) => void): Render {
  const count = threadsFor(fields.mesh.count, navigator.hardwareConcurrency, fields.pyramid.levels[0]?.heights.length);
  const threads = Array.from({ length: Math.min(tasks, count) }, () => {
    const worker = new Worker(new URL('./renderer.js', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => stopper.abort(new Error('a background worker stopped')));
    const renderer = wrap<Renderer>(worker);
    renderer.hold(fields).catch((error) => stopper.abort(error));
    return ((...task: unknown[]) => renderer.render(...task)) as Render;
  });
  const render = renderAmong(threads);
  let [done, reportedMs] = [0, 0];
  return (name, ...inputs) =>
    render(name, ...inputs).finally(() => {
      done++;
      if (performance.now() - reportedMs < REPORT_EVERY_MS) return;
      reportedMs = performance.now();
      report(done / tasks);
    });
}

const exporter = {
  async run(
    port: MessagePort,
    recipe: Recipe,
    job: Job,
    to: Destination,
    report: (done: number) => void,
  ): Promise<Outcome> {
    const outcome: Outcome = { written: [] };
    try {
      const fields = await Promise.race([stopped, wrap<Builder>(port).fields(recipe, jobNeeds(job))]);
      report(0);
      const render = startRenderers(fields, taskCount(job), report);
      const { files, notice } = await Promise.race([
        stopped,
        runJob(job, recipe, fields, { render, deflate, load: vendorFile }),
      ]);
      outcome.notice = notice;
      if (to === 'download') outcome.download = await Promise.race([stopped, new Response(bundle(files)).blob()]);
      else if (to.kind === 'file') await bundle(files).pipeTo(await to.createWritable(), { signal });
      else await writeFolder(to, files, outcome.written, signal);
      return outcome;
    } catch (error) {
      return { written: outcome.written, failure: error instanceof Error ? error.message : String(error) };
    }
  },
  cancel(): void {
    stopper.abort(new Error('it was cancelled'));
  },
};

export type Exporter = typeof exporter;
expose(exporter);

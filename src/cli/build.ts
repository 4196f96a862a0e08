import { on } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { FieldId, Fields } from '../world/fields.ts';
import { sourceOf } from '../world/recipe.ts';
import { handingTo, type Side } from '../world/side.ts';
import type { Opened } from './source.ts';

export interface Built {
  fields: Fields;
  /** For a stage on the second thread, only the time spent waiting for it. */
  stageMs: Partial<Record<FieldId, number>>;
}

export async function build(
  { recipe, pictures, saved }: Opened,
  wanted: readonly FieldId[],
  isBrief = true,
): Promise<Built> {
  const worker = new Worker(new URL('./side-worker.js', import.meta.url));
  const answers = on(worker, 'message');
  const send: Side = async (job) => {
    worker.postMessage(job);
    return ((await answers.next()).value as [Fields[FieldId]])[0];
  };
  const early: FieldId[] = saved ? [] : sourceOf(recipe) === 'plates' ? ['reference', 'mesh'] : ['mesh'];
  const meshes = new Map(early.map((gives) => [gives, send({ gives, recipe, inputs: {} })]));
  // A brief run is so short that compiling is a third of it. These flags make Node 20's compiler cheaper, and change no
  // result; later ones are quicker without. They are set late because they would slow the worker's start.
  if (isBrief && process.versions.node.startsWith('20.'))
    worker.once('message', () => setFlagsFromString('--no-turbo-loop-peeling --no-concurrent-osr'));
  const { evaluate } = await import('../world/evaluate.ts');
  const stageMs: Built['stageMs'] = {};
  let last = performance.now();
  const isPainting = recipe.painted && !saved;
  const fields = await evaluate(recipe, isPainting ? [...wanted, 'classified', 'sheet'] : wanted, new Map(), {
    pictures,
    saved,
    runElsewhere: (stage, inputs) => meshes.get(stage.gives) ?? handingTo(send, recipe)(stage, inputs),
    afterStage({ gives }) {
      stageMs[gives] = Math.round(10 * (performance.now() - last)) / 10;
      last = performance.now();
    },
  });
  void worker.terminate();
  if (isPainting) {
    const { findingsOf } = await import('../sim/painted/findings.ts');
    for (const { text, isProblem } of findingsOf(fields.classified.report, fields.sheet.report))
      if (isProblem) console.error(`notice: ${text}`);
  }
  return { fields, stageMs };
}

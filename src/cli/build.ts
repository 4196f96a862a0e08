import { on } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { FieldId, Fields } from '../world/fields.ts';
import type { Recipe } from '../world/recipe.ts';

export interface Built {
  fields: Fields;
  /** For the two meshes, only the time spent waiting for them. */
  stageMs: Partial<Record<FieldId, number>>;
}

export async function build(recipe: Recipe, wanted: readonly FieldId[]): Promise<Built> {
  const worker = new Worker(new URL('./mesh-worker.js', import.meta.url), { workerData: recipe });
  const messages = on(worker, 'message');
  const nextMesh = async (): Promise<Fields['mesh']> => ((await messages.next()).value as [Fields['mesh']])[0];
  const elsewhere = { reference: nextMesh(), mesh: nextMesh() };
  // A run is so short that compiling is a third of it. These flags make the compiler cheaper, and change no result.
  // They are set late because they would slow the worker's start.

  void elsewhere.reference.then(() =>
    setFlagsFromString('--no-turbo-loop-peeling --no-concurrent-osr --interrupt-budget=40000'),
  );
  const { evaluate } = await import('../world/evaluate.ts');
  const stageMs: Built['stageMs'] = {};
  let start = 0;
  const fields = await evaluate(recipe, wanted, new Map(), {
    elsewhere,
    beforeStage: () => void (start = performance.now()),
    afterStage: ({ gives }) => (stageMs[gives] = Math.round(10 * (performance.now() - start)) / 10),
  });
  return { fields, stageMs };
}

// Runs the meshes and the climate on a second thread, while the first lays out the plates and erodes the land.
import { parentPort } from 'node:worker_threads';
import type { FieldId, Fields } from '../world/fields.ts';
import type { Recipe } from '../world/recipe.ts';
import { MESH_STAGES } from '../world/mesh-stages.ts';
import { runStage } from '../world/stage.ts';

export interface SideJob {
  gives: FieldId;
  recipe: Recipe;
  inputs: Partial<Fields>;
}

async function run({ gives, recipe, inputs }: SideJob): Promise<void> {
  const row =
    gives === 'reference' || gives === 'mesh'
      ? MESH_STAGES[gives]
      : (await import('../world/climate-stage.ts')).CLIMATE_STAGE;
  // Copied, since handing a buffer over would slow every typed array of this thread from then on.
  parentPort?.postMessage(runStage(row, recipe, inputs));
}

parentPort?.on('message', (job: SideJob) => void run(job));

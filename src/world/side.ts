// The work that a host hands to a second thread: whole stages, and half of the points of the largest.
import type { Host } from './evaluate.ts';
import type { FieldId, Fields } from './fields.ts';
import { MESH_STAGES } from './mesh-stages.ts';
import type { Recipe } from './recipe.ts';
import { runStage, type Stage } from './stage.ts';

export interface SideJob {
  gives: FieldId;
  recipe: Recipe;
  inputs: Partial<Fields>;
}

export type Side = (job: SideJob) => Promise<Fields[FieldId]>;

/** With fewer, the other thread would take longer to compile the stage than it saves. */
const FEWEST_SHARED_POINTS = 500_000;

/** Loads no more code than the stage needs. */
async function rowOf({ gives, recipe }: SideJob): Promise<Stage> {
  if (gives === 'reference' || gives === 'mesh') return MESH_STAGES[gives];
  if (gives === 'climate') return (await import('./climate-stage.ts')).CLIMATE_STAGE;
  const [{ stagesFor }, { sourceOf }] = await Promise.all([import('./dependencies.ts'), import('./recipe.ts')]);
  return stagesFor([gives], sourceOf(recipe)).at(-1) as Stage;
}

export const runSideJob: Side = async (job) => runStage(await rowOf(job), job.recipe, job.inputs);

/** Runs half of a stage here and half on the side, if it can be cut and is large enough. */
function shareStage(
  stage: Stage,
  recipe: Recipe,
  inputs: Partial<Fields>,
  side: Side,
): Promise<Float32Array> | undefined {
  const { gives, cutsEvery } = stage;
  const { warped } = inputs;
  if (!cutsEvery || !warped || warped.length < 3 * FEWEST_SHARED_POINTS) return undefined;
  const cut = cutsEvery * Math.ceil(warped.length / 6 / cutsEvery);
  const later = side({ gives, recipe, inputs: { ...inputs, warped: warped.slice(3 * cut) } });
  const values = new Float32Array(warped.length / 3);
  values.set(runStage(stage, recipe, { ...inputs, warped: warped.subarray(0, 3 * cut) }) as Float32Array);
  return later.then((rest) => {
    values.set(rest as Float32Array, cut);
    return values;
  });
}

/** For a host's `runElsewhere`. */
export function handingTo(side: Side, recipe: Recipe): NonNullable<Host['runElsewhere']> {
  return (stage, inputs) =>
    stage.gives === 'climate' ? side({ gives: 'climate', recipe, inputs }) : shareStage(stage, recipe, inputs, side);
}

import { evaluate } from '../world/evaluate.ts';
import type { FieldId, Fields } from '../world/fields.ts';
import type { Recipe } from '../world/recipe.ts';

export interface Built {
  fields: Fields;
  stageMs: Partial<Record<FieldId, number>>;
}

export async function build(recipe: Recipe, wanted: readonly FieldId[]): Promise<Built> {
  const stageMs: Built['stageMs'] = {};
  let start = 0;
  const fields = await evaluate(recipe, wanted, new Map(), {
    beforeStage: () => void (start = performance.now()),
    afterStage: ({ gives }) => (stageMs[gives] = Math.round(10 * (performance.now() - start)) / 10),
  });
  return { fields, stageMs };
}

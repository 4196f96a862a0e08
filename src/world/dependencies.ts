// What each field depends on. This reads only the stages' lists, and runs none of them.
import type { FieldId } from './fields.ts';
import { GIVEN_IDS, givenKeys } from './givens.ts';
import { type Recipe, type Source, sourceOf } from './recipe.ts';
import { pick, type Stage } from './stage.ts';
import { STAGES } from './stages.ts';

/** The stages behind the wanted fields, in the order to run them, as far back as fields that are `known`. */
export function stagesFor(
  wanted: readonly FieldId[],
  source: Source,
  known: { has(field: FieldId): boolean } = new Map(),
): Stage[] {
  const stages = STAGES[source].filter(({ gives }) => !known.has(gives));
  const needed = new Set(wanted);
  for (const stage of stages.toReversed()) {
    if (needed.has(stage.gives)) stage.needs.forEach((need) => needed.add(need));
  }
  return stages.filter((stage) => needed.has(stage.gives));
}

/** Two recipes give the same field exactly when they give it the same key. */
export function fieldKey(field: FieldId, recipe: Recipe): string {
  const source = sourceOf(recipe);
  const stages = stagesFor([field], source);
  const params = stages.flatMap((stage) => stage.params);
  const seed = stages.some((stage) => stage.seeded) && recipe.seed;
  const keys = givenKeys(recipe);
  const given = [...new Set([field, ...stages.flatMap((stage) => stage.needs)])].flatMap((need) => keys[need] ?? []);
  // Every source has the same mesh.
  const origin = [field !== 'mesh' && source, recipe.worldId];
  return JSON.stringify([origin, seed, given, pick(recipe.settings, params)]);
}

/** Whether a source gives all that a layer or an export needs. Only a planet of plates has plate borders, and so on. */
export function isOffered({ needs }: { needs: readonly FieldId[] }, source: Source): boolean {
  return needs.every((need) => GIVEN_IDS[source].includes(need) || STAGES[source].some(({ gives }) => gives === need));
}

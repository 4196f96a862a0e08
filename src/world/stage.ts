import { Random } from '../core/random.ts';
import type { FieldId, Fields } from './fields.ts';
import type { ParameterId, Settings } from './parameters.ts';
import type { Recipe } from './recipe.ts';

/** A pure function that gives one field. It sees only what it lists, and changes none of it. */
export interface Stage<
  Gives extends FieldId = FieldId,
  Needs extends FieldId = FieldId,
  Uses extends ParameterId = ParameterId,
> {
  /** Also the name of its random stream, so renaming a seeded stage changes every planet. */
  gives: Gives;
  /** Shown while it runs. */
  label: string;
  needs: readonly Needs[];
  params: readonly Uses[];
  /** Only a seeded stage's stream follows the planet's seed. */
  seeded?: boolean;
  /**
   * For a stage that gives a value for each point of `warped`: cut at a multiple of this, the parts give the same bits.
   */
  cutsEvery?: number;
  run(fields: Pick<Fields, Needs>, settings: Pick<Settings, Uses>, random: Random): Fields[Gives];
}

/** Checks a row's function against what the row lists. */
export function stage<Gives extends FieldId, Needs extends FieldId, Uses extends ParameterId>(
  row: Stage<Gives, Needs, Uses>,
): Stage {
  return row;
}

export function pick<T, Key extends keyof T>(from: T, keys: readonly Key[]): Pick<T, Key> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<T, Key>;
}

export function runStage(row: Stage, recipe: Recipe, fields: Partial<Fields>): Fields[FieldId] {
  const random = new Random(row.seeded ? recipe.seed : 0, row.gives);
  return row.run(pick(fields as Fields, row.needs), pick(recipe.settings, row.params), random);
}

import { Random } from '../core/random.ts';
import type { FieldId, Fields } from './fields.ts';
import type { Recipe } from './recipe.ts';
import { type Stage, STAGES } from './stages.ts';

/** The latest value of each field, with all the settings that went into it. */
export type Cache = Map<FieldId, { key: string; value: Fields[FieldId] }>;

export interface Host {
  /** Called before each stage that has to run. Throw from it to stop; the cache stays sound. */
  beforeStage?(stage: Stage, done: number, total: number): Promise<void> | void;
  afterStage?(stage: Stage): void;
  /** May take over a stage that needs no other, to run it elsewhere while the rest go on. */
  runElsewhere?(stage: Stage, recipe: Recipe): Promise<Fields[FieldId]> | undefined;
}

function pick<T, Key extends keyof T>(from: T, keys: readonly Key[]): Pick<T, Key> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<T, Key>;
}

/** The stages behind the wanted fields, in the order to run them. */
export function stagesFor(wanted: readonly FieldId[]): Stage[] {
  const needed = new Set(wanted);
  for (const stage of STAGES.toReversed()) {
    if (needed.has(stage.gives)) stage.needs.forEach((need) => needed.add(need));
  }
  return STAGES.filter((stage) => needed.has(stage.gives));
}

/** Two recipes give the same field exactly when they give it the same key. */
export function fieldKey(field: FieldId, { seed, settings }: Recipe): string {
  const stages = stagesFor([field]);
  const params = stages.flatMap((stage) => stage.params);
  return JSON.stringify([stages.some((stage) => stage.seeded) && seed, pick(settings, params)]);
}

export function runStage(stage: Stage, recipe: Recipe, fields: Partial<Fields>): Fields[FieldId] {
  const random = new Random(stage.seeded ? recipe.seed : 0, stage.gives);
  return stage.run(pick(fields as Fields, stage.needs), pick(recipe.settings, stage.params), random);
}

/** Computes the wanted fields, running only the stages whose inputs differ from those in `cache`. */
export async function evaluate<Wanted extends FieldId>(
  recipe: Recipe,
  wanted: readonly Wanted[],
  cache: Cache = new Map(),
  host: Host = {},
): Promise<Pick<Fields, Wanted>> {
  // Outdated fields go first, so that two large planets are never held at once.
  for (const [field, { key }] of cache) if (key !== fieldKey(field, recipe)) cache.delete(field);
  const cached = (): Fields =>
    Object.fromEntries([...cache].map(([field, { value }]) => [field, value])) as unknown as Fields;
  const stale = stagesFor(wanted).filter((stage) => !cache.has(stage.gives));
  const elsewhere = stale.map((stage) => (stage.needs.length === 0 ? host.runElsewhere?.(stage, recipe) : undefined));
  for (const [index, stage] of stale.entries()) {
    await host.beforeStage?.(stage, index, stale.length);
    const value = (await elsewhere[index]) ?? runStage(stage, recipe, cached());
    cache.set(stage.gives, { key: fieldKey(stage.gives, recipe), value });
    host.afterStage?.(stage);
  }
  return pick(cached(), wanted);
}

import type { FieldId, Fields } from './fields.ts';
import type { Recipe } from './recipe.ts';
import { pick, runStage, type Stage } from './stage.ts';
import { STAGES } from './stages.ts';

/** The latest value of each field, with all the settings that went into it. */
export type Cache = Map<FieldId, { key: string; value: Fields[FieldId] }>;

export interface Host {
  /** Called before each stage that has to run. Throw from it to stop; the cache stays sound. */
  beforeStage?(stage: Stage, done: number, total: number): Promise<void> | void;
  afterStage?(stage: Stage): void;
  /** Fields of this recipe that another thread is computing. They are awaited only when their turn comes. */
  elsewhere?: Partial<Record<FieldId, Promise<Fields[FieldId]>>>;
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

  for (const [index, stage] of stale.entries()) {
    await host.beforeStage?.(stage, index, stale.length);
    const value = (await host.elsewhere?.[stage.gives]) ?? runStage(stage, recipe, cached());
    cache.set(stage.gives, { key: fieldKey(stage.gives, recipe), value });
    host.afterStage?.(stage);
  }
  return pick(cached(), wanted);
}

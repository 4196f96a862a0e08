import { fieldKey, stagesFor } from './dependencies.ts';
import type { FieldId, Fields } from './fields.ts';
import { givenBy } from './givens.ts';
import { type PictureRole, type Recipe, type SavedWorld, sourceOf } from './recipe.ts';
import { pick, runStage, type Stage } from './stage.ts';

/** The latest value of each field, with all the settings that went into it. */
export type Cache = Map<FieldId, { key: string; value: Fields[FieldId] }>;

export interface Host {
  /** Called before each stage that has to run. Throw from it to stop; the cache stays sound. */
  beforeStage?(stage: Stage, done: number, total: number): Promise<void> | void;
  afterStage?(stage: Stage): void;
  /** The pictures that the recipe names. */
  pictures?: Partial<Pick<Fields, PictureRole>>;
  /** The world that the recipe's `worldId` names. */
  saved?: SavedWorld;
  /** May take a stage over, to run it on another thread. It is awaited only when its field is needed. */
  runElsewhere?(stage: Stage, inputs: Partial<Fields>): Promise<Fields[FieldId]> | undefined;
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
  for (const [field, value] of Object.entries(host.saved?.fields ?? {}) as [FieldId, Fields[FieldId]][]) {
    const key = fieldKey(field, recipe);
    if (host.saved && key === fieldKey(field, host.saved.recipe)) cache.set(field, { key, value });
  }
  const given = { ...host.pictures, ...givenBy(recipe) };
  // A newer run may change the cache while this one waits, so it reads only its own.
  const fields = { ...given, ...Object.fromEntries([...cache].map(([field, { value }]) => [field, value])) } as Fields;
  const keep = (stage: Stage, value: Fields[FieldId]): void => {
    Object.assign(fields, { [stage.gives]: value });
    cache.set(stage.gives, { key: fieldKey(stage.gives, recipe), value });
    host.afterStage?.(stage);
  };
  const pending = new Map<Stage, Promise<Fields[FieldId]>>();
  const collect = async (needs: readonly FieldId[]): Promise<void> => {
    for (const [stage, promised] of pending)
      if (needs.includes(stage.gives) && pending.delete(stage)) keep(stage, await promised);
  };
  const stale = stagesFor(wanted, sourceOf(recipe), cache);
  for (const [index, stage] of stale.entries()) {
    await host.beforeStage?.(stage, index, stale.length);
    await collect(stage.needs);
    const promised = host.runElsewhere?.(stage, pick(fields, stage.needs));
    if (promised) pending.set(stage, promised);
    else keep(stage, runStage(stage, recipe, fields));
  }
  await collect(wanted);
  return pick(fields, wanted);
}

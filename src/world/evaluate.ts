import type { FieldId, Fields } from './fields.ts';
import type { Recipe, SavedWorld } from './recipe.ts';
import { pick, runStage, type Stage } from './stage.ts';
import { STAGES } from './stages.ts';

/** The latest value of each field, with all the settings that went into it. */
export type Cache = Map<FieldId, { key: string; value: Fields[FieldId] }>;

export interface Host {
  /** Called before each stage that has to run. Throw from it to stop; the cache stays sound. */
  beforeStage?(stage: Stage, done: number, total: number): Promise<void> | void;
  afterStage?(stage: Stage): void;
  /** The picture that the recipe's `imageId` names. */
  image?: Fields['image'];
  /** The world that the recipe's `worldId` names. */
  saved?: SavedWorld;
  /** May take a stage over, to run it on another thread. It is awaited only when its field is needed. */
  runElsewhere?(stage: Stage, inputs: Partial<Fields>): Promise<Fields[FieldId]> | undefined;
}

/** The stages that can run from a source. Plates start from the reference mesh, and an import from its picture. */
function stagesFrom(imported: boolean): Stage[] {
  const known = new Set<FieldId>(imported ? ['image'] : []);
  return STAGES.filter(
    ({ gives, needs }) =>
      !(imported && gives === 'reference') && needs.every((need) => known.has(need)) && known.add(gives),
  );
}

const [GENERATED, IMPORTED] = [false, true].map(stagesFrom);

/** The stages behind the wanted fields, in the order to run them, as far back as fields that are `known`. */
export function stagesFor(
  wanted: readonly FieldId[],
  { imageId }: Pick<Recipe, 'imageId'>,
  known: Pick<Cache, 'has'> = new Map(),
): Stage[] {
  const stages = (imageId === undefined ? GENERATED : IMPORTED).filter(({ gives }) => !known.has(gives));
  const needed = new Set(wanted);
  for (const stage of stages.toReversed()) {
    if (needed.has(stage.gives)) stage.needs.forEach((need) => needed.add(need));
  }
  return stages.filter((stage) => needed.has(stage.gives));
}

/** Two recipes give the same field exactly when they give it the same key. */
export function fieldKey(field: FieldId, recipe: Recipe): string {
  const stages = stagesFor([field], recipe);
  const params = stages.flatMap((stage) => stage.params);
  const seed = stages.some((stage) => stage.seeded) && recipe.seed;
  const imageId = stages.some((stage) => stage.needs.includes('image')) && recipe.imageId;
  return JSON.stringify([seed, imageId, recipe.worldId, pick(recipe.settings, params)]);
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
  const cached = (): Fields =>
    ({ image: host.image, ...Object.fromEntries([...cache].map(([field, { value }]) => [field, value])) }) as Fields;
  const keep = (stage: Stage, value: Fields[FieldId]): void => {
    cache.set(stage.gives, { key: fieldKey(stage.gives, recipe), value });
    host.afterStage?.(stage);
  };
  const pending = new Map<Stage, Promise<Fields[FieldId]>>();
  const collect = async (fields: readonly FieldId[]): Promise<void> => {
    for (const [stage, promised] of pending)
      if (fields.includes(stage.gives) && pending.delete(stage)) keep(stage, await promised);
  };
  const stale = stagesFor(wanted, recipe, cache);
  for (const [index, stage] of stale.entries()) {
    await host.beforeStage?.(stage, index, stale.length);
    await collect(stage.needs);
    const promised = host.runElsewhere?.(stage, pick(cached(), stage.needs));
    if (promised) pending.set(stage, promised);
    else keep(stage, runStage(stage, recipe, cached()));
  }
  await collect(wanted);
  return pick(cached(), wanted);
}

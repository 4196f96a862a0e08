// Which stages each source runs, and in what order.
import { CLIMATE_STAGE } from './climate-stage.ts';
import type { FieldId } from './fields.ts';
import { GIVEN_IDS } from './givens.ts';
import type { Source } from './recipe.ts';
import type { Stage } from './stage.ts';
import { ATLAS_STAGES } from './stages/atlas.ts';
import { COMMON_STAGES } from './stages/common.ts';
import { HEIGHTMAP_STAGES } from './stages/heightmap.ts';
import { HISTORY_STAGES } from './stages/history.ts';
import { NOISE_STAGES } from './stages/noise.ts';
import { PAINTED_STAGES } from './stages/painted.ts';
import { PLATE_STAGES } from './stages/plates.ts';

/** Each stage runs as soon as it can, the climate before all, since another thread may take it. */
function inOrder(own: readonly Stage[], given: readonly FieldId[]): Stage[] {
  const stages = [CLIMATE_STAGE, ...own, ...COMMON_STAGES, ...ATLAS_STAGES];
  const known = new Set(given);
  const ordered: Stage[] = [];
  for (;;) {
    const next = stages.find(
      (row) =>
        !known.has(row.gives) &&
        row === stages.find(({ gives }) => gives === row.gives) &&
        row.needs.every((need) => known.has(need)),
    );
    if (!next) return ordered;
    known.add(next.gives);
    ordered.push(next);
  }
}

export const STAGES: Record<Source, readonly Stage[]> = {
  plates: inOrder([...PLATE_STAGES, ...HISTORY_STAGES], GIVEN_IDS.plates),
  noise: inOrder(NOISE_STAGES, GIVEN_IDS.noise),
  heightmap: inOrder(HEIGHTMAP_STAGES, GIVEN_IDS.heightmap),
  painted: inOrder(PAINTED_STAGES, GIVEN_IDS.painted),
};

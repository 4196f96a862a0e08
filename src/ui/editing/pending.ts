// Plate edits that are marked, and wait for Rebuild.
import { computed, effect, signal } from '@preact/signals';
import { dot, eastAndNorth, type LonLat, type Vector } from '../../core/vector.ts';
import { type Edit, isPlateEdit, type Motion, type PlateEdit, withMotion } from '../../sim/edits/edit.ts';
import { toOwn, toWorld, turnOf, UNTURNED } from '../../sim/edits/turn.ts';
import { encodeRecipe, LONGEST_TEXT } from '../../world/planet-code.ts';
import { withEdits } from '../../world/recipe.ts';
import { buildSoon, newestRecipe, planet, workers } from '../building.ts';
import { inform, warn } from '../notice.tsx';

const [RISING, SINKING] = [0x58d068, 0x2878ff];

export const pending = signal<PlateEdit[]>([]);
/** The one whose motion the sliders set. */
export const chosenPlate = signal<number | undefined>(undefined);

export const turn = computed(() => (planet.value ? turnOf(planet.value.recipe.settings) : UNTURNED));

const platesKey = computed(
  () => planet.value && [planet.value.recipe.seed, planet.value.plates.length, planet.value.recipe.settings.age].join(),
);

/** The marks outlive a reload of their tab, where the browser allows it. */
const STORED = 'orogen pending';

function storedMarks(key: string): PlateEdit[] {
  try {
    return (JSON.parse(sessionStorage.getItem(STORED) ?? '{}') as Record<string, PlateEdit[]>)[key] ?? [];
  } catch {
    return [];
  }
}

function storeMarks(key: string, marks: PlateEdit[]): void {
  try {
    sessionStorage.setItem(STORED, JSON.stringify({ [key]: marks }));
  } catch {
    // They still hold until the page is left.
  }
}

effect(() => {
  const key = platesKey.value;
  if (!key) return undefined;
  pending.value = storedMarks(key);
  chosenPlate.value = undefined;
  return pending.subscribe((marks) => storeMarks(key, marks));
});

export const tints = computed(
  () =>
    new Map(
      pending.value.flatMap((edit) =>
        edit.kind === 'flip' ? [[edit.plate, edit.toLand ? RISING : SINKING] as const] : [],
      ),
    ),
);

/** As they will move. */
export const plates = computed(() =>
  (planet.value?.plates ?? []).map((plate, index) => {
    const motion = pending.value.find((edit): edit is Motion => edit.kind === 'motion' && edit.plate === index);
    if (!motion) return plate;
    const own = { ...plate, centre: toOwn(turn.value, plate.centre), spin: toOwn(turn.value, plate.spin) };
    return { ...plate, spin: toWorld(turn.value, withMotion(own, motion).spin) };
  }),
);

const isLike = (edit: Edit, other: Pick<PlateEdit, 'kind' | 'plate'>): boolean =>
  isPlateEdit(edit) && edit.kind === other.kind && edit.plate === other.plate;

export function describePending(plate: number): string | undefined {
  const words = pending.value
    .filter((edit) => edit.plate === plate)
    .map((edit) => (edit.kind === 'motion' ? 'new motion' : edit.toLand ? 'becomes land' : 'becomes sea'));
  return words.length > 0 ? `Pending: ${words.join(', ')}` : undefined;
}

export const isAged = computed(() => Boolean(planet.value?.recipe.settings.age));
export const ONLY_WHEN_YOUNG = 'Plates are edited before they drift. Set Age to 0, edit them, and let time run again.';

export async function markPlateAt(place: LonLat): Promise<void> {
  if (isAged.value) return inform(ONLY_WHEN_YOUNG);
  const shown = planet.value;
  const plate = shown?.keys.plateMap && (await workers.painters[0].probe(shown.keys, 'terrain', place)).plate;
  if (!shown || typeof plate !== 'number') return;
  const flip = { kind: 'flip', plate, toLand: shown.plates[plate].landShare < 0.5 } as const;
  const others = pending.value.filter((edit) => !isLike(edit, flip));
  pending.value = others.length < pending.value.length ? others : [...others, flip];
  chosenPlate.value = plate;
}

export function redirect(plate: number, velocityMmYr: Vector): void {
  const [eastMmYr, northMmYr] = eastAndNorth(toOwn(turn.value, plates.value[plate].centre)).map(
    (way) => Math.round(dot(way, toOwn(turn.value, velocityMmYr))) + 0,
  );
  const motion = { kind: 'motion', plate, eastMmYr, northMmYr } as const;
  pending.value = [...pending.value.filter((edit) => !isLike(edit, motion)), motion];
  chosenPlate.value = plate;
}

export function changeEdits(change: (edits: Edit[]) => Edit[]): void {
  if (!newestRecipe.value) return;
  const recipe = withEdits(newestRecipe.value, change(newestRecipe.value.edits ?? []));
  if (encodeRecipe(recipe).length < 0.99 * LONGEST_TEXT) buildSoon(recipe);
  else warn('This planet holds as many edits as a link can. Export its heightmap and import that to go on.');
}

/** Flipping a flipped plate gives it back its own coasts. */
export function applyPending(): void {
  const marked = pending.value;
  pending.value = [];
  changeEdits((edits) => [
    ...edits.filter((edit) => !marked.some((other) => isLike(edit, other))),
    ...marked.filter((other) => other.kind === 'motion' || !edits.some((edit) => isLike(edit, other))),
  ]);
}

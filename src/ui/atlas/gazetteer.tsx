// The atlas of the planet on screen, and the user's names for its features.
import { computed, effect, signal, useSignalEffect } from '@preact/signals';
import { fromLonLat, toLonLat } from '../../core/vector.ts';
import type { Feature } from '../../sim/atlas/atlas.ts';
import { isRename, LONGEST_NAME } from '../../sim/edits/edit.ts';
import { toOwn } from '../../sim/edits/turn.ts';
import { AtlasOverlay, loadFonts } from '../../view/atlas-overlay.ts';
import { rounded } from '../../view/brush.ts';
import type { Gazetteer } from '../../worker/atlas.ts';
import { fieldKey } from '../../world/dependencies.ts';
import { planet, restarts, workers } from '../building.ts';
import { chartPlace, hasNames, overlay } from '../display.ts';
import { changeEdits, turn } from '../editing/pending.ts';
import { warnOf } from '../notice.tsx';
import { brief } from '../numbers.ts';
import { chosenFeature, printStyle } from './state.ts';

const fetched = signal<(Gazetteer & { key: string; ground: string }) | undefined>(undefined);
const keyOf = (field: 'atlas' | 'firstAtlas'): string | undefined =>
  planet.value && !planet.value.isSketch ? fieldKey(field, planet.value.recipe) : undefined;
const groundKey = computed(() => keyOf('firstAtlas'));
/** It waits for the rivers, so that it never holds up the picture. New workers are asked afresh. */
export const atlasKey = computed(() => planet.value?.checksum && `${keyOf('atlas')} ${restarts.value}`);

/** While only names change, the old ones stay on show. */
export const gazetteer = computed(() => (fetched.value?.ground === groundKey.value ? fetched.value : undefined));

const isWanted = computed(() => hasNames.value || Boolean(chartPlace.value ?? printStyle.value));
const fonts = loadFonts();

effect(() => {
  const [key, ground, recipe] = [atlasKey.value, groundKey.peek(), planet.peek()?.recipe];
  if (!key || !ground || !recipe || !isWanted.value || fetched.peek()?.key === key) return;
  if (fetched.peek() && fetched.peek()?.ground !== ground) chosenFeature.value = undefined;
  Promise.all([workers.builder.gazetteer(recipe), fonts]).then(
    ([answer]) => atlasKey.value === key && (fetched.value = { ...answer, key, ground }),
    (error) => warnOf(error, 'The atlas could not be made. A lower Detail needs less memory.'),
  );
});

/** Draws the names for as long as it is mounted. */
export function Names(): null {
  useSignalEffect(() => {
    overlay.value = gazetteer.value && new AtlasOverlay(gazetteer.value);
    return () => (overlay.value = undefined);
  });
  return null;
}

/** An empty name gives back the feature's first. */
export function rename(feature: Feature, typed: string): void {
  const text = Array.from(typed.replaceAll(/[\p{Cc}\p{Cs}]/gu, ' ').trim())
    .slice(0, LONGEST_NAME)
    .join('');
  const place = rounded(toLonLat(toOwn(turn.value, fromLonLat(feature.place))));
  changeEdits((edits) => {
    const replaced = edits.filter(isRename)[feature.rename ?? -1];
    return [
      ...edits.filter((edit) => edit !== replaced),
      ...(text ? [{ kind: 'name', feature: feature.kind, place, text } as const] : []),
    ];
  });
}

export function describeFeature({ kind, population, isCapital, isPort, heightM, lengthKm, areaKm2 }: Feature): string {
  const facts = [
    `${isCapital ? 'capital ' : ''}${kind}`,
    isPort && 'port',
    population && `${brief(population)} people${kind === 'realm' ? ' in its places' : ''}`,
    heightM && `${heightM.toLocaleString('en')} m`,
    lengthKm && `${brief(lengthKm)} km`,
    areaKm2 && !population && `${brief(areaKm2)} km²`,
  ];
  return facts.filter(Boolean).join(', ');
}

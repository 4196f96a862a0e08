// The part of the place card that comes from the atlas: a close-up, what it is called, and what lives there.
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { LONGEST_NAME } from '../../sim/edits/edit.ts';
import type { PlaceReport } from '../../worker/atlas.ts';
import { planet, workers } from '../building.ts';
import { chartPlace } from '../display.ts';
import { Bitmap } from '../bitmap.tsx';
import { atlasKey, describeFeature, gazetteer, rename } from './gazetteer.tsx';
import { chosenFeature } from './state.ts';

const GROUPS = { plants: 'Plants', grazers: 'Plant eaters', hunters: 'Hunters', fungi: 'Fungi' };

export function PlaceDetails(): JSX.Element {
  const report = useSignal<PlaceReport | undefined>(undefined);

  useSignalEffect(() => {
    const [place, recipe] = [chartPlace.value, planet.peek()?.recipe];
    if (place && recipe && atlasKey.value)
      void workers.builder
        .describePlace(recipe, place)
        .then((answer) => chartPlace.value === place && (report.value = answer));
  });
  const shown = report.value;

  if (!shown) return <small>Surveying…</small>;
  const features = [...new Set([chosenFeature.value ?? -1, ...shown.within])].flatMap(
    (index) => gazetteer.value?.features[index] ?? [],
  );
  return (
    <div class="stack place">
      {features.map((feature) => (
        <label key={`${feature.kind} ${feature.name}`} class="field">
          <small>{describeFeature(feature)}</small>
          <input
            aria-label={`Name of the ${feature.kind}`}
            title="Type to rename it"
            maxLength={LONGEST_NAME}
            defaultValue={feature.name}
            onChange={(event) => rename(feature, event.currentTarget.value)}
          />
        </label>
      ))}
      <figure>
        <Bitmap image={shown.closeUp} label="Close-up" />
        <small>
          Biome: {shown.biome}. The view is {Math.round(shown.closeUpKm)} km across.
        </small>
      </figure>
      <dl>
        {(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map(
          (group) =>
            shown.biota[group].length > 0 && (
              <div key={group}>
                <dt>{GROUPS[group]}</dt>
                <dd>{shown.biota[group].join(', ')}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}

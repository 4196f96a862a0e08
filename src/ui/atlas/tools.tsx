// Searching the gazetteer, and measuring a journey.
import { computed, signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { LonLat } from '../../core/vector.ts';
import { KM_PER_DEGREE, regionAround } from '../../maps/window.ts';
import type { Feature } from '../../sim/atlas/atlas.ts';
import type { Journey } from '../../sim/atlas/journey.ts';
import { isRename } from '../../sim/edits/edit.ts';
import { drawPin, strokeWithHalo } from '../../view/annotations.ts';
import { traceLine } from '../../view/atlas-overlay.ts';
import type { Tool } from '../../view/tool.ts';
import { planet, workers } from '../building.ts';
import { chartPlace, lookAt } from '../display.ts';
import { IconButton } from '../icons.tsx';
import { brief } from '../numbers.ts';
import { useTool } from '../use-tool.ts';
import { atlasKey, describeFeature, gazetteer } from './gazetteer.tsx';
import { chosenFeature, printStyle } from './state.ts';

const MOST_RESULTS = 30;
const [HOURS_WALKED_A_DAY, HOURS_SAILED_A_DAY] = [8, 24];

const plain = (text: string): string => text.normalize('NFD').replaceAll(/\p{M}/gu, '').trim().toLowerCase();

function flyTo({ place, sizeKm, spine }: Feature): void {
  const halfDeg = Math.min(40, ((spine ? 1 : 0.6) * Math.max(250, sizeKm)) / KM_PER_DEGREE);
  lookAt.value = regionAround(place, halfDeg);
}

function Results({ typed, onChoose }: { typed: string; onChoose(): void }): JSX.Element {
  const text = plain(typed);
  const found = [...(gazetteer.value?.features.entries() ?? [])]
    .filter(([, { name, kind }]) => plain(name).includes(text) || kind === text)
    .toSorted(
      ([, a], [, b]) =>
        Number(plain(b.name).startsWith(text)) - Number(plain(a.name).startsWith(text)) || b.sizeKm - a.sizeKm,
    );
  const choose = (index: number, feature: Feature): void => {
    [chosenFeature.value, chartPlace.value] = [index, feature.place];
    flyTo(feature);
    onChoose();
  };
  return (
    <div class="segments results" role="group" aria-label="Results">
      {found.slice(0, MOST_RESULTS).map(([index, feature]) => (
        <button key={index} type="button" onClick={() => choose(index, feature)}>
          <span>{feature.name}</span>
          <small>{describeFeature(feature)}</small>
        </button>
      ))}
      {found.length === 0 && <small>Nothing has that name. Try a kind, such as city or river.</small>}
    </div>
  );
}

const isMeasuring = signal(false);
const ends = signal<LonLat[]>([]);
const journey = signal<Journey | undefined>(undefined);

function rulerTool(): Tool {
  const [pins, route] = [ends.value, journey.value];
  return {
    pick: (place) => (ends.value = pins.length === 1 ? [pins[0], place] : [place]),
    grab: () => undefined,
    draw(pen, lens) {
      pen.beginPath();
      traceLine(pen, lens, route?.points ?? []);
      strokeWithHalo(pen, 2);
      for (const pin of pins) drawPin(pen, lens, pin);
    },
  };
}

function describeJourney({ straightKm, routeKm, walkingHours, sailingHours }: Journey): string {
  const days = Math.ceil(walkingHours / HOURS_WALKED_A_DAY + sailingHours / HOURS_SAILED_A_DAY);
  const legs = [
    walkingHours > 0 && `${brief(walkingHours)} h on foot`,
    sailingHours > 0 && `${brief(sailingHours)} h by boat`,
  ].filter(Boolean);
  return (
    `${brief(straightKm)} km straight. The quickest way is ${brief(routeKm)} km: ` +
    `${legs.join(' and ') || 'no time'}, or about ${days} ${days === 1 ? 'day' : 'days'}.`
  );
}

const isNew = computed(() => !chartPlace.value && !planet.value?.recipe.edits?.some(isRename));

export function AtlasTools(): JSX.Element {
  const typed = useSignal('');
  useTool(() => (isMeasuring.value ? rulerTool() : undefined));
  useSignalEffect(() => {
    const [pins, recipe] = [ends.value, planet.peek()?.recipe];
    journey.value = undefined;
    if (pins.length === 2 && recipe && atlasKey.value)
      void workers.builder
        .journey(recipe, pins[0], pins[1])
        .then((way) => ends.value === pins && (journey.value = way));
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') document.querySelector<HTMLElement>('.results button')?.click();
  };
  return (
    <>
      <div class="segments field">
        <input
          type="search"
          aria-label="Search the gazetteer"
          placeholder={gazetteer.value ? 'Find a name' : 'Surveying…'}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <IconButton
          icon="ruler"
          label="Measure"
          pressed={isMeasuring.value}
          onClick={() => (isMeasuring.value = !isMeasuring.value)}
        />
        <button type="button" onClick={() => (printStyle.value = 'parchment')}>
          Print a map
        </button>
      </div>
      {typed.value.trim() && <Results typed={typed.value} onChoose={() => (typed.value = '')} />}
      {isNew.value && !typed.value && !isMeasuring.value && <p class="pill tip">Pick a name to change it.</p>}
      {isMeasuring.value && (
        <p class="pill tip" role="status">
          {journey.value
            ? describeJourney(journey.value)
            : `Pick where the journey ${ends.value.length === 1 ? 'ends' : 'starts'}.`}
        </p>
      )}
    </>
  );
}

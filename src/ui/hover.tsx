// What lies under the pointer.
import { computed, effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { fromLonLat, length } from '../core/vector.ts';
import type { Layer } from '../maps/layer.ts';
import type { PlateFacts } from '../sim/tectonics/cell-plates.ts';
import { velocityMmYr } from '../sim/tectonics/motion.ts';
import { kindOfLake, RIVER_M3S } from '../sim/water/kinds.ts';
import { formatDegrees } from '../view/degrees.ts';
import type { Pointing } from '../view/planet-view.ts';
import type { Place } from '../worker/painter.ts';
import { canPaint, planet, workers } from './building.ts';
import { describeClass, describeYear } from './climate-chart.tsx';
import { chartPlace, isEditingPlates, layer, pixelKm, tool } from './display.ts';
import { describePending } from './editing/pending.ts';

interface Found extends Place, Pointing {
  facts?: PlateFacts;
  layer: Layer;
}

const POINTER_PX = 2;

export const pointing = signal<Pointing | undefined>(undefined);
const found = signal<Found | undefined>(undefined);
export const litPlate = computed(() => found.value?.plate);

const question = computed(() =>
  pointing.value && planet.value && canPaint.value && !tool.value?.isGreedy
    ? { at: pointing.value, planet: planet.value, layer: layer.value }
    : undefined,
);
let asking = false;

/** One question at a time; places that the pointer passed meanwhile are skipped. */
async function ask(): Promise<void> {
  const asked = question.value;
  if (!asked) found.value = undefined;
  if (!asked || asking) return;
  asking = true;
  const place = await workers.painters[0]
    .probe(asked.planet.keys, asked.layer.id, asked.at.place, POINTER_PX * pixelKm.peek())
    .finally(() => (asking = false));
  if (question.value)
    found.value = { ...place, ...asked.at, facts: asked.planet.plates[place.plate ?? -1], layer: asked.layer };
  if (question.value !== asked) await ask();
}
effect(() => void ask());
// A finger never leaves, so its card closes with the place's.
effect(() => {
  if (!chartPlace.value) pointing.value = undefined;
});

function formatReading({ reading, layer: { scale } }: Found): string {
  if (typeof reading === 'string' || !('unit' in scale)) return String(reading);
  const maximumFractionDigits = Math.abs(reading) < 1 ? 3 : Math.abs(reading) < 50 ? 1 : 0;
  return `${reading.toLocaleString('en', { maximumFractionDigits })} ${scale.unit}`;
}

const roughly = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: value < 100 ? 2 : 3 });

function describeWater({ lake, riverM3s, elevationM }: Found): string | false {
  if (!lake)
    return elevationM > 0 && riverM3s > 0 && `${riverM3s < RIVER_M3S ? 'Stream' : 'River'}, ${roughly(riverM3s)} m³/s`;
  const kind = kindOfLake(lake);
  const outlet = lake.isClosed ? 'no outlet' : `${roughly(lake.outflowM3s)} m³/s out`;
  return `${kind[0].toUpperCase()}${kind.slice(1)}, ${roughly(lake.areaKm2)} km², ${outlet}`;
}

export function HoverCard(): JSX.Element | undefined {
  const here = found.value;
  if (!here) return undefined;
  const { point, place, elevationM, plate, facts } = here;
  const climate = isEditingPlates.value ? undefined : here.climate;
  const water = describeWater(here);
  const waiting = plate !== undefined && describePending(plate);
  const mark = planet.value?.recipe.painted?.marks[here.mark];
  return (
    <div class="hover" style={{ '--x': `${point[0]}px`, '--y': `${point[1]}px` }}>
      <div class="hover-card" role="tooltip">
        <strong>
          {Math.round(Math.abs(elevationM)).toLocaleString('en')} m {elevationM > 0 ? 'high' : 'deep'}
        </strong>
        <span>
          {formatDegrees(place[1], 'NS', 1)} {formatDegrees(place[0], 'EW', 1)}
        </span>
        {here.layer.group !== 'Views' && !here.layer.draped && (
          <p>
            {here.layer.label}: {formatReading(here)}
          </p>
        )}
        {mark && <p>{[mark.name, mark.note].filter(Boolean).join(': ')}</p>}
        {water && <p>{water}</p>}
        {climate && <p>{describeYear(climate)}</p>}
        {climate && elevationM > 0 && <p>{describeClass(climate)}</p>}
        {facts && plate !== undefined && (
          <p>
            Plate {plate + 1}, mostly {facts.landShare >= 0.5 ? 'land' : 'sea'},{' '}
            {(length(velocityMmYr(facts, fromLonLat(place))) / 10).toFixed(1)} cm a year
          </p>
        )}
        {waiting && <p class="reading">{waiting}</p>}
      </div>
    </div>
  );
}

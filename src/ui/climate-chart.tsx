// The twelve months of the place that was last clicked.
import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { sum } from '../core/arrays.ts';
import { KOPPEN_STYLES } from '../maps/climate-palettes.ts';
import { KOPPEN_CODES } from '../sim/climate/koppen.ts';
import { formatDegrees } from '../view/degrees.ts';
import type { PlaceClimate } from '../worker/painter.ts';
import { planet, workers } from './building.ts';
import { chartPlace, hasNames } from './display.ts';
import { IconButton } from './icons.tsx';
import { lazy } from './lazy.tsx';
import { monthName } from './month-bar.tsx';

const PlaceDetails = lazy(async () => (await import('./atlas/place-details.tsx')).PlaceDetails);

const charted = signal<PlaceClimate | undefined>(undefined);

effect(() => {
  const [place, shown] = [chartPlace.value, planet.value];
  if (!place) charted.value = undefined;
  if (!place || !shown?.keys.climate) return;
  void workers.painters[0]
    .probe(shown.keys, 'terrain', place)
    .then(({ climate }) => chartPlace.value === place && (charted.value = climate));
});

export function describeClass({ koppen }: PlaceClimate): string {
  return koppen === 0 ? 'Sea' : `${KOPPEN_STYLES[koppen][1]} (${KOPPEN_CODES[koppen]})`;
}

export function describeYear({ monthlyC, monthlyMm }: PlaceClimate): string {
  const meanC = sum(monthlyC) / monthlyC.length;
  return `${meanC.toFixed(1)} °C, ${Math.round(sum(monthlyMm)).toLocaleString('en')} mm a year`;
}

const [LEFT, COLUMN, TOP, BOTTOM] = [34, 15, 8, 104];

function Chart({ monthlyC, monthlyMm }: PlaceClimate): JSX.Element {
  const lowC = 10 * Math.floor(Math.min(...monthlyC, 0) / 10);
  const highC = 10 * Math.ceil(Math.max(...monthlyC, 10) / 10);
  const highMm = 100 * Math.ceil(Math.max(...monthlyMm, 1) / 100);
  const y = (share: number): number => BOTTOM - (BOTTOM - TOP) * share;
  const x = (month: number): number => LEFT + COLUMN * (month + 0.5);
  const freezingY = y(lowC / (lowC - highC));
  const label = monthlyC
    .map((degrees, month) => `${monthName(month)} ${Math.round(degrees)} °C, ${monthlyMm[month].toFixed(0)} mm`)
    .join('; ');
  return (
    <svg viewBox="0 0 262 120" role="img" aria-label={label}>
      {[0, 0.5, 1].map((share) => (
        <g key={share}>
          <line x1={LEFT} x2={x(11.5)} y1={y(share)} y2={y(share)} />
          <text class="warmth" x={LEFT - 4} y={y(share) + 3} text-anchor="end">
            {lowC + share * (highC - lowC)}°C
          </text>
          <text class="rain" x={x(11.5) + 4} y={y(share) + 3}>
            {share * highMm} mm
          </text>
        </g>
      ))}
      {lowC < 0 && <line class="freezing" x1={LEFT} x2={x(11.5)} y1={freezingY} y2={freezingY} />}
      {monthlyMm.map((mm, month) => (
        <g key={month}>
          <rect class="rain" x={x(month) - 5} y={y(mm / highMm)} width={10} height={BOTTOM - y(mm / highMm)} />
          <text x={x(month)} y={BOTTOM + 13} text-anchor="middle">
            {monthName(month)[0]}
          </text>
        </g>
      ))}
      <polyline
        points={monthlyC.map((degrees, month) => `${x(month)},${y((degrees - lowC) / (highC - lowC))}`).join(' ')}
      />
    </svg>
  );
}

/** On a phone only the card's top shows, so the names lead while they are on the planet, and otherwise the year. */
export function ClimateChart(): JSX.Element | undefined {
  const [place, climate] = [chartPlace.value, charted.value];
  if (!place || !climate) return undefined;
  return (
    <section class="chart" aria-label="Place" tabIndex={0}>
      <header>
        <p>
          <strong>{describeClass(climate)}</strong>
          <small>
            {formatDegrees(place[1], 'NS', 1)} {formatDegrees(place[0], 'EW', 1)} · {describeYear(climate)}
          </small>
        </p>
        <IconButton icon="close" label="Close the place" onClick={() => (chartPlace.value = undefined)} />
      </header>
      {!hasNames.value && <Chart {...climate} />}
      <PlaceDetails />
      {hasNames.value && <Chart {...climate} />}
    </section>
  );
}

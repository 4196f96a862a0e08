import type { JSX } from 'preact';
import { wrap } from '../../core/math.ts';
import { regionAround } from '../../maps/window.ts';
import type { Happening } from '../../sim/live/live.ts';
import type { Outlook } from '../../sim/live/outlook.ts';
import type { Calendar, Moon } from '../../sim/live/sky.ts';
import { formatDegrees } from '../../view/degrees.ts';
import type { LiveFrame } from '../../worker/live.ts';
import { lookAt } from '../display.ts';
import { followedStorm, isRunning, type PanelId, place } from './running.ts';

const [WIDTH, HEIGHT, LEFT] = [270, 54, 34];
const PHASES = [
  'new',
  'waxing crescent',
  'first quarter',
  'waxing gibbous',
  'full',
  'waning gibbous',
  'last quarter',
  'waning crescent',
];
const WINDS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
const VIEW_DEG = 9;

const eighth = (names: string[], turns: number): string => names[Math.round(8 * turns) % 8];
const figure = (value: number, digits = 0): string => (Number(value.toFixed(digits)) + 0).toLocaleString('en');

/** On the prime meridian. */
export function describeTime({ dayHours, yearHours }: Calendar, hours: number): string {
  const minutes = Math.floor(60 * wrap(hours, dayHours) + 1e-6);
  const clock = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
  const year = Math.floor(hours / yearHours);
  const day = Math.floor(hours / dayHours) - Math.floor((year * yearHours) / dayHours);
  return `Year ${figure(year + 1)}, day ${day + 1}, ${clock}`;
}

function Chart({ label, values, digits = 0 }: { label: string; values: number[]; digits?: number }): JSX.Element {
  // Rounded outward, so that a change too small for the digits is not drawn as a steep line.
  const scale = 10 ** digits;
  const [low, high] = [Math.floor(scale * Math.min(...values)) / scale, Math.ceil(scale * Math.max(...values)) / scale];
  const y = (value: number): number => HEIGHT - 6 - ((HEIGHT - 12) * (value - low)) / (high - low || 1);
  return (
    <>
      <small>{label}</small>
      <svg
        role="img"
        aria-label={`${label}: ${figure(low, digits)} to ${figure(high, digits)}`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      >
        {[...new Set([low, high])].map((value) => (
          <text key={value} x={LEFT - 5} y={y(value) + 3} text-anchor="end">
            {figure(value, digits)}
          </text>
        ))}
        {low < 0 && high > 0 && <line x1={LEFT} x2={WIDTH} y1={y(0)} y2={y(0)} />}
        <polyline
          points={(values.length > 1 ? values : [values[0], values[0]])
            .map((value, i) => `${LEFT + ((WIDTH - LEFT) * i) / Math.max(1, values.length - 1)},${y(value)}`)
            .join(' ')}
        />
      </svg>
    </>
  );
}

const describeMoon = ({ name, phase, eclipse }: Moon): string =>
  `${name}: ${eighth(PHASES, phase)}${eclipse ? `, ${eclipse} eclipse` : ''}`;

const OUTLOOKS: Record<Exclude<PanelId, 'Journal'>, (outlook: Outlook, frame: LiveFrame) => JSX.Element> = {
  Sky: ({ sunDeg, daylightHours }, { moons }) => (
    <>
      <p>
        The sun is {figure(Math.abs(sunDeg[0]))}° {sunDeg[0] > 0 ? 'above' : 'below'} the horizon. Daylight lasts{' '}
        {figure(daylightHours, 1)} h.
      </p>
      {moons.map((moon) => (
        <p key={moon.name}>{describeMoon(moon)}</p>
      ))}
      <Chart label="The sun's height through the next day, °" values={sunDeg} />
    </>
  ),
  Tides: ({ tideM, tideRangeM }) => (
    <>
      <p>
        {figure(tideM[0], 2)} m and {tideM[1] > tideM[0] ? 'rising' : 'falling'}. Coasts are blue at high water, and
        orange at low.
      </p>
      <Chart label="The next two days, m" values={tideM} digits={2} />
      <Chart label="The range over the next 30 days, m" values={tideRangeM} digits={2} />
    </>
  ),
  Weather: ({ airC, rainMmH, cloud, windKmH, windFromDeg }) => (
    <>
      <p>
        {figure(airC[airC.length - 1])} °C, {figure(100 * cloud)}% cloud, wind {figure(windKmH)} km/h from the{' '}
        {eighth(WINDS, windFromDeg / 360)}.
      </p>
      <Chart label="Warmth over the last steps, °C" values={airC} digits={1} />
      <Chart label="Rain over the last steps, mm/h" values={rainMmH} digits={2} />
    </>
  ),
};

function visit(event: Happening): void {
  [place.value, followedStorm.value, isRunning.value] = [event.place, undefined, false];
  lookAt.value = regionAround(event.place, VIEW_DEG);
}

function Journal({ journal, calendar }: LiveFrame): JSX.Element {
  return (
    <div class="results">
      {journal.length === 0 && <p>Nothing has happened yet.</p>}
      {journal.toReversed().map((event) => (
        <button key={event.hours + event.text} type="button" onClick={() => visit(event)}>
          {event.text}
          <small>{describeTime(calendar, event.hours)}</small>
        </button>
      ))}
    </div>
  );
}

export function LivePanel({ id, frame }: { id: PanelId; frame: LiveFrame }): JSX.Element {
  const { outlook } = frame;
  const town = outlook?.settlement;
  return (
    <section class="chart outlook" aria-label={id} tabIndex={0}>
      {id === 'Journal' ? (
        <Journal {...frame} />
      ) : (
        outlook && (
          <>
            <strong>
              {formatDegrees(outlook.place[1], 'NS', 1)} {formatDegrees(outlook.place[0], 'EW', 1)}
            </strong>
            <small>
              {town
                ? `${town.name}, a ${town.rank}${town.people > 0 ? ` of ${figure(town.people)}` : ''}`
                : 'No settlement is near. Pick any other place.'}
            </small>
            {OUTLOOKS[id](outlook, frame)}
          </>
        )
      )}
    </section>
  );
}

import { parseDecimal } from '../core/decimal.ts';
import { InputError } from '../core/input-error.ts';
import { toLonLat } from '../core/vector.ts';
import { skyAt } from '../sim/live/sky.ts';
import { HURRICANE_KM_H } from '../sim/live/storms.ts';
import { savedLive } from '../world/live-key.ts';
import { liveNeeds, startClock } from '../world/live.ts';
import { savedFields } from '../world/world-file.ts';
import { build } from './build.ts';
import { writeWorld } from './save.ts';
import { sourceFrom, type SourceOptions } from './source.ts';

export interface LiveOptions extends SourceOptions {
  hours: string;
  stepHours?: string;
  out?: string;
}

const MOST_HOURS = 100_000_000;
const [USUAL_STEPS, MOST_STEPS] = [2000, 1_000_000];

export async function runLive(options: LiveOptions): Promise<void> {
  const hours = parseDecimal('--hours', options.hours);
  if (hours < 0 || hours > MOST_HOURS) throw new InputError(`--hours must be from 0 to ${MOST_HOURS}, but is ${hours}`);
  const stepHours =
    options.stepHours === undefined
      ? Math.max(1, Math.ceil(hours / USUAL_STEPS))
      : parseDecimal('--step-hours', options.stepHours);
  if (!(stepHours > 0 && hours / stepHours <= MOST_STEPS))
    throw new InputError(`--step-hours must be above 0, and give at most ${MOST_STEPS} steps`);
  const source = await sourceFrom(options);
  const { recipe } = source;
  const { fields } = await build(source, [...liveNeeds(recipe), ...savedFields(recipe)]);
  const clock = startClock(recipe, fields, savedLive(recipe, source.saved));
  for (let done = 0; done < hours; done += stepHours) clock.run(Math.min(stepHours, hours - done));
  const { now } = clock;
  // Standard output holds the JSON alone.
  if (options.out !== undefined) await writeWorld(source, fields, now, options.out, console.error);
  const { sun, moons } = skyAt(clock.scene.calendar, now.hours);
  console.log(
    JSON.stringify(
      {
        hours: now.hours,
        sun: { over: toLonLat(sun) },
        moons: moons.map(({ name, toward, phase, hours: orbitHours, eclipse }) => ({
          name,
          over: toLonLat(toward),
          phase,
          orbitHours,
          eclipse,
        })),
        storms: now.storms.map(({ number, isTropical, point, windKmH, radiusKm, turn }) => ({
          number,
          kind: !isTropical ? 'low' : windKmH < HURRICANE_KM_H ? 'tropical storm' : 'hurricane',
          place: toLonLat(point),
          windKmH,
          radiusKm,
          turns: turn > 0 ? 'anticlockwise' : 'clockwise',
        })),
        events: now.journal,
      },
      undefined,
      2,
    ),
  );
}

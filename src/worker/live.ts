// Keeps the live clock, and gives the page what it needs to draw each moment.

import { fromLonLat, type LonLat } from '../core/vector.ts';
import { nearestCell } from '../mesh/sites.ts';
import { CELLS } from '../sim/climate/grid.ts';
import { windAt } from '../sim/live/air.ts';
import type { Clock } from '../sim/live/clock.ts';
import type { Live } from '../sim/live/live.ts';
import { type Outlook, outlookAt } from '../sim/live/outlook.ts';
import { type Calendar, type Sky, skyAt } from '../sim/live/sky.ts';
import type { Fields } from '../world/fields.ts';
import { liveKey, savedLive } from '../world/live-key.ts';
import { startClock } from '../world/live.ts';
import type { Recipe } from '../world/recipe.ts';
import { hostOf } from './files.ts';

export { liveNeeds } from '../world/live.ts';

export interface Tick {
  move: 'run' | 'forward' | 'back' | 'stay';
  hours: number;
  /** Where to give an outlook. */
  place?: LonLat;
}

export interface LiveFrame extends Omit<Live, 'air'>, Sky {
  calendar: Calendar;
  /** For each cell of the climate's grid: cloud, ash, and the climate's wind east and north in m/s. */
  pixels: Float32Array;
  canGoBack: boolean;
  outlook?: Outlook;
}

let running: { key: string; clock: Clock; heightAt(place: LonLat): number } | undefined;

/** A new clock starts in the morning at `lonDeg`. Gives where the settlements are. */
export async function open(recipe: Recipe, fields: Fields, lonDeg: number): Promise<LonLat[]> {
  const { dayLength, spin } = recipe.settings;
  const resumed = await liveOf(recipe);
  const { mesh, elevationM } = fields;
  const clock = startClock(recipe, fields, resumed, Math.round(dayLength * ((1.4 - (spin * lonDeg) / 360) % 1)));
  running = { key: liveKey(recipe), clock, heightAt: (place) => elevationM[nearestCell(mesh, fromLonLat(place))] };
  return clock.scene.sites.map(({ place }) => place);
}

export async function liveOf(recipe: Recipe): Promise<Live | undefined> {
  return running?.key === liveKey(recipe) ? running.clock.now : savedLive(recipe, (await hostOf(recipe)).saved);
}

/** So that a file which is opened again resumes where it was saved. */
export function forget(): void {
  running = undefined;
}

export function tick({ move, hours, place }: Tick): LiveFrame | undefined {
  if (!running) return undefined;
  const { clock } = running;
  if (move !== 'stay') clock[move](hours);
  const { air, ...now } = clock.now;
  const { calendar } = clock.scene;
  const { east, north } = windAt(clock.scene, [], now.hours);
  const pixels = new Float32Array(4 * CELLS);
  [air.cloud, air.ash, east, north].forEach((values, channel) => {
    for (let cell = 0; cell < CELLS; cell++) pixels[4 * cell + channel] = values[cell];
  });
  const outlook = place && outlookAt(clock, place, running.heightAt(place));
  return { ...now, ...skyAt(calendar, now.hours), calendar, pixels, outlook, canGoBack: clock.past.length > 0 };
}

import { withScratch } from '../core/scratch.ts';
import type { FilmView } from '../maps/film-views.ts';
import { type FilmFrame, paintFilm } from '../maps/film.ts';
import { timelineOf } from '../sim/history/timeline.ts';
import type { Fields } from '../world/fields.ts';
import type { Settings } from '../world/parameters.ts';

/** Asked for an age far ahead, it gives one that it can reach at once. */
const MOST_AHEAD_MYR = 60;

export function frameAt(
  { reference, firstTectonics, turn }: Fields,
  settings: Settings,
  ageMyr: number,
  view: FilmView,
): FilmFrame & { reachedMyr: number } {
  const timeline = timelineOf(reference, firstTectonics, settings);
  const history = timeline.at(Math.min(ageMyr, timeline.reachedMyr + MOST_AHEAD_MYR));
  const frame = withScratch(() => paintFilm(reference, history, firstTectonics.setting.interior, turn, view));
  return { ...frame, reachedMyr: timeline.reachedMyr };
}

export function extend({ reference, firstTectonics }: Fields, settings: Settings): number {
  const timeline = timelineOf(reference, firstTectonics, settings);
  timeline.extend();
  return timeline.reachedMyr;
}

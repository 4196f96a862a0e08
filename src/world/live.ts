import { beginLive, Clock } from '../sim/live/clock.ts';
import type { Live } from '../sim/live/live.ts';
import { setScene } from '../sim/live/scene.ts';
import type { FieldId, Fields } from './fields.ts';
import { type Recipe, sourceOf } from './recipe.ts';

export function liveNeeds(recipe: Recipe): FieldId[] {
  return [
    'mesh',
    'elevationM',
    'geography',
    'climate',
    'seasons',
    'water',
    'atlas',
    ...(sourceOf(recipe) === 'plates' ? (['rocks'] as const) : []),
  ];
}

export function startClock(recipe: Recipe, fields: Fields, resumed?: Live, hours = 0): Clock {
  const scene = setScene(fields, recipe.seed, recipe.settings);
  return new Clock(
    scene,
    resumed?.people.length === scene.sites.length ? resumed : beginLive(scene, resumed?.hours ?? hours),
  );
}

// The address bar holds the code of the planet on screen, and each planet is a step for Back and Forward.
import { effect } from '@preact/signals';
import { InputError } from '../core/input-error.ts';
import { DEFAULT_SETTINGS } from '../world/parameters.ts';
import { decodeRecipe } from '../world/planet-code.ts';
import { LARGEST_SEED, makeRecipe, type Recipe, sourceOf, withSettings } from '../world/recipe.ts';
import { build, buildNewWorld, isSliding, planet, underway, workers } from './building.ts';
import { restingPose } from './display.ts';
import { warn } from './notice.tsx';
import { followViewQuery, viewQuery } from './view-link.ts';
import { addressOf } from './worlds.ts';

/** Marks a history entry whose planet is being built. If a page loads with it, that build never ended. */
const UNFINISHED = 'unfinished';

/** Hands on the planet whose code is in `text`. Otherwise it changes nothing, and gives the reason. */
export function openCode(text: string, open: (recipe: Recipe) => unknown = build): string | undefined {
  try {
    open(decodeRecipe(text));
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** If the address names the world file that this browser keeps, the planet is that file's exact one. */
async function buildAddressed(recipe: Recipe): Promise<void> {
  const worldId = new URLSearchParams(location.search).get('world');
  if (!worldId) return build(recipe);
  const kept = await workers.builder.keptWork(sourceOf(recipe));
  build(kept?.worldId === worldId && kept.seed === recipe.seed ? { ...recipe, worldId } : recipe);
}

/** Opens a page's first planet, at a lower Detail if it never finished last time. */
export async function buildFirst(recipe: Recipe, open: (safe: Recipe) => unknown): Promise<void> {
  const { detail } = DEFAULT_SETTINGS;
  const lowered = history.state === UNFINISHED && recipe.settings.detail > detail;
  history.replaceState(UNFINISHED, '');
  await open(withSettings(recipe, lowered ? { detail } : {}));
  if (lowered) warn('This planet did not finish building last time, so it is opening at a lower Detail.');
}

function recordPlanet(): void {
  const recipe = planet.value?.recipe;
  if (underway.value || isSliding.value || !recipe) return;
  // The camera is in the link too, but its moves are no steps.
  const { search, hash, searchParams } = new URL(
    addressOf(recipe, restingPose.value ? viewQuery() : {}),
    location.href,
  );
  const address = location.pathname + (restingPose.value || !location.search ? search : location.search) + hash;
  const isSamePlanet =
    location.hash === hash && new URLSearchParams(location.search).get('world') === searchParams.get('world');
  if (history.state === UNFINISHED || isSamePlanet) history.replaceState(null, '', address);
  else history.pushState(null, '', address);
}

function openFirstPlanet(): void {
  const query = new URLSearchParams(location.search);
  followViewQuery(query);
  const seed = query.get('seed') ?? '';
  if (!location.hash && /^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED)
    return void buildFirst(makeRecipe(Number(seed)), build);
  const problem = location.hash && openCode(location.hash, (recipe) => buildFirst(recipe, buildAddressed));
  if (location.hash && !problem) return;
  buildNewWorld();
  history.replaceState(UNFINISHED, '');
  if (problem) warn(`${problem} Here is a new planet in its place.`);
}

export function followAddress(): void {
  openFirstPlanet();
  effect(recordPlanet);
  addEventListener('popstate', () => {
    history.replaceState(UNFINISHED, '');
    const problem = openCode(location.hash, buildAddressed);
    if (!problem) return;
    warn(problem);
    recordPlanet();
  });
}

// The address bar holds the code of the planet on screen, and each planet is a step for Back and Forward.
import { effect } from '@preact/signals';
import { InputError } from '../core/input-error.ts';
import { DEFAULT_SETTINGS } from '../world/parameters.ts';
import { decodeRecipe } from '../world/planet-code.ts';
import { makeRecipe, type Recipe } from '../world/recipe.ts';
import { build, buildNewWorld, planet, underway } from './building.ts';
import { warn } from './notice.tsx';

/** Marks a history entry whose planet is being built. If a page loads with it, that build never ended. */
const UNFINISHED = 'unfinished';

/** Builds the planet whose code is in `text`. Otherwise it changes nothing, and gives the reason. */
export function openCode(text: string, adjust = (recipe: Recipe): Recipe => recipe): string | undefined {
  try {
    build(adjust(decodeRecipe(text)));
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function recordPlanet(): void {
  const code = planet.value?.summary.code;
  if (underway.value || !code) return;
  if (history.state === UNFINISHED) history.replaceState(null, '', `#${code}`);
  else if (location.hash !== `#${code}`) history.pushState(null, '', `#${code}`);
}

function openFirstPlanet(): void {
  let lowered = false;
  const lowerAfterCrash = (recipe: Recipe): Recipe => {
    lowered = history.state === UNFINISHED && recipe.settings.detail > DEFAULT_SETTINGS.detail;
    return lowered ? makeRecipe(recipe.seed, { ...recipe.settings, detail: DEFAULT_SETTINGS.detail }) : recipe;
  };
  const problem = location.hash === '' ? undefined : openCode(location.hash, lowerAfterCrash);
  if (!underway.value) buildNewWorld();
  history.replaceState(UNFINISHED, '');
  if (problem) warn(`${problem} Here is a new planet in its place.`);
  if (lowered) warn('This planet did not finish building last time, so it is opening at a lower Detail.');
}

export function followAddress(): void {
  openFirstPlanet();
  effect(recordPlanet);
  addEventListener('hashchange', () => {
    history.replaceState(UNFINISHED, '');
    const problem = openCode(location.hash);
    if (!problem) return;
    warn(problem);
    recordPlanet();
  });
}

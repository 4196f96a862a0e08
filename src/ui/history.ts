// Undo and redo. Each step is a whole recipe.
import { computed, signal } from '@preact/signals';
import type { Recipe } from '../world/recipe.ts';

const MOST_STEPS = 500;

const steps = signal<Record<'undo' | 'redo', Recipe[]>>({ undo: [], redo: [] });

export const canStep = computed(() => ({ undo: steps.value.undo.length > 0, redo: steps.value.redo.length > 0 }));

/** Called with the planet that is about to be left. */
export function remember(recipe: Recipe | undefined): void {
  const { undo } = steps.peek();
  if (recipe && recipe !== undo.at(-1)) steps.value = { undo: [...undo.slice(-MOST_STEPS), recipe], redo: [] };
}

/** Gives the planet to go to, if there is one. */
export function step(way: 'undo' | 'redo', from: Recipe): Recipe | undefined {
  const back = way === 'undo' ? 'redo' : 'undo';
  const { [way]: ahead, [back]: behind } = steps.value;
  if (ahead.length > 0) steps.value = { ...steps.value, [way]: ahead.slice(0, -1), [back]: [...behind, from] };
  return ahead.at(-1);
}

import type { JSX } from 'preact';
import { newestRecipe, rebuild } from './building.ts';
import { pending } from './editing/pending.ts';
import { canStep, step } from './history.ts';
import { IconButton } from './icons.tsx';

export function goThroughHistory(way: 'undo' | 'redo'): void {
  if (way === 'undo' && pending.value.length > 0) return void (pending.value = pending.value.slice(0, -1));
  const from = newestRecipe.value;
  const to = from && step(way, from);
  if (to) rebuild(to, to.painted && from.painted ? 'sketch' : 'full');
}

export function UndoButtons(): JSX.Element {
  return (
    <>
      <IconButton
        icon="undo"
        label="Undo"
        disabled={!canStep.value.undo && pending.value.length === 0}
        onClick={() => goThroughHistory('undo')}
      />
      <IconButton icon="redo" label="Redo" disabled={!canStep.value.redo} onClick={() => goThroughHistory('redo')} />
    </>
  );
}

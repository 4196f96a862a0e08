import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { range } from '../core/arrays.ts';
import { MONTHS } from '../sim/climate/grid.ts';
import { chosenLayer, month, picture } from './display.ts';
import { IconButton } from './icons.tsx';
import { Menu, type Options } from './menu.tsx';

const MONTH_MS = 550;

export function monthName(index: number): string {
  return new Date(2001, index).toLocaleString('en', { month: 'long' });
}

/** The whole year is -1. */
export function monthOptions(): Options<number> {
  return [[-1, 'Whole year'], ...range(MONTHS).map((index) => [index, monthName(index)] as const)];
}

const playing = signal(false);

// Each month waits until it has been painted, so a slow device plays slowly and skips none.
effect(() => {
  const shown = month.value;
  if (!playing.value || picture.value !== 'sharp' || !chosenLayer.value.monthScale) return undefined;
  const timer = setTimeout(() => (month.value = ((shown ?? -1) + 1) % MONTHS), shown === undefined ? 0 : MONTH_MS);
  return () => clearTimeout(timer);
});

function choose(index: number): void {
  playing.value = false;
  month.value = index < 0 ? undefined : index;
}

export function MonthBar(): JSX.Element | undefined {
  if (!chosenLayer.value.monthScale) return undefined;
  return (
    <div class="month-bar">
      <Menu label="Month" options={monthOptions()} value={month.value ?? -1} onChoose={choose} />
      <IconButton
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? 'Pause' : 'Play the year'}
        onClick={() => (playing.value = !playing.value)}
      />
    </div>
  );
}

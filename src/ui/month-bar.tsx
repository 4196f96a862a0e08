import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { MONTHS } from '../sim/climate/grid.ts';
import { chosenLayer, month, picture } from './display.ts';
import { IconButton } from './icons.tsx';

const MONTH_MS = 550;

export function monthName(index: number): string {
  return new Date(2001, index).toLocaleString('en', { month: 'long' });
}

const playing = signal(false);

// Each month waits until it has been painted, so a slow device plays slowly and skips none.
effect(() => {
  const shown = month.value;
  if (!playing.value || picture.value !== 'sharp' || !chosenLayer.value.monthScale) return undefined;
  const timer = setTimeout(() => (month.value = ((shown ?? -1) + 1) % MONTHS), shown === undefined ? 0 : MONTH_MS);
  return () => clearTimeout(timer);
});

function choose(value: string): void {
  playing.value = false;
  month.value = value === '' ? undefined : Number(value);
}

export function MonthBar(): JSX.Element | undefined {
  if (!chosenLayer.value.monthScale) return undefined;
  return (
    <div class="month-bar">
      <select aria-label="Month" value={month.value ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">Whole year</option>
        {Array.from({ length: MONTHS }, (_, index) => (
          <option key={index} value={index}>
            {monthName(index)}
          </option>
        ))}
      </select>
      <IconButton
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? 'Pause' : 'Play the year'}
        onClick={() => (playing.value = !playing.value)}
      />
    </div>
  );
}

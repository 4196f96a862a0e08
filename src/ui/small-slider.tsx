import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

interface SmallSliderProps {
  label: string;
  reading: string;
  range: { min?: number; max: number; value: number };
  onInput(position: number): void;
}

/** A slider for a bar over the planet. */
export function SmallSlider({ label, reading, range, onInput }: SmallSliderProps): JSX.Element {
  const { min = 0, max, value } = range;
  return (
    <label class="slider small">
      <small>
        {label} <b>{reading}</b>
      </small>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={reading}
        {...range}
        style={{ '--filled': `${(100 * (value - min)) / (max - min)}%` }}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

const STEPS_PER_DOUBLING = 4;

/** It sets a brush's radius, and shows its width. */
export function SizeSlider({
  radiusKm,
  leastKm,
  mostKm,
}: {
  radiusKm: Signal<number>;
  leastKm: number;
  mostKm: number;
}): JSX.Element {
  const [value, max] = [radiusKm.value, mostKm].map((km) => Math.round(STEPS_PER_DOUBLING * Math.log2(km / leastKm)));
  return (
    <SmallSlider
      label="Size"
      reading={`${(2 * radiusKm.value).toLocaleString('en')} km`}
      range={{ value, max }}
      onInput={(position) => (radiusKm.value = 5 * Math.round((leastKm * 2 ** (position / STEPS_PER_DOUBLING)) / 5))}
    />
  );
}

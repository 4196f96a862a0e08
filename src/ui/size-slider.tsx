import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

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
  const positionOf = (km: number): number => Math.round(STEPS_PER_DOUBLING * Math.log2(km / leastKm));
  const [value, max] = [radiusKm.value, mostKm].map(positionOf);
  const reading = `${(2 * radiusKm.value).toLocaleString('en')} km`;
  return (
    <label class="slider size">
      <small>{reading}</small>
      <input
        type="range"
        aria-label="Brush size"
        aria-valuetext={reading}
        {...{ value, max }}
        style={{ '--filled': `${(100 * value) / max}%` }}
        onInput={(event) =>
          (radiusKm.value =
            5 * Math.round((leastKm * 2 ** (event.currentTarget.valueAsNumber / STEPS_PER_DOUBLING)) / 5))
        }
      />
    </label>
  );
}

import type { JSX } from 'preact';
import { RADIUS_KM } from '../core/vector.ts';
import { planet } from './building.ts';
import { pixelKm } from './display.ts';

const LONGEST_PX = 110;

export function ScaleBar(): JSX.Element | undefined {
  if (!planet.value || !pixelKm.value) return undefined;
  const kmPerPx = (pixelKm.value * planet.value.recipe.settings.radius) / RADIUS_KM;
  const power = 10 ** Math.floor(Math.log10(LONGEST_PX * kmPerPx));
  const km = power * ([5, 2].find((times) => times * power <= LONGEST_PX * kmPerPx) ?? 1);
  return (
    <div class="scale-bar" style={{ width: `${km / kmPerPx}px` }} title="From side to side, in the middle of the view">
      {km.toLocaleString('en')} km
    </div>
  );
}

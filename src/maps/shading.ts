// Shaded relief, lit from the north-west: cool in shadow, warm in the light.
import { clamp, cos, RADIANS_PER_DEGREE } from '../core/math.ts';
import { blendColours } from './palettes.ts';
import { KM_PER_DEGREE, type MapWindow, pixelKmOf } from './window.ts';

const SHADOW = 0x141c33;
const SUNLIGHT = 0xfff6dc;
const SEA_LIGHT = 0x9fd0ee;
/** Relief under water is shaded this strongly, against land. */
const THROUGH_WATER = 0.36;

/** Slopes flatten as pixels grow, so they are steepened to match. */
function exaggeration(pixelKm: number): number {
  return 13 * Math.sqrt(pixelKm);
}

/** Shades `colours` in place. The window's outermost pixels are left as they are. */
export function shadeRelief(colours: Int32Array, elevationM: Float32Array, window: MapWindow, strength: number): void {
  const { width, height } = window;
  const pixelKm = pixelKmOf(window);
  const steepen = exaggeration(pixelKm) / 2000;
  for (let row = 1; row < height - 1; row++) {
    const ring = Math.abs(cos((window.northDeg - row * window.latStepDeg) * RADIANS_PER_DEGREE));
    const perEast = steepen / (window.lonStepDeg * KM_PER_DEGREE * ring + 1e-3 * pixelKm);
    const perSouth = steepen / pixelKm;
    for (let at = row * width + 1; at < (row + 1) * width - 1; at++) {
      const ashore = elevationM[at] > 0;
      // Each side of the coast is shaded as if the other were level.
      const low = ashore ? 0 : -Infinity;
      const high = ashore ? Infinity : 0;
      const east = (clamp(elevationM[at + 1], low, high) - clamp(elevationM[at - 1], low, high)) * perEast;
      const south = (clamp(elevationM[at + width], low, high) - clamp(elevationM[at - width], low, high)) * perSouth;
      const steepness = Math.sqrt(east * east + south * south);
      // The response is steep at first, so that plains show their valleys, and then levels off.
      const light =
        (Math.SQRT1_2 * (east + south) - 0.16 * steepness) * (0.76 / (0.7 + steepness) + 0.24 / (0.05 + steepness));
      const share = light * strength * (ashore ? 1 : THROUGH_WATER);
      colours[at] =
        share < 0
          ? blendColours(colours[at], SHADOW, -0.66 * share)
          : blendColours(colours[at], ashore ? SUNLIGHT : SEA_LIGHT, 0.55 * share);
    }
  }
}

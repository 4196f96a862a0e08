// Shaded relief, cool in shadow, warm in the light.
import { clamp, cos, RADIANS_PER_DEGREE, sin } from '../core/math.ts';
import { chordKm } from '../core/vector.ts';
import type { Layer } from './layer.ts';
import { blendColours } from './palettes.ts';
import type { Style } from './style.ts';
import type { Samples } from '../sim/surface/surface.ts';
import type { Raster } from './window.ts';

const SHADOW = 0x141c33;
const SUNLIGHT = 0xfff6dc;
const SEA_LIGHT = 0x9fd0ee;
/** Relief under water is shaded this strongly, against land. */
const THROUGH_WATER = 0.36;

/** Slopes flatten as pixels grow, so they are steepened to match. */
function exaggeration(pixelKm: number): number {
  return 1 + 6.5 * Math.sqrt(pixelKm) * Math.sqrt(Math.sqrt(Math.min(pixelKm, 16)));
}

/** Shades `colours` in place. The raster's outermost pixels are left as they are. */
export function shadeRelief(
  colours: Int32Array,
  { elevationM, frozen, base }: Samples,
  { xyz, width, height, pixelKm, isLonLat }: Raster,
  layer: Layer,
  style: Style,
): void {
  const steepen = (style.relief * exaggeration(pixelKm)) / 1000;
  const leastKm = 2e-3 * pixelKm;
  const [awayEast, awaySouth] = [-sin(style.lightDeg * RADIANS_PER_DEGREE), cos(style.lightDeg * RADIANS_PER_DEGREE)];
  const throughWater = layer.cloudy ? 0.3 * THROUGH_WATER : THROUGH_WATER;
  for (let row = 1; row < height - 1; row++) {
    let perEast = 0;
    let perSouth = 0;
    for (let at = row * width + 1; at < (row + 1) * width - 1; at++) {
      const ashore = elevationM[at] > 0;
      if (!isLonLat || at === row * width + 1) {
        perEast = steepen / (chordKm(xyz, at - 1, at + 1) + leastKm);
        perSouth = steepen / (chordKm(xyz, at - width, at + width) + leastKm);
      }
      // Each side of the coast is shaded as if the other were level.
      const low = ashore ? 0 : -Infinity;
      const high = ashore ? Infinity : 0;
      const east = (clamp(elevationM[at + 1], low, high) - clamp(elevationM[at - 1], low, high)) * perEast;
      const south = (clamp(elevationM[at + width], low, high) - clamp(elevationM[at - width], low, high)) * perSouth;
      const steepness = Math.sqrt(east * east + south * south);
      // The response is steep at first, so that plains show their valleys, and then levels off.
      const light =
        (awayEast * east + awaySouth * south - 0.16 * steepness) *
        (0.76 / (0.7 + steepness) + 0.24 / (0.05 + steepness));
      // Valleys see less of the sky than ridges do.
      const aboveM = elevationM[at] - base.heightM[at];
      const open = ashore ? (0.3 * aboveM) / (Math.abs(aboveM) + 1.2 * base.ruggedM[at] + 90) : 0;
      const share = (light + open) * layer.shading * (ashore ? 1 : throughWater * (1 - frozen[at]));
      colours[at] =
        share < 0
          ? blendColours(colours[at], SHADOW, -0.66 * share)
          : blendColours(colours[at], ashore ? SUNLIGHT : SEA_LIGHT, 0.55 * share);
    }
  }
}

// Draws the overlay sheet over a layer. It is scaled down through its levels, and up with crisp edges.
import { clamp, PI, smoothstep } from '../core/math.ts';
import { turnsEast, turnsSouth } from '../core/points.ts';
import { RADIUS_KM } from '../core/vector.ts';
import { Taps } from '../sim/painted/label-map.ts';
import type { Sheet } from '../sim/painted/sheet.ts';
import { blendColours } from './palettes.ts';
import type { Raster } from './window.ts';

const OPACITY = 0.85;
/** Below half, so that a diagonal line one pixel wide stays unbroken. */
const EDGE = 0.42;

export function drapeSheet(colours: Int32Array, sheet: Sheet, { xyz, pixelKm }: Raster): void {
  if (sheet.levels.length === 0) return;
  const texelKm = (height: number): number => (PI * RADIUS_KM) / height;
  const level = sheet.levels.findLast(({ height }) => texelKm(height) < 1.2 * pixelKm);
  const { width, height } = level ?? sheet;
  const inks = level?.rgba ?? sheet.inks;
  const softness = pixelKm / texelKm(height);
  const taps = new Taps();
  for (let i = 0; i < colours.length; i++) {
    taps.find(width, height, turnsEast(xyz, i), turnsSouth(xyz, i));
    let red = 0;
    let green = 0;
    let blue = 0;
    let cover = 0;
    for (let tap = 0; tap < 4; tap++) {
      const at = 4 * (level ? taps.pixels[tap] : sheet.labels[taps.pixels[tap]]);
      red += taps.weights[tap] * inks[at];
      green += taps.weights[tap] * inks[at + 1];
      blue += taps.weights[tap] * inks[at + 2];
      cover += (taps.weights[tap] * inks[at + 3]) / 255;
    }
    if (cover === 0) continue;
    const ink = (clamp(red / cover, 0, 255) << 16) | (clamp(green / cover, 0, 255) << 8) | clamp(blue / cover, 0, 255);
    colours[i] = blendColours(
      colours[i],
      ink,
      OPACITY * (softness < 0.7 ? smoothstep(EDGE - 0.6 * softness, EDGE + 0.6 * softness, cover) : cover),
    );
  }
}

import { clamp } from '../core/math.ts';
import { blendColours } from './palettes.ts';

const INK = 0x3a2412;
const DEPTH_INK = 0xcfe6f7;
/** The interval in metres, for pixels up to each size in km. */
const INTERVALS = [
  [0.3, 100],
  [1.2, 200],
  [5, 250],
  [20, 500],
  [Infinity, 1000],
];

function contourIntervalM(pixelKm: number): number {
  return INTERVALS.filter(([mostKm]) => pixelKm <= mostKm)[0][1];
}

/** Lines a pixel wide, heavier at each 1,000 m. They fade where they would run together. */
export function drawContours(colours: Int32Array, elevationM: Float32Array, width: number, pixelKm: number): void {
  const landM = contourIntervalM(pixelKm);
  for (let i = width; i < colours.length - width; i++) {
    const intervalM = elevationM[i] > 0 ? landM : Math.min(1000, 5 * landM);
    const lineM = intervalM * Math.round(elevationM[i] / intervalM);
    if (lineM === 0) continue;
    const east = (elevationM[i + 1] - elevationM[i - 1]) / 2;
    const south = (elevationM[i + width] - elevationM[i - width]) / 2;
    const perPixelM = Math.sqrt(east * east + south * south) + 1e-3;
    const strength = (lineM % 1000 === 0 && elevationM[i] > 0 ? 0.75 : 0.45) * clamp(intervalM / perPixelM / 3, 0.3, 1);
    const ink = strength * clamp(1 - Math.abs(elevationM[i] - lineM) / perPixelM, 0, 1);
    if (ink > 0) colours[i] = blendColours(colours[i], elevationM[i] > 0 ? INK : DEPTH_INK, ink);
  }
}

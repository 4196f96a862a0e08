// What the user painted in the app, laid over the picture.
import { asin, clamp, cos, PI, RADIANS_PER_DEGREE, sin, TAU } from '../../core/math.ts';
import { turnsEast, turnsSouth } from '../../core/points.ts';
import { arcKm, fromLonLat, type LonLat, RADIUS_KM, tangentAt, travel, type Vector } from '../../core/vector.ts';
import { paintedColours } from './classify.ts';
import { nearestAmong } from './colours.ts';
import { flood, type LabelMap, pixelAt } from './label-map.ts';
import type { Palette } from './legend.ts';

export interface Stroke {
  /** A colour, like the picture's pixels, so that it keeps its meaning under another legend. */
  colour: number;
  /** 0 fills the patch at the first place. */
  radiusKm: number;
  places: LonLat[];
}

function stamp(map: LabelMap, centre: Vector, radiusKm: number, label: number): void {
  const { width, height, labels } = map;
  const [east, south, reach] = [turnsEast(centre, 0), turnsSouth(centre, 0), radiusKm / RADIUS_KM];
  const [cosReach, centreRing] = [cos(reach), sin(PI * south) + 1e-9];
  labels[pixelAt(map, east, south)] = label;
  const lastRow = Math.min(height - 1, (south + reach / PI) * height - 0.5);
  for (let row = Math.max(0, Math.ceil((south - reach / PI) * height - 0.5)); row <= lastRow; row++) {
    const fromPole = (PI * (row + 0.5)) / height;
    const cosHalf = clamp((cosReach - cos(fromPole) * centre[2]) / (sin(fromPole) * centreRing), -1, 1);
    const half = (90 * RADIANS_PER_DEGREE - asin(cosHalf)) / TAU;
    for (let x = Math.ceil((east + 1 - half) * width - 0.5); x <= (east + 1 + half) * width - 0.5; x++)
      labels[row * width + (x % width)] = label;
  }
}

export function applyStrokes(picture: LabelMap, strokes: readonly Stroke[], palette: Palette): LabelMap {
  const { width, height } = picture;
  const map = { width, height, labels: strokes.length > 0 ? picture.labels.slice() : picture.labels };
  const nearest = nearestAmong(paintedColours(palette));
  for (const { colour, radiusKm, places } of strokes) {
    const points = places.map(fromLonLat);
    const label = nearest(colour);
    if (radiusKm === 0) flood(map, pixelAt(map, turnsEast(points[0], 0), turnsSouth(points[0], 0)), label);
    else
      for (const [i, to] of points.entries()) {
        const from = points[Math.max(0, i - 1)];
        for (let km = arcKm(from, to); km >= 0; km -= radiusKm / 4)
          stamp(map, travel(from, tangentAt(from, to), km), radiusKm, label);
      }
  }
  return map;
}

import { PI, sin } from '../core/math.ts';
import { RADIUS_KM } from '../core/vector.ts';

/**
 * Rings of latitude from the south pole up, each cut into nodes about `spacingKm` apart. Gives each ring's first node.
 */
export function ringStarts(spacingKm: number): Int32Array {
  const rings = Math.ceil((PI * RADIUS_KM) / spacingKm);
  const starts = new Int32Array(rings + 1);
  for (let ring = 0; ring < rings; ring++) {
    starts[ring + 1] = starts[ring] + Math.ceil(2 * rings * sin((PI * (ring + 0.5)) / rings));
  }
  return starts;
}

// Each continent grows inside a territory of its own, so it has room for its share and stays apart from the rest.
import { range, sum } from '../../core/arrays.ts';
import type { Random } from '../../core/random.ts';
import { dot, type Vector } from '../../core/vector.ts';

const FITTING_ROUNDS = 36;
const FITTING_STRIDE = 23;

/** A power diagram: a cell goes to the centre that is nearest once the handicaps are counted. */
function assign(
  positions: Float32Array,
  centres: Float64Array,
  handicaps: Float64Array,
  stride: number,
  labels: Uint8Array,
): Float64Array {
  const shares = new Float64Array(handicaps.length);
  for (let cell = 0; cell < labels.length; cell += stride) {
    let best = -Infinity;
    for (let k = 0; k < handicaps.length; k++) {
      const nearness =
        positions[3 * cell] * centres[3 * k] +
        positions[3 * cell + 1] * centres[3 * k + 1] +
        positions[3 * cell + 2] * centres[3 * k + 2];
      if (nearness + handicaps[k] <= best) continue;
      best = nearness + handicaps[k];
      labels[cell] = k;
    }
    shares[labels[cell]] += stride / labels.length;
  }
  return shares;
}

/** Labels each cell with its territory. Their areas are in proportion to `weights`. */
export function divideSphere(positions: Float32Array, weights: number[], random: Random): Uint8Array {
  const chosen: Vector[] = [];
  const isolation = (point: Vector): number => -Math.max(-1, ...chosen.map((other) => dot(point, other)));
  while (chosen.length < weights.length) chosen.push(random.bestOf(8, () => random.direction(), isolation));
  const centres = Float64Array.from(chosen.flat());
  const handicaps = new Float64Array(weights.length);
  const labels = new Uint8Array(positions.length / 3);
  for (const round of range(FITTING_ROUNDS)) {
    const shares = assign(positions, centres, handicaps, FITTING_STRIDE, labels);
    const pace = 1.2 - (0.7 * round) / FITTING_ROUNDS;
    weights.forEach((weight, k) => (handicaps[k] += pace * (weight / sum(weights) - shares[k])));
  }
  assign(positions, centres, handicaps, 1, labels);
  return labels;
}

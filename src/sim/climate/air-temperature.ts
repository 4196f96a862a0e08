// Air takes on the temperature of the ground beneath it, quickly over open water and slowly over land, while wind and
// eddies carry it along. So the sea's mildness reaches far downwind, and east coasts get the interior's winters.
import { mix } from '../../core/math.ts';
import { seaIceCover } from './energy-balance.ts';
import { blank, CELLS, COLUMNS, type Flow } from './grid.ts';
import type { World } from './world.ts';

/** The sea's surface in one month: the row's temperature, changed by what currents bring. */
export function seaSurfaceC(zonalC: Float32Array, anomalyC: Float32Array, { constants }: World): Float32Array {
  const surfaceC = blank();
  for (let cell = 0; cell < CELLS; cell++) {
    const rowC = zonalC[(cell / COLUMNS) | 0];
    // Where warm water keeps ice away, it is worth far more than its own few degrees.
    surfaceC[cell] = rowC + anomalyC[cell] * (1 + constants.iceEdgeGain * seaIceCover(rowC + anomalyC[cell]));
  }
  return surfaceC;
}

/** Air at sea level in one month, over land that tends to each row's `landC`. The solver starts from `guessC`. */
export function airTemperatureC(
  world: World,
  landC: Float32Array,
  seaC: Float32Array,
  steering: Flow,
  guessC: Float32Array,
): Float32Array {
  const { land, heightM, constants, transport } = world;
  const { landRate, highlandRate } = constants;
  const [rate, source] = [blank(), blank()];
  for (let cell = 0; cell < CELLS; cell++) {
    // High ground is cut off from the air that comes in from the sea.
    const overLand = land[cell] * landRate * (1 + (highlandRate * heightM[cell]) / 1000);
    const overSea = (1 - land[cell]) * landRate * mix(4, 1, seaIceCover(seaC[cell]));
    rate[cell] = overLand + overSea;
    source[cell] = overLand * landC[(cell / COLUMNS) | 0] + overSea * seaC[cell];
  }
  return transport
    .carry(steering, blank().fill(constants.airMixing), false)
    .decay(rate)
    .solve(guessC.slice(), source, 2);
}

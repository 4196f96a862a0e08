// Surface wind as the balance of pressure, Coriolis force and friction.
import { bell } from '../../core/math.ts';
import { blank, COLUMNS, COS_LAT, type Flow, gradient, LAT_DEG, ROWS, SIN_LAT } from './grid.ts';
import { beltsOfRow, type Pressure } from './pressure.ts';
import type { World } from './world.ts';

/** Twice Earth's rate of turning, for each second. */
const CORIOLIS = 1.458e-4;
/** 1 hPa for each km, as an acceleration of air in m/s². */
const PUSH = 0.1 / 1.2;
const SECONDS_A_DAY = 86_400;
/** Turbulence keeps a month's mean wind below this, in m/s. */
const STRONGEST = 22;

export function surfaceWind(world: World, { hPa }: Pressure): Flow {
  const { constants, land, stepKm, rotation, hadleyDeg, settings } = world;
  const { east, north } = gradient(hPa, stepKm);
  for (let row = 0, cell = 0; row < ROWS; row++) {
    const turning = CORIOLIS * rotation * SIN_LAT[row];
    // The trades carry their westward momentum on to the equator, where nothing turns them.
    const trades = -constants.tradeDrift * settings.spin * bell(LAT_DEG[row] / (0.8 * hadleyDeg));
    const calm = PUSH * Math.min(1, 4 * COS_LAT[row]);
    const seaDrag = constants.seaDrag / SECONDS_A_DAY;
    for (const end = cell + COLUMNS; cell < end; cell++) {
      const drag = seaDrag * (1 + constants.landDrag * land[cell]);
      const give = -calm / (drag * drag + turning * turning);
      const u = give * (drag * east[cell] + turning * north[cell]) + trades;
      const v = give * (drag * north[cell] - turning * east[cell]);
      const limit = 1 / Math.sqrt(1 + (u * u + v * v) / (STRONGEST * STRONGEST));
      east[cell] = u * limit;
      north[cell] = v * limit;
    }
  }
  return { east, north };
}

/** From 0 to about 1 in each row: the strength of the jet stream and of the storms that ride it. */
export function stormTrack(world: World, pressure: Pressure): Float32Array {
  return Float32Array.from(LAT_DEG, (latDeg, row) => {
    const { highDeg, lowDeg, summer } = beltsOfRow(world, pressure, row);
    return (
      (1 - summer) *
      bell((Math.abs(latDeg) - lowDeg + (1 - summer) * 0.25 * (lowDeg - highDeg)) / (1.3 * (lowDeg - highDeg)))
    );
  });
}

/** What carries a deep layer of air: a share of the surface wind, which mountains block, and the westerlies aloft. */
export function steeringWind(
  { heightM, constants, settings }: World,
  wind: Flow,
  storms: Float32Array,
  share: number,
): Flow {
  const [east, north] = [blank(), blank()];
  for (let row = 0, cell = 0; row < ROWS; row++) {
    const westerly = share * share * constants.heatAloft * settings.spin * storms[row];
    for (const end = cell + COLUMNS; cell < end; cell++) {
      const barrier = heightM[cell] / constants.blockingM;
      const passing = share / (1 + barrier * barrier);
      east[cell] = passing * wind.east[cell] + westerly;
      north[cell] = passing * wind.north[cell];
    }
  }
  return { east, north };
}

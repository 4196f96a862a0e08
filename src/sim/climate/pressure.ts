// Sea-level pressure: the belts of the general circulation, hung from a convergence zone that follows the warmest air,
// and lows and highs over whatever is warmer or colder than its latitude.
import { addScaled, anyAbove } from '../../core/arrays.ts';
import { bell, clamp, mix, smoothstep } from '../../core/math.ts';
import { blank, COLUMNS, COS_LAT, fromRows, LAT_DEG, rowMeans, ROWS } from './grid.ts';
import { smoother } from './transport.ts';
import type { World } from './world.ts';

/** Where the belts lie in one month. */
export interface Belts {
  /** The latitude of the intertropical convergence zone in each column. */
  itczDeg: Float32Array;
  meanItczDeg: number;
}

export interface Pressure extends Belts {
  /** Only differences matter. */
  hPa: Float32Array;
  /** How much warmer the air is than its latitude, over a wide area. */
  warmthC: Float32Array;
  /** The same, of the air that lies toward the sunrise. */
  warmthAheadC: Float32Array;
}

const ITCZ_SMOOTHING_COLUMNS = 7;

/** The middle of the warmest air in each column. */
function findItcz({ constants, hadleyDeg }: World, airC: Float32Array): Belts {
  const [weights, moments] = [new Float64Array(COLUMNS), new Float64Array(COLUMNS)];
  const warmestC = Math.max(...rowMeans(airC));
  for (let row = 0, cell = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++, cell++) {
      const excess = (airC[cell] - warmestC) / constants.itczSpreadC;
      const base = 1 + excess / 4;
      const weight = (base > 0 ? base * base * base * base : 0) * COS_LAT[row] + 1e-9;
      weights[column] += weight;
      moments[column] += weight * LAT_DEG[row];
    }
  }
  const centres = moments.map((moment, column) => moment / weights[column]);
  const meanDeg = centres.reduce((total, latDeg) => total + latDeg) / COLUMNS;
  const itczDeg = new Float32Array(COLUMNS).map((_, column) => {
    let total = 0;
    let weight = 0;
    for (let step = -ITCZ_SMOOTHING_COLUMNS; step <= ITCZ_SMOOTHING_COLUMNS; step++) {
      const share = bell(step / (ITCZ_SMOOTHING_COLUMNS + 1));
      total += share * centres[(column + step + COLUMNS) % COLUMNS];
      weight += share;
    }
    return clamp(total / weight, -1.2 * hadleyDeg, 1.2 * hadleyDeg);
  });
  return { itczDeg, meanItczDeg: clamp(meanDeg, -0.8 * hadleyDeg, 0.8 * hadleyDeg) };
}

/** The latitudes of a row's own hemisphere's belts, and its season from -1 in winter to 1 in summer. */
export function beltsOfRow(
  { constants, hadleyDeg }: World,
  { meanItczDeg }: Belts,
  row: number,
): { highDeg: number; lowDeg: number; summer: number } {
  const shiftDeg = Math.sign(LAT_DEG[row]) * meanItczDeg;
  const highDeg = hadleyDeg + constants.beltShift * shiftDeg;
  return {
    highDeg,
    lowDeg: mix(highDeg, 90, 0.58),
    summer: shiftDeg / Math.sqrt(shiftDeg * shiftDeg + 150),
  };
}

export function pressureModel(world: World): (airC: Float32Array) => Pressure {
  const { constants, stepKm, landAround, hadleyDeg } = world;
  // The answer to a heat source spreads against the planet's spin, as Rossby waves do (Gill 1980).
  const spread = smoother(stepKm, constants.thermalReachKm, -constants.thermalDriftKm * world.settings.spin);
  const blur = smoother(stepKm, constants.thermalReachKm / 2);
  const rowLand = rowMeans(landAround);
  return (airC) => {
    const belts = findItcz(world, airC);
    const anomalyC = addScaled(airC, fromRows(rowMeans(airC)), -1);
    // The first guess at each month is the same all round each latitude, and needs no smoothing.
    const [warmthC, warmthAheadC] = anyAbove(anomalyC, 0) ? [blur(anomalyC), spread(anomalyC)] : [anomalyC, anomalyC];
    const hPa = blank();
    for (let row = 0, cell = 0; row < ROWS; row++) {
      const polewardDeg = Math.abs(LAT_DEG[row]);
      const { highDeg, lowDeg } = beltsOfRow(world, belts, row);
      const high =
        constants.highHPa *
        bell((polewardDeg - highDeg) / (constants.highWidth * hadleyDeg)) *
        smoothstep(0, 0.3 * hadleyDeg, polewardDeg);
      // Land drags on the westerlies, and fills the low that they circle.
      const low =
        constants.lowHPa * (1 - 0.5 * rowLand[row]) * bell((polewardDeg - lowDeg) / (1.1 * (lowDeg - highDeg)));
      const perC = mix(
        constants.tropicalHPaPerC,
        constants.polarHPaPerC,
        smoothstep(0.3 * hadleyDeg, 1.6 * hadleyDeg, polewardDeg),
      );
      for (let column = 0; column < COLUMNS; column++, cell++) {
        const off = (LAT_DEG[row] - belts.itczDeg[column]) / (0.7 * hadleyDeg);
        const trough = constants.troughHPa / (1 + off * off);
        hPa[cell] =
          high * (1 - constants.highOverLand * landAround[cell]) -
          low -
          trough -
          perC * mix(warmthC[cell], warmthAheadC[cell], constants.driftingShare);
      }
    }
    return { itczDeg: belts.itczDeg, meanItczDeg: belts.meanItczDeg, hPa, warmthC, warmthAheadC };
  };
}

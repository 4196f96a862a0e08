// A budget of the water in each column of air: wind and eddies carry it, the sea evaporates into it, the land gives
// back part of its rain, and it rains out with the fourth power of its humidity, faster where air rises. Newton's
// method solves each month's steady state. Air that has crossed a range has left its water there, which makes rain
// shadows.
import { multiply } from '../../core/arrays.ts';
import { bell, clamp, smoothstep } from '../../core/math.ts';
import { seaIceCover } from './energy-balance.ts';
import { blank, CELLS, COLUMNS, type Flow, LAT_DEG, planetMean, rowMeans, ROWS } from './grid.ts';
import { beltsOfRow, type Pressure } from './pressure.ts';
import { steeringWind } from './wind.ts';
import type { World } from './world.ts';

export interface Weather {
  airC: Float32Array;
  seaC: Float32Array;

  pressure: Pressure;
  wind: Flow;
  storms: Float32Array;
}

/** In mm a day. */
export interface WaterBudget {
  rain: Float32Array;
  evaporation: Float32Array;
}

const NEWTON_STEPS = 4;
const FIRST_HUMIDITY = 0.6;
/** The water in a saturated column over ground at 27 °C. */
const TROPICAL_COLUMN_MM = 68;

/** Within a few percent of exp from -5 to 4, in a fraction of the time. */
function roughExp(x: number): number {
  const sixteenth = 1 + x / 16 + (x * x) / 512;
  const quarter = sixteenth * sixteenth * sixteenth * sixteenth;
  return quarter * quarter * quarter * quarter;
}

/** Clausius and Clapeyron's law: several percent more water for each degree. */
function saturatedMm(temperatureC: number, gainPerC: number): number {
  return TROPICAL_COLUMN_MM * roughExp(gainPerC * (clamp(temperatureC, -60, 42) - 27));
}

/**
 * The lowest air is moistened by the sea and dries over land. Where it has come from cold water or far overland it is
 * too dry to rise, however much water lies above it.
 */
function lowAirHumidity({ constants: k, land, transport }: World, { airC, seaC, wind }: Weather): Float32Array {
  const [rate, source, water] = [blank(), blank(), blank()];
  for (let cell = 0; cell < CELLS; cell++) {
    const moistening = (1 - land[cell]) * k.evaporationRate;
    water[cell] = saturatedMm(seaC[cell], k.waterPerC);
    rate[cell] = moistening + land[cell] * k.dryingRate;
    source[cell] = moistening * water[cell];
  }
  transport.carry(wind, blank().fill(k.lowMixing), false).decay(rate).solve(water, source, 2);
  for (let cell = 0; cell < CELLS; cell++)
    water[cell] = Math.min(1.1, water[cell] / saturatedMm(airC[cell], k.waterPerC));
  return water;
}

/** Sweeps are slow to change the planet's total, so this scales all the water until gains equal losses. */
function closeBudget(waterMm: Float32Array, rate: Float32Array, source: Float32Array): void {
  const factor = planetMean(rowMeans(source)) / planetMean(rowMeans(multiply(rate.slice(), waterMm)));
  for (let cell = 0; cell < CELLS; cell++) waterMm[cell] *= factor;
}

/** How readily each column rains, as a rate for each day at saturation. */
function rainRates(world: World, weather: Weather): Float32Array {
  const { pressure, wind, storms } = weather;
  const humidity = lowAirHumidity(world, weather);
  const { constants: k, slope, hadleyDeg, settings, heightM } = world;
  const rates = blank();

  for (let row = 0, cell = 0; row < ROWS; row++) {
    const latDeg = LAT_DEG[row];
    const { highDeg } = beltsOfRow(world, pressure, row);

    // On a turning sphere, air that moves poleward must rise, and air that moves toward the equator must sink.
    const perNorthward =
      k.polewardLift *
      Math.sign(latDeg) *
      smoothstep(0, 0.6 * hadleyDeg, Math.abs(latDeg)) *
      smoothstep(2.4 * hadleyDeg, hadleyDeg, Math.abs(latDeg));

    const westerly = k.moistShare * k.heatAloft * settings.spin * storms[row];
    for (let column = 0; column < COLUMNS; column++, cell++) {
      const wanderDeg = k.subsidenceWander * (pressure.itczDeg[column] - pressure.meanItczDeg);
      const underHigh = bell(
        (Math.abs(latDeg - wanderDeg) - highDeg + k.subsidenceOffsetDeg) / (k.subsidenceWidth * hadleyDeg),
      );
      // Heated land draws air down to its west (Rodwell and Hoskins 1996).
      const sinking = underHigh * (k.subsidence + k.monsoonDescent * pressure.warmthAheadC[cell]);
      const climb = (wind.east[cell] + westerly) * slope.east[cell] + wind.north[cell] * slope.north[cell];
      const upslope = climb / (Math.abs(climb) + 25);

      // Storms form again in the lee of a range that stands across the westerlies.
      const lee = k.leeCyclones * storms[row] * Math.max(0, -upslope);

      // The square root stands in for a logarithm.
      const stability = 3 * k.moistLift * (Math.sqrt(humidity[cell]) - 1);
      const ascent =
        k.stormLift * storms[row] +
        lee +
        k.slopeLift * upslope +
        perNorthward * wind.north[cell] +
        k.heatLowLift * pressure.warmthC[cell];
      rates[cell] =
        k.rainRate * roughExp(clamp(ascent + stability - sinking + (k.highlandLift * heightM[cell]) / 1000, -5, 4));
    }
  }
  return rates;
}

export function balanceWater(world: World, weather: Weather): WaterBudget {
  const { constants: k, land, heightM, transport } = world;
  const { airC, seaC, wind, storms } = weather;
  const rates = rainRates(world, weather);
  const [fullMm, seaMm, seaRate, landCap, mixing, waterMm, rate, source] = Array.from({ length: 8 }, blank);
  for (let cell = 0; cell < CELLS; cell++) {
    fullMm[cell] = saturatedMm(airC[cell] - (k.dryLapse * heightM[cell]) / 1000, k.waterPerC);
    seaMm[cell] = saturatedMm(seaC[cell], k.waterPerC);
    seaRate[cell] = (1 - land[cell]) * k.evaporationRate * (1 - 0.9 * seaIceCover(seaC[cell]));
    landCap[cell] = 0.05 + k.landEvaporation * smoothstep(-8, 28, airC[cell] - heightM[cell] / 200);
    const barrier = heightM[cell] / k.blockingM;
    mixing[cell] = (k.moistMixing * (1 + storms[(cell / COLUMNS) | 0])) / (1 + barrier * barrier);
    waterMm[cell] = FIRST_HUMIDITY * fullMm[cell];
  }
  transport.carry(steeringWind(world, wind, storms, k.moistShare), mixing, true);
  const budget = { rain: blank(), evaporation: blank() };
  const { rain, evaporation } = budget;
  const linearise = (): void => {
    for (let cell = 0; cell < CELLS; cell++) {
      const humidity = waterMm[cell] / fullMm[cell];
      const raining = rates[cell] * humidity * humidity * humidity;
      const falling = raining * waterMm[cell];
      // Land gives back nearly all of a light rain, and no more than the sun can lift of a heavy one (Budyko).
      const returned =
        (land[cell] * falling * landCap[cell]) / Math.sqrt(falling * falling + landCap[cell] * landCap[cell]);
      rate[cell] = 4 * raining + seaRate[cell] + 1e-3;
      source[cell] = 3 * falling + returned + seaRate[cell] * seaMm[cell] + 1e-3 * waterMm[cell];
      rain[cell] = falling;
      evaporation[cell] = returned + seaRate[cell] * (seaMm[cell] - waterMm[cell]);
    }
  };
  for (let step = 0; step < NEWTON_STEPS; step++) {
    linearise();
    transport.decay(rate).solve(waterMm, source, 2);
    closeBudget(waterMm, rate, source);
  }
  linearise();
  return budget;
}

// The climate of a year. Temperature drives pressure, pressure drives wind, wind drives currents, and those move the
// temperature again; rain follows once they have settled.
import { addScaled } from '../../core/arrays.ts';
import { mix } from '../../core/math.ts';
import { airTemperatureC, seaSurfaceC } from './air-temperature.ts';
import { type Constants, FITTED } from './constants.ts';
import { balanceEnergy } from './energy-balance.ts';
import {
  blank,
  CELLS,
  COLUMNS,
  eachMonth,
  type Flow,
  flowDuring,
  fromRows,
  type Monthly,
  MONTHS,
  planetMean,
  rowMeans,
  ROWS,
  yearMean,
} from './grid.ts';
import { gyres, seaAnomalyC, surfaceCurrent } from './ocean.ts';
import { pressureModel } from './pressure.ts';
import { balanceWater, type Weather } from './rain.ts';
import { steeringWind, stormTrack, surfaceWind } from './wind.ts';
import { type ClimateSettings, describeWorld, type Geography, type World } from './world.ts';

/** Fields of the climate's grid. */
export interface Climate {
  /** The ground that the grid saw. */
  heightM: Float32Array;
  /** The air, brought to sea level. */
  airC: Monthly;
  lapseCPerKm: Monthly;
  /** The water, or the top of its ice. */
  seaC: Monthly;
  /** Over the year, from 0 to 1: how much of the air's temperature was set over land. */
  continentality: Float32Array;
  /** Above the planet's mean. */
  pressureHPa: Monthly;
  wind: Flow[];
  current: Flow[];
  /** In mm a month. */
  rainMm: Monthly;
  evaporationMm: Monthly;
}

const ROUNDS = 2;
const DAYS_A_MONTH = 365.25 / MONTHS;
/** The Precipitation setting at ±1 multiplies or divides the water cycle by this. */
const WETTEST = 2;

/**
 * The ground answers to the sun at once, while the air that blows over it lags with the sea. Rain cools sunlit ground by
 * cloud and evaporation, and moist air cools more slowly with height.
 */
function feelGround(
  { land, constants: k }: World,
  airC: Float32Array,
  rainMm: Float32Array,
  sunlight: Float32Array,
  yearSunlight: Float32Array,
): Float32Array {
  const lapseCPerKm = blank();
  for (let cell = 0; cell < CELLS; cell++) {
    const wet = rainMm[cell] / (rainMm[cell] + 60);
    const sun = sunlight[(cell / COLUMNS) | 0] / 400;
    const extraSun = sun - yearSunlight[(cell / COLUMNS) | 0] / 400;
    airC[cell] += land[cell] * (k.sunHeatingC * extraSun + (k.dryHeatingC * sun - k.dryCoolingC) * (0.5 - wet));
    lapseCPerKm[cell] = mix(k.dryLapse, k.wetLapse, wet);
  }
  return lapseCPerKm;
}

function continentality(world: World, year: Weather[]): Float32Array {
  const steering = steeringWind(
    world,
    flowDuring(year.map(({ wind }) => wind)),
    yearMean(year.map(({ storms }) => storms)),
    1,
  );
  // Air over land of 11 °C and sea of 10 °C is warmer than 10 °C by the land's share in it.
  const [landC, seaC] = [new Float32Array(ROWS).fill(11), blank().fill(10)];
  return addScaled(airTemperatureC(world, landC, seaC, steering, addScaled(seaC, world.landAround, 1)), seaC, -1);
}

export function simulateClimate(
  geography: Geography,
  settings: ClimateSettings,
  constants: Constants = FITTED,
): Climate {
  const world = describeWorld(geography, settings, constants);
  const zonal = balanceEnergy(world);
  const pressureOf = pressureModel(world);
  const weatherOf = (airC: Float32Array, seaC: Float32Array): Weather => {
    const pressure = pressureOf(airC);
    return {
      airC,
      seaC,

      pressure,
      wind: surfaceWind(world, pressure),
      storms: stormTrack(world, pressure),
    };
  };
  let year = zonal.seaC.map(fromRows).map((seaC) => weatherOf(seaC, seaC));
  let gyre: Flow = { east: blank(), north: blank() };
  for (let round = 0; round < ROUNDS; round++) {
    const yearWind = flowDuring(year.map(({ wind }) => wind));
    gyre = gyres(world, yearWind);
    const anomalyC = seaAnomalyC(world, yearMean(zonal.seaC), surfaceCurrent(world, gyre, yearWind), yearWind);
    year = year.map(({ airC, wind, storms }, month) => {
      const seaC = seaSurfaceC(zonal.seaC[month], anomalyC, world);
      const steering = steeringWind(world, wind, storms, 1);
      return weatherOf(airTemperatureC(world, zonal.landC[month], seaC, steering, airC), seaC);
    });
  }
  const wetness = 1 + (WETTEST - 1) * Math.abs(settings.precipitation);
  const perMonth = DAYS_A_MONTH * (settings.precipitation < 0 ? 1 / wetness : wetness);
  const budgets = year.map((weather) => balanceWater(world, weather));
  const rainMm = budgets.map(({ rain }) => addScaled(blank(), rain, perMonth));
  return {
    heightM: geography.heightM,
    lapseCPerKm: eachMonth((month) =>
      feelGround(world, year[month].airC, rainMm[month], zonal.sunlight[month], yearMean(zonal.sunlight)),
    ),
    airC: year.map(({ airC }) => airC),
    seaC: year.map(({ seaC }) => seaC),
    continentality: continentality(world, year),
    pressureHPa: year.map(({ pressure: { hPa } }) => addScaled(hPa, blank().fill(planetMean(rowMeans(hPa))), -1)),
    wind: year.map(({ wind }) => wind),
    current: year.map(({ wind }) => surfaceCurrent(world, gyre, wind)),
    rainMm,
    evaporationMm: budgets.map(({ evaporation }) => addScaled(blank(), evaporation, perMonth)),
  };
}

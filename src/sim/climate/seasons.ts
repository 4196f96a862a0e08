// What the year does to the ground, on the climate's grid: where ice and snow lie, and how green the land is.
import { addScaled } from '../../core/arrays.ts';
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { findEvaporation } from '../water/runoff.ts';
import type { Climate } from './climate.ts';
import { seaIceCover } from './energy-balance.ts';
import { blank, CELLS, eachMonth, type Monthly, MONTHS, yearMean } from './grid.ts';

export interface Seasons {
  /** The year's mean and the warmest month, at sea level. */
  yearC: Float32Array;
  summerC: Float32Array;
  /** The year's rain against the most that could evaporate. Forest needs about 1, and desert lies below 0.2. */
  moisture: Float32Array;
  /** Above this height more snow falls than melts. Where it is below the land, there is an ice sheet. */
  iceLineM: Float32Array;
  snowLineM: Monthly;
  /** From 0 to 1: how well watered and warm the month is, against the place's best. */
  growth: Monthly;
  seaIce: Monthly;
}

export const LAPSE_C_PER_M = 0.0055;

/** Snow and plants both answer to the month before as well. */
function lagged(monthly: Monthly, month: number, cell: number): number {
  return mix(monthly[month][cell], monthly[(month + MONTHS - 1) % MONTHS][cell], 0.4);
}

function followMonth(
  { airC, rainMm, heightM, seaC }: Climate,
  yearMm: Float32Array,
  iceLineM: Float32Array,
  month: number,
): Record<'snowLineM' | 'growth' | 'seaIce', Float32Array> {
  const ground = { snowLineM: blank(), growth: blank(), seaIce: blank() };
  const { snowLineM, growth, seaIce } = ground;
  for (let cell = 0; cell < CELLS; cell++) {
    const degrees = lagged(airC, month, cell);
    const mm = lagged(rainMm, month, cell);
    snowLineM[cell] = Math.min(iceLineM[cell], (degrees + mix(9, 0.5, smoothstep(0, 22, mm))) / LAPSE_C_PER_M);
    const groundC = degrees - LAPSE_C_PER_M * heightM[cell];
    const neededMm = Math.min(15 + 3.5 * Math.max(0, groundC), yearMm[cell] / 9);
    growth[cell] = smoothstep(0, 11, groundC) * smoothstep(0.1, 1, mm / (neededMm + 1));
    seaIce[cell] = seaIceCover(seaC[month][cell]);
  }
  return ground;
}

export function followSeasons(climate: Climate): Seasons {
  const { airC, rainMm } = climate;
  const yearMm = addScaled(blank(), yearMean(rainMm), MONTHS);
  const { mostMm } = findEvaporation(climate);
  const summerC = airC.reduce((warmest, month) => warmest.map((degrees, cell) => Math.max(degrees, month[cell])));
  const yearC = yearMean(airC);
  // A snowier glacier survives a warmer summer (Ohmura, Kasser and Funk 1992), unless that summer never ends.
  const iceLineM = summerC.map((degrees, cell) => {
    const survivedC = 6 * smoothstep(0, 2000, yearMm[cell]) * smoothstep(1, 9, degrees - yearC[cell]);
    return (degrees - survivedC) / LAPSE_C_PER_M;
  });
  const months = eachMonth((month) => followMonth(climate, yearMm, iceLineM, month));
  return {
    yearC,
    summerC,
    moisture: yearMm.map((mm, cell) => mm / mostMm[cell]),
    iceLineM,
    snowLineM: months.map(({ snowLineM }) => snowLineM),
    growth: months.map(({ growth }) => growth),
    seaIce: months.map(({ seaIce }) => seaIce),
  };
}

/** What multiplies the moisture of ground that stands `liftM` above the land round it. */
export function upliftWetting(liftM: number): number {
  return clamp(1 + liftM / 2200, 0.5, 2.2);
}

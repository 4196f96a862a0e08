import { clamp, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import type { Constants } from './constants.ts';
import { type Flow, gradient, rowMeans, STEP_DEG } from './grid.ts';
import { smoother, Transport } from './transport.ts';

/** The relief on the climate's grid. It is all that the climate knows of a planet's surface. */
export interface Geography {
  /** From 0 to 1. */
  land: Float32Array;
  /** The mean, with the sea at 0. */
  heightM: Float32Array;
}

export interface ClimateSettings {
  temperature: number;
  precipitation: number;
  tilt: number;
  dayLength: number;
  spin: number;
  radius: number;
}

/** What every process of the climate starts from. */
export interface World extends Geography {
  settings: ClimateSettings;
  constants: Constants;
  /** The height of a cell. */
  stepKm: number;
  /** In Earth's rates; negative when the planet turns westward. */
  rotation: number;
  /** The latitude of the subtropical highs at the equinox. */
  hadleyDeg: number;
  rowLand: Float32Array;
  /** The share of land within several hundred km. */
  landAround: Float32Array;
  /** From 0 to 1: how much land lies toward the sunrise, as it does off Earth's west coasts. */
  westOfLand: Float32Array;
  /** In m for each km. */
  slope: Flow;
  /** A solver that each process sets up anew. */
  transport: Transport;
}

const LAND_AROUND_KM = 600;

export function describeWorld({ land, heightM }: Geography, settings: ClimateSettings, constants: Constants): World {
  const stepKm = settings.radius * STEP_DEG * RADIANS_PER_DEGREE;
  const rotation = (24 / settings.dayLength) * settings.spin;
  // A slower or smaller planet has a wider Hadley cell (Held and Hou 1980). The root keeps it within the sphere.
  const hadleyDeg = clamp(constants.hadleyDeg / Math.sqrt((Math.abs(rotation) * settings.radius) / RADIUS_KM), 14, 62);

  return {
    land,
    heightM,
    settings,
    constants,
    stepKm,
    rotation,
    hadleyDeg,
    rowLand: rowMeans(land),
    landAround: smoother(stepKm, LAND_AROUND_KM)(land),
    westOfLand: smoother(stepKm, LAND_AROUND_KM, -5 * LAND_AROUND_KM * settings.spin)(land),
    slope: gradient(heightM, stepKm),
    transport: new Transport(stepKm),
  };
}

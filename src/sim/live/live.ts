// What the live clock keeps, and what it runs over. World files hold the first, so changing it needs a new format.
import { clamp, wrap } from '../../core/math.ts';
import type { LonLat, Vector } from '../../core/vector.ts';
import type { Climate } from '../climate/climate.ts';
import { COLUMNS, MONTHS, type Monthly, ROWS, STEP_DEG } from '../climate/grid.ts';
import { type Calendar, monthAt } from './sky.ts';

/** Rates of growth are for Earth's year, whatever the planet's. */
export const YEAR_HOURS = 8766;

export interface Storm {
  number: number;
  isTropical: boolean;
  point: Vector;
  ageHours: number;
  lifeHours: number;
  windKmH: number;
  peakKmH: number;
  radiusKm: number;
  /** 1 for anticlockwise from above, and -1 for clockwise. */
  turn: number;
}

export interface Volcano {
  name: string;
  place: LonLat;
  /** Of its top, from the sea. */
  heightM: number;
  phase: 'growing' | 'asleep' | 'erupting';
  untilHours: number;
  /** From 0 to 1. Each eruption spends some. */
  vigour: number;
}

export const RANKS = ['ruin', 'village', 'town', 'city'] as const;

export interface Happening {
  hours: number;
  kind: 'storm' | 'volcano' | 'settlement' | 'eclipse';
  text: string;
  place: LonLat;
}

/** Each is on the climate's grid. */
export interface Air {
  vapourMm: Float32Array;
  /** From 0 to 1. */
  cloud: Float32Array;
  ash: Float32Array;
  rainMmH: Float32Array;
  /** Since the clock began. */
  fallenMm: Float32Array;
}

/** A step makes a new one, and leaves the old as it was. */
export interface Live {
  hours: number;
  air: Air;
  storms: Storm[];
  stormsEver: number;
  volcanoes: Volcano[];
  /** From ash high in the air, over the whole planet. */
  coolingC: number;
  /** For each site: its people, and an index into `RANKS`. */
  people: Float32Array;
  ranks: Uint8Array;
  /** The newest last. */
  journal: Happening[];
}

export interface Site {
  name: string;
  place: LonLat;
  point: Vector;
  population: number;
  rank: number;
  /** How many its land feeds in a usual year. */
  capacity: number;
  /** From 0 to 1: how exposed it is. */
  dryness: number;
  cold: number;
  isOnRiver: boolean;
  isPort: boolean;
}

export interface Scene {
  seed: number;
  calendar: Calendar;
  climate: Climate;
  land: Float32Array;
  sites: Site[];
  /** The people that each rank needs. */
  leastPeople: number[];
  volcanoes: Volcano[];
}

export type Report = (kind: Happening['kind'], text: string, place: LonLat, hours: number) => void;

export function gridCellAt([lonDeg, latDeg]: LonLat): number {
  return (
    COLUMNS * clamp(Math.floor((90 - latDeg) / STEP_DEG), 0, ROWS - 1) +
    wrap(Math.floor((lonDeg + 180) / STEP_DEG), COLUMNS)
  );
}

/** The two months whose middles the time lies between, and how far it is toward the second. */
export function monthsAround(calendar: Calendar, hours: number): [before: number, after: number, share: number] {
  const month = wrap(monthAt(calendar, hours) - 0.5, MONTHS);
  return [Math.floor(month) % MONTHS, Math.floor(month + 1) % MONTHS, month % 1];
}

export function usualAt(calendar: Calendar, hours: number, monthly: Monthly, cell: number): number {
  const [before, after, share] = monthsAround(calendar, hours);
  return monthly[before][cell] + share * (monthly[after][cell] - monthly[before][cell]);
}

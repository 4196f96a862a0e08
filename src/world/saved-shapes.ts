// Which fields a world file holds, and what they and its clock must look like. A checksum shows only that a file is as
// its writer left it.
import * as v from 'valibot';
import { CELLS, MONTHS } from '../sim/climate/grid.ts';
import { type Live, RANKS } from '../sim/live/live.ts';
import type { Recipe, Source } from './recipe.ts';

/** Far beyond any run, and small enough that a short step still moves the clock. */
const MOST_HOURS = 1e12;
const MOST_LISTED = 1000;

export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const PLACE = v.tuple([between(-360, 360), between(-90, 90)]);

const FINITE = v.pipe(v.number(), v.finite());
const HOURS = between(-MOST_HOURS, MOST_HOURS);
const vector = (part: v.GenericSchema<number>): v.GenericSchema<[number, number, number]> =>
  v.tuple([part, part, part]);
const listOf = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> => v.pipe(v.array(item), v.maxLength(MOST_LISTED));
const monthly = <T>(month: v.GenericSchema<T>): v.GenericSchema<T[]> => v.pipe(v.array(month), v.length(MONTHS));

const LARGEST_FLOAT = 3.5e38;

/** Without a `length`, of any. */
function arrayOf<T extends Float32Array | Int32Array | Uint8Array>(
  type: new () => T,
  length?: number,
  least = -LARGEST_FLOAT,
  most = LARGEST_FLOAT,
): v.GenericSchema<T> {
  return v.custom<T>((values) => {
    if (!(values instanceof type) || values.length !== (length ?? values.length)) return false;
    for (let i = 0; i < values.length; i++) if (!(values[i] >= least && values[i] <= most)) return false;
    return true;
  });
}

const GRID = arrayOf(Float32Array, CELLS);
const FLOWS = monthly(v.object({ east: GRID, north: GRID }));

export const LIVE_SHAPE: v.GenericSchema<Live> = v.pipe(
  v.object({
    hours: HOURS,
    people: arrayOf(Float32Array, undefined, 0),
    ranks: arrayOf(Uint8Array, undefined, 0, RANKS.length - 1),
    storms: listOf(
      v.object({
        isTropical: v.boolean(),
        point: vector(between(-1.001, 1.001)),
        ageHours: HOURS,
        lifeHours: between(1, MOST_HOURS),
        windKmH: between(0, 1000),
        peakKmH: between(0, 1000),
        radiusKm: between(1, 10_000),
        turn: v.picklist([-1, 1]),
        number: FINITE,
      }),
    ),
    stormsEver: FINITE,
    volcanoes: listOf(
      v.object({
        name: v.string(),
        place: PLACE,
        phase: v.picklist(['growing', 'asleep', 'erupting']),
        heightM: FINITE,
        untilHours: HOURS,
        vigour: between(0, 1),
      }),
    ),
    coolingC: between(0, 1000),
    air: v.object({ vapourMm: GRID, cloud: GRID, ash: GRID, rainMmH: GRID, fallenMm: GRID }),
    journal: listOf(
      v.object({
        hours: HOURS,
        kind: v.picklist(['storm', 'volcano', 'settlement', 'eclipse']),
        text: v.string(),
        place: PLACE,
      }),
    ),
  }),
  // A volcano that lags behind the clock would live through all the time between.
  v.check(
    ({ hours, people, ranks, volcanoes }) =>
      people.length === ranks.length && volcanoes.every(({ untilHours }) => untilHours >= hours),
  ),
);

/** A change to what one of these holds needs a new format version, and a migration. */
export const SAVED_FIELDS = [
  'mesh',
  'warped',
  'bedrockM',
  'sculptedM',
  'riverCutM',
  'iceCutM',
  'elevationM',
  'geography',
  'climate',
  'water',
] as const;

export const SAVED_BY_SOURCE = {
  plates: ['plateMap'],
  noise: [],
  heightmap: [],
  painted: ['ground', 'rock', 'solved'],
} as const;

export type SavedField = (typeof SAVED_FIELDS | (typeof SAVED_BY_SOURCE)[Source])[number];

/** For a mesh of `count` cells. */
export function fieldShapes(count: number, { painted }: Recipe): Record<SavedField, v.GenericSchema> {
  const perCell = arrayOf(Float32Array, count);
  const points = arrayOf(Float32Array, 3 * count, -1.001, 1.001);
  /** With no coast or border to measure from, they are infinite. */
  const distances = arrayOf(Float32Array, count, -Infinity, Infinity);
  const cell = v.pipe(between(0, count - 1), v.integer());
  const cells = (length?: number): v.GenericSchema<Int32Array> => arrayOf(Int32Array, length, 0, count - 1);
  const cellsOrNone = arrayOf(Int32Array, count, -1, count - 1);
  // Euler's formula gives the number of edges.
  const slots = 6 * count - 12;
  return {
    mesh: v.object({
      spacingKm: between(1, 1000),
      xyz: points,
      firstSlot: arrayOf(Int32Array, count + 1, 0, slots),
      neighbours: cells(slots),
      mapUv: arrayOf(Float32Array, 2 * count),
      areaKm2: perCell,
    }),
    warped: points,
    bedrockM: perCell,
    sculptedM: perCell,
    riverCutM: perCell,
    iceCutM: perCell,
    elevationM: perCell,
    geography: v.object({ land: GRID, heightM: GRID }),
    climate: v.object({
      heightM: GRID,
      continentality: GRID,
      airC: monthly(GRID),
      lapseCPerKm: monthly(GRID),
      seaC: monthly(GRID),
      pressureHPa: monthly(GRID),
      rainMm: monthly(GRID),
      evaporationMm: monthly(GRID),
      wind: FLOWS,
      current: FLOWS,
    }),
    water: v.pipe(
      v.object({
        order: cells(),
        receiver: cellsOrNone,
        lakeOf: cellsOrNone,
        lakes: v.array(
          v.object({ levelM: FINITE, areaKm2: FINITE, exit: cell, isClosed: v.boolean(), outflowM3s: FINITE }),
        ),
        yieldM3s: perCell,
        areaScale: FINITE,
        dischargeM3s: perCell,
        outlets: v.array(v.tuple([cell, cell])),
        isRiver: arrayOf(Uint8Array, count),
        mainInflow: cellsOrNone,
      }),
      v.check(
        ({ lakes, lakeOf, outlets }) =>
          lakeOf.every((lake) => lake < lakes.length) && outlets.every(([, lake]) => lake < lakes.length),
      ),
    ),
    plateMap: v.pipe(
      v.object({
        list: listOf(v.object({ centre: vector(FINITE), spin: vector(FINITE) })),
        cellPlate: arrayOf(Uint8Array, count),
        marginKm: distances,
      }),
      v.check(({ list, cellPlate }) => cellPlate.every((plate) => plate < list.length)),
    ),
    ground: v.object({
      cellClass: arrayOf(Uint8Array, count, 0, (painted?.legend.length ?? 0) - 1),
      inlandKm: distances,
    }),
    rock: v.object({ upliftMmYr: perCell, erodibility: perCell }),
    solved: v.object({ reliefM: perCell, slope: perCell, catchmentKm2: perCell, terminal: cellsOrNone }),
  };
}

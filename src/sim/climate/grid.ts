// The climate's grid: 2° cells, north up, from 180° W. It is the same at every Detail.
import { cos, RADIANS_PER_DEGREE, sin } from '../../core/math.ts';

export const COLUMNS = 180;
export const ROWS = 90;
export const CELLS = COLUMNS * ROWS;
export const STEP_DEG = 180 / ROWS;
export const MONTHS = 12;
/** 1 m/s in km a day. */
export const KM_A_DAY = 86.4;

export const LAT_DEG = Float64Array.from({ length: ROWS }, (_, row) => 90 - (row + 0.5) * STEP_DEG);
export const SIN_LAT = LAT_DEG.map((latDeg) => sin(latDeg * RADIANS_PER_DEGREE));
export const COS_LAT = SIN_LAT.map((sine) => Math.sqrt(1 - sine * sine));
/** At the northern edge of each row, and the southern edge of the last. */
export const COS_EDGE = Float64Array.from({ length: ROWS + 1 }, (_, edge) =>
  edge % ROWS === 0 ? 0 : cos(Math.abs(90 - edge * STEP_DEG) * RADIANS_PER_DEGREE),
);

/** Each cell's neighbours. At a pole, a cell is its own. */
export const [EAST, WEST, NORTH, SOUTH] = Array.from({ length: 4 }, () => new Int32Array(CELLS));
for (let cell = 0; cell < CELLS; cell++) {
  EAST[cell] = cell % COLUMNS === COLUMNS - 1 ? cell + 1 - COLUMNS : cell + 1;
  WEST[EAST[cell]] = cell;
  NORTH[cell] = cell < COLUMNS ? cell : cell - COLUMNS;
  SOUTH[cell] = cell + COLUMNS >= CELLS ? cell : cell + COLUMNS;
}

/** One array for each month, from January. */
export type Monthly = Float32Array[];

/** In m/s. */
export interface Flow {
  east: Float32Array;
  north: Float32Array;
}

export function blank(): Float32Array {
  return new Float32Array(CELLS);
}

export function eachMonth<T>(make: (month: number) => T): T[] {
  return Array.from({ length: MONTHS }, (_, month) => make(month));
}

function addShare(total: Float32Array, values: Float32Array, share: number): void {
  for (let i = 0; i < total.length; i++) total[i] += share * values[i];
}

export function yearMean(monthly: Monthly): Float32Array {
  const mean = new Float32Array(monthly[0].length);
  for (const values of monthly) addShare(mean, values, 1 / MONTHS);
  return mean;
}

/** Every tile of a picture asks for the same means. */
const knownMeans = new WeakMap<Float32Array, Float32Array>();

/** One month, counted from 0, or without one the year's mean. The months must never change. */
export function during(monthly: Monthly, month?: number): Float32Array {
  if (month !== undefined) return monthly[month];
  const mean = knownMeans.get(monthly[0]) ?? yearMean(monthly);
  knownMeans.set(monthly[0], mean);
  return mean;
}

export function flowDuring(flows: Flow[], month?: number): Flow {
  return {
    east: during(
      flows.map(({ east }) => east),
      month,
    ),
    north: during(
      flows.map(({ north }) => north),
      month,
    ),
  };
}

export function rowMeans(values: Float32Array): Float32Array {
  const means = new Float32Array(ROWS);
  for (let row = 0; row < ROWS; row++) {
    let total = 0;
    for (let cell = row * COLUMNS; cell < (row + 1) * COLUMNS; cell++) total += values[cell];
    means[row] = total / COLUMNS;
  }
  return means;
}

/** A field from a value for each row. */
export function fromRows(rows: ArrayLike<number>): Float32Array {
  const values = blank();
  for (let row = 0; row < ROWS; row++) values.fill(rows[row], row * COLUMNS, (row + 1) * COLUMNS);
  return values;
}

/** The mean by area of a value for each row. */
export function planetMean(rows: ArrayLike<number>): number {
  let total = 0;
  let area = 0;
  for (let row = 0; row < ROWS; row++) {
    total += rows[row] * COS_LAT[row];
    area += COS_LAT[row];
  }
  return total / area;
}

/** Change for each km east and north, on cells that are `stepKm` tall. */
export function gradient(values: Float32Array, stepKm: number): Flow {
  const east = blank();
  const north = blank();
  for (let row = 0, cell = 0; row < ROWS; row++) {
    const perEast = 0.5 / (stepKm * COS_LAT[row]);
    const perNorth = 0.5 / stepKm;
    for (const end = cell + COLUMNS; cell < end; cell++) {
      east[cell] = (values[EAST[cell]] - values[WEST[cell]]) * perEast;
      north[cell] = (values[NORTH[cell]] - values[SOUTH[cell]]) * perNorth;
    }
  }
  return { east, north };
}

/** Net outflow, in the flow's unit for each km. */
export function divergence(east: Float32Array, north: Float32Array, stepKm: number): Float32Array {
  const outflow = blank();
  for (let row = 0, cell = 0; row < ROWS; row++) {
    const perKm = 0.5 / (stepKm * COS_LAT[row]);
    for (const end = cell + COLUMNS; cell < end; cell++) {
      const northward =
        (north[NORTH[cell]] + north[cell]) * COS_EDGE[row] - (north[SOUTH[cell]] + north[cell]) * COS_EDGE[row + 1];
      outflow[cell] = (east[EAST[cell]] - east[WEST[cell]] + northward) * perKm;
    }
  }
  return outflow;
}

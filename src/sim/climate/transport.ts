// The one solver behind heat, moisture, pressure and gyres: the steady state of
//   flow · ∇x − ∇ · (diffusivity ∇x) + rate · x = source
// by upwind finite volumes. Each ring of latitude is solved exactly, so neither 180° nor the poles leave a mark, and
// rings are swept from both poles alike, so neither hemisphere is favoured.
import { lesser } from '../../core/math.ts';
import {
  blank,
  CELLS,
  COLUMNS,
  COS_EDGE,
  COS_LAT,
  EAST,
  type Flow,
  KM_A_DAY,
  NORTH,
  ROWS,
  SOUTH,
  WEST,
} from './grid.ts';

export class Transport {
  private readonly stepKm: number;
  // What each cell takes from each neighbour in a day, and what it gives up.
  private readonly fromWest = blank();
  private readonly fromEast = blank();
  private readonly fromNorth = blank();
  private readonly fromSouth = blank();
  private readonly leaving = blank();
  // Each ring's elimination, with its last cell carried as an unknown.
  private readonly pivot = blank();
  private readonly ahead = blank();
  private readonly behind = blank();
  private readonly wrap = blank();
  private readonly ring = new Float64Array(2 * COLUMNS);

  constructor(stepKm: number) {
    this.stepKm = stepKm;
  }

  /**
   * Sets the flow in m/s, and the diffusivity in km² a day; nothing diffuses into a cell whose diffusivity is 0.
   * A `conserved` quantity piles up where the flow converges. Any other is only carried along.
   */
  carry({ east, north }: Flow, diffusivity: Float32Array, conserved: boolean): this {
    const { fromWest, fromEast, fromNorth, fromSouth, leaving, stepKm } = this;
    const piling = conserved ? 1 : 0;
    for (let row = 0, cell = 0; row < ROWS; row++) {
      const perWidth = 1 / (stepKm * COS_LAT[row]);
      const northShare = COS_EDGE[row] * perWidth;
      const southShare = COS_EDGE[row + 1] * perWidth;
      const perHeight = 1 / stepKm;
      for (const end = cell + COLUMNS; cell < end; cell++) {
        const mixing = diffusivity[cell];
        const inWest = 0.5 * KM_A_DAY * (east[cell] + east[WEST[cell]]);
        const inEast = -0.5 * KM_A_DAY * (east[cell] + east[EAST[cell]]);
        const inNorth = -0.5 * KM_A_DAY * (north[cell] + north[NORTH[cell]]);
        const inSouth = 0.5 * KM_A_DAY * (north[cell] + north[SOUTH[cell]]);
        const w = (positive(inWest) + lesser(mixing, diffusivity[WEST[cell]]) * perWidth) * perWidth;
        const e = (positive(inEast) + lesser(mixing, diffusivity[EAST[cell]]) * perWidth) * perWidth;
        const n = (positive(inNorth) + lesser(mixing, diffusivity[NORTH[cell]]) * perHeight) * northShare;
        const s = (positive(inSouth) + lesser(mixing, diffusivity[SOUTH[cell]]) * perHeight) * southShare;
        fromWest[cell] = w;
        fromEast[cell] = e;
        fromNorth[cell] = n;
        fromSouth[cell] = s;
        leaving[cell] =
          w + e + n + s - piling * ((inWest + inEast) * perWidth + inNorth * northShare + inSouth * southShare);
      }
    }
    return this;
  }

  /** Sets the share of the quantity that each cell loses in a day. */
  decay(rate: Float32Array): this {
    const { fromWest, fromEast, leaving, pivot, ahead, behind, wrap } = this;
    for (let first = 0; first < CELLS; first += COLUMNS) {
      const last = first + COLUMNS - 1;
      let onward = 0;
      let wrapped = 1;
      for (let cell = first; cell < last; cell++) {
        const inverse = 1 / (leaving[cell] + rate[cell] - fromWest[cell] * onward);
        pivot[cell] = inverse;
        behind[cell] = fromWest[cell] * inverse;
        ahead[cell] = onward = fromEast[cell] * inverse;
        // The tiny term keeps this product from sinking into slow denormal numbers.
        wrap[cell] = wrapped = wrapped * behind[cell] + 1e-20;
      }
      wrapped = 1;
      for (let cell = last - 1; cell >= first; cell--) wrap[cell] = wrapped = wrap[cell] + ahead[cell] * wrapped;
      pivot[last] = 1 / (leaving[last] + rate[last] - fromWest[last] * wrap[last - 1] - fromEast[last] * wrap[first]);
    }
    return this;
  }

  /** Solves a northern ring and its southern twin together, which also lets the processor overlap their chains. */
  private solveRings(values: Float32Array, source: Float32Array, row: number): void {
    const { fromWest, fromEast, fromNorth, fromSouth, pivot, ahead, behind, wrap, ring } = this;
    const top = row * COLUMNS;
    const bottom = (ROWS - 1 - row) * COLUMNS;
    const poleward = row === 0 ? 0 : COLUMNS;
    const last = COLUMNS - 1;
    let upper = 0;
    let lower = 0;
    for (let column = 0; column < last; column++) {
      const a = top + column;
      const b = bottom + column;
      upper =
        (source[a] + fromNorth[a] * values[a - poleward] + fromSouth[a] * values[a + COLUMNS]) * pivot[a] +
        behind[a] * upper;
      lower =
        (source[b] + fromSouth[b] * values[b + poleward] + fromNorth[b] * values[b - COLUMNS]) * pivot[b] +
        behind[b] * lower;
      ring[2 * column] = upper;
      ring[2 * column + 1] = lower;
    }
    const a = top + last;
    const b = bottom + last;
    let upperEnd =
      source[a] + fromNorth[a] * values[a - poleward] + fromSouth[a] * values[a + COLUMNS] + fromWest[a] * upper;
    let lowerEnd =
      source[b] + fromSouth[b] * values[b + poleward] + fromNorth[b] * values[b - COLUMNS] + fromWest[b] * lower;
    for (let column = last - 2; column >= 0; column--) {
      ring[2 * column] = upper = ring[2 * column] + ahead[top + column] * upper;
      ring[2 * column + 1] = lower = ring[2 * column + 1] + ahead[bottom + column] * lower;
    }
    values[a] = upperEnd = (upperEnd + fromEast[a] * upper) * pivot[a];
    values[b] = lowerEnd = (lowerEnd + fromEast[b] * lower) * pivot[b];
    for (let column = 0; column < last; column++) {
      values[top + column] = ring[2 * column] + wrap[top + column] * upperEnd;
      values[bottom + column] = ring[2 * column + 1] + wrap[bottom + column] * lowerEnd;
    }
  }

  /** Improves the guess in `values`, in place. Each sweep runs from the poles to the equator and back. */
  solve(values: Float32Array, source: Float32Array, sweeps: number): Float32Array {
    for (let step = 0; step < sweeps * ROWS; step++)
      this.solveRings(values, source, Math.min(step % ROWS, ROWS - 1 - (step % ROWS)));
    return values;
  }
}

// Without a branch, which winds of either sign would make the processor guess wrong.
function positive(value: number): number {
  return 0.5 * (value + Math.abs(value));
}

/** Blurs over about `reachKm`, and shifts the result east by `driftKm`. */
export function smoother(stepKm: number, reachKm: number, driftKm = 0): (values: Float32Array) => Float32Array {
  const drift = { east: blank().fill(driftKm / KM_A_DAY), north: blank() };
  const transport = new Transport(stepKm).carry(drift, blank().fill(reachKm * reachKm), false).decay(blank().fill(1));
  return (values) => transport.solve(values.slice(), values, 2);
}

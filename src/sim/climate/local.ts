// Brings the grid's climate down to points, by their height and by how far they stand above their surroundings.
import { addScaled, indicesBetween, multiply, pickValues } from '../../core/arrays.ts';
import { clamp, PI, roughAtan2 } from '../../core/math.ts';
import { pickPoints } from '../../core/points.ts';
import { scratch } from '../../core/scratch.ts';
import type { Climate } from './climate.ts';
import { type Constants, FITTED } from './constants.ts';
import { COLUMNS, during, eachMonth, MONTHS, ROWS } from './grid.ts';
import { koppenClass, YearFacts } from './koppen.ts';

/** For each point, its two northern cells, and its shares of the way east and south. */
interface Stencil {
  cells: Int32Array;
  shares: Float32Array;
}

function stencilOf(xyz: Float32Array): Stencil {
  const count = xyz.length / 3;
  const stencil = { cells: scratch(Int32Array, 2 * count), shares: scratch(Float32Array, 2 * count) };
  const { cells, shares } = stencil;
  for (let i = 0; i < count; i++) {
    const x = xyz[3 * i];
    const y = xyz[3 * i + 1];
    const across = (roughAtan2(y, x) / PI + 3) * (COLUMNS / 2) - 0.5;
    const down = clamp(
      (0.5 - roughAtan2(xyz[3 * i + 2], Math.sqrt(x * x + y * y)) / PI) * ROWS - 0.5,
      0,
      ROWS - 1.000001,
    );
    cells[2 * i] = (down | 0) * COLUMNS + ((across | 0) % COLUMNS);
    cells[2 * i + 1] = (down | 0) * COLUMNS + (((across | 0) + 1) % COLUMNS);
    shares[2 * i] = across - (across | 0);
    shares[2 * i + 1] = down - (down | 0);
  }
  return stencil;
}

/** Overwrites `aroundM`. */
function exposureOf(elevationM: Float32Array, aroundM: Float32Array, gain: number): Float32Array {
  for (let i = 0; i < aroundM.length; i++) {
    const aboveM = Math.max(0, elevationM[i]) - aroundM[i];
    aroundM[i] = 1 + (gain * aboveM) / (Math.abs(aboveM) + 1000);
  }
  return aroundM;
}

export class LocalClimate {
  private readonly climate: Climate;
  private readonly xyz: Float32Array;
  private readonly elevationM: Float32Array;
  private readonly constants: Constants;
  private stencil?: Stencil;
  private exposure?: Float32Array;

  constructor(climate: Climate, xyz: Float32Array, elevationM: Float32Array, constants = FITTED) {
    this.climate = climate;
    this.xyz = xyz;
    this.elevationM = elevationM;
    this.constants = constants;
  }

  /** Interpolates a field of the grid. */
  read(field: Float32Array): Float32Array {
    const { cells, shares } = (this.stencil ??= stencilOf(this.xyz));
    const values = scratch(Float32Array, cells.length / 2);
    for (let i = 0; i < values.length; i++) {
      const west = cells[2 * i];
      const east = cells[2 * i + 1];
      const upper = field[west] + (field[east] - field[west]) * shares[2 * i];
      const lower = field[west + COLUMNS] + (field[east + COLUMNS] - field[west + COLUMNS]) * shares[2 * i];
      values[i] = upper + (lower - upper) * shares[2 * i + 1];
    }
    return values;
  }

  /** Of the air at the surface. Months count from 0; without one it is the year's mean. */
  temperatureC(month?: number): Float32Array {
    const { elevationM } = this;
    const airC = this.read(during(this.climate.airC, month));
    const lapse = this.read(during(this.climate.lapseCPerKm, month));
    for (let i = 0; i < airC.length; i++) if (elevationM[i] > 0) airC[i] -= 0.001 * lapse[i] * elevationM[i];
    return airC;
  }

  /**
   * Ground that stands above its surroundings catches more of their rain, and valleys less. Without a month it is the
   * year's total.
   */
  rainMm(month?: number): Float32Array {
    const { elevationM, constants } = this;
    this.exposure ??= exposureOf(elevationM, this.read(this.climate.heightM), constants.exposureGain);
    const mm = multiply(this.read(during(this.climate.rainMm, month)), this.exposure);
    return month === undefined ? addScaled(mm, mm, MONTHS - 1) : mm;
  }

  /** Indices into `KOPPEN_CODES`. */
  koppen(): Float32Array {
    const land = indicesBetween(this.elevationM, 0);
    const xyz = pickPoints(this.xyz, land);
    const ashore = new LocalClimate(this.climate, xyz, pickValues(this.elevationM, land), this.constants);
    const [monthlyC, monthlyMm] = [
      eachMonth((month) => ashore.temperatureC(month)),
      eachMonth((month) => ashore.rainMm(month)),
    ];
    const year = new YearFacts();
    const classes = scratch(Float32Array, this.elevationM.length);
    for (let i = 0; i < land.length; i++)
      classes[land[i]] = koppenClass(year.read(monthlyC, monthlyMm, i, xyz[3 * i + 2] >= 0));
    return classes;
  }
}

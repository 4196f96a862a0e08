import type { Flow } from '../sim/climate/grid.ts';
import type { FieldId, Fields } from '../world/fields.ts';
import type { Ramp } from './palettes.ts';
import type { Samples } from '../sim/surface/surface.ts';
import type { WaterColours } from './water.ts';

/** A number with a unit. `range` is what a 16-bit data file spans. */
export interface Quantity {
  unit: string;
  ramp: Ramp;
  range: readonly [low: number, high: number];
}

/** Values are indices into the list. */
export interface Classes {
  classes: readonly (readonly [name: string, colour: number, meaning?: string])[];
}

export interface Layer<Needs extends FieldId = FieldId> {
  id: string;
  label: string;
  /** Views are the tabs; the rest are in the Inspect menu. */
  group:
    | 'Views'
    | 'Painted map'
    | 'Climate'
    | 'Water'
    | 'Life and peoples'
    | 'Air and sea'
    | 'Crust'
    | 'Forces'
    | 'Relief by cause';
  help: string;
  scale: Quantity | Classes;
  /** Set if its classes are the user's own. They replace its scale. */
  classesOf?(fields: Pick<Fields, Needs>): Classes;
  /** What its legend shows, if its colours do not follow its scale. */
  legend?: Classes;
  /** How strongly relief is shaded over it, from 0 to 1. */
  shading: number;
  /** Whether to draw the coast, for colours that do not show it. */
  outlined?: boolean;
  /** Whether it is exported in its scale's exact colours, with nothing blended or drawn over them. */
  exact?: boolean;
  /** Whether it is exported in colour even when data is asked for. */
  colourOnly?: boolean;
  /** Whether land is left blank. */
  seaOnly?: boolean;
  /** The colour of the sea, if it has no values. */
  landOnly?: number;
  /** Set if rivers and lakes are drawn over it. */
  water?: WaterColours;
  /** Whether the overlay sheet is always drawn over it. */
  draped?: boolean;
  /** Whether clouds may be drawn over it. */
  cloudy?: boolean;
  /** The month that it shows, counted from 0. */
  month?: number;
  /** Whether the globe gives it sunlight, water and air. */
  natural?: boolean;
  /** What it reads beyond the surface. */
  needs: readonly Needs[];
  /** Set if it can show one month, to its scale when it does. */
  monthScale?: Quantity | Classes;
  /** Months count from 0; without one it is the year. */
  read(samples: Samples, fields: Pick<Fields, Needs>, month?: number): Float32Array;
  /** Its colours, if they do not come from its scale. */
  colours?(samples: Samples, fields: Pick<Fields, Needs>, month?: number): Int32Array;
  /** What its arrows follow, and the speed in m/s of a long one. */
  flow?(fields: Pick<Fields, Needs>, month?: number): Flow & { brisk: number };
}

/** Checks a row's functions against what the row lists. */
export function layer<Needs extends FieldId>(row: Layer<Needs>): Layer {
  return row;
}

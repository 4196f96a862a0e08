import type { Flow } from '../sim/climate/grid.ts';
import type { FieldId, Fields } from '../world/fields.ts';
import type { Ramp } from './palettes.ts';
import type { Samples } from './surface.ts';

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
  group: 'Views' | 'Climate' | 'Air and sea' | 'Crust' | 'Forces' | 'Relief by cause';
  help: string;
  scale: Quantity | Classes;
  /** How strongly relief is shaded over it, from 0 to 1. */
  shading: number;
  /** Whether to draw the coast, for colours that do not show it. */
  outlined?: boolean;
  /** Whether land is left blank. */
  seaOnly?: boolean;
  /** Whether the globe gives it sunlight, water and air. */
  natural?: boolean;
  /** What it reads beyond the surface. */
  needs: readonly Needs[];
  /** Set if it can show one month, to its scale when it does. */
  monthScale?: Quantity;
  /** Months count from 0; without one it is the year. */
  read(samples: Samples, fields: Pick<Fields, Needs>, month?: number): Float32Array;
  /** What its arrows follow, and the speed in m/s of a long one. */
  flow?(fields: Pick<Fields, Needs>, month?: number): Flow & { brisk: number };
}

/** Checks a row's functions against what the row lists. */
export function layer<Needs extends FieldId>(row: Layer<Needs>): Layer {
  return row;
}

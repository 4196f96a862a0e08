export interface Parameter {
  /** Its number in planet codes. Never change or reuse one, nor the default or `resolution`: codes leave those out. */
  key: number;
  label: string;
  group:
    | 'source'
    | 'shape'
    | 'tuning'
    | 'age'
    | 'rates'
    | 'live'
    | 'turn'
    | 'sculpting'
    | 'climate'
    | 'import'
    | 'painted'
    | 'noise'
    | 'bands';
  min: number;
  max: number;
  default: number;
  /** Values are kept to this many parts of 1. */
  resolution: number;
  /** A `%` is shown times 100. */
  unit: '' | '%' | 'cells' | '°C' | '°' | 'h' | 'km' | 'm' | 'days' | 'Myr' | 'mm/yr' | '×';
  /** The slider's step, if it is not 1 or 1%. */
  step?: number;
  /** The only values that it may take. */
  choices?: readonly (readonly [value: number, label: string])[];
  /** A slider's position is the logarithm of its value. */
  logarithmic?: boolean;
  /** Another parameter, and the value that it must have for this one to act. */
  onlyWith?: readonly [id: string, value: number];
  help: string;
}

export const SHARE = { min: 0, max: 1, resolution: 1000, unit: '%' } as const;
export const COUNT = { resolution: 1, unit: '' } as const;

import { InputError } from '../core/input-error.ts';

export interface Parameter {
  /** Its number in planet codes. Never change or reuse one, nor the default or `resolution`: codes leave those out. */
  key: number;
  label: string;
  group: 'shape' | 'tuning' | 'sculpting';
  min: number;
  max: number;
  default: number;
  /** Values are kept to this many parts of 1. */
  resolution: number;
  /** A `%` is shown times 100. */
  unit: '' | '%' | 'cells';
  /** A slider's position is the logarithm of its value. */
  logarithmic?: boolean;
  help: string;
}

const SHARE = { min: 0, max: 1, resolution: 1000, unit: '%' } as const;
const COUNT = { resolution: 1, unit: '' } as const;

export const PARAMETERS = {
  continents: {
    key: 1,
    label: 'Continents',
    group: 'shape',
    ...COUNT,
    min: 1,
    max: 10,
    default: 4,
    help: 'How many separate landmasses there are.',
  },
  landCoverage: {
    key: 2,
    label: 'Land coverage',
    group: 'shape',
    ...SHARE,
    default: 0.3,
    help: 'How much of the planet is land. Earth has 29%.',
  },
  plates: {
    key: 3,
    label: 'Plates',
    group: 'shape',
    ...COUNT,
    min: 4,
    max: 120,
    default: 80,
    help: 'Ranges and trenches form where they meet.',
  },
  detail: {
    key: 4,
    label: 'Detail',
    group: 'shape',
    ...COUNT,
    min: 5000,
    max: 2_560_000,
    default: 204_000,
    unit: 'cells',
    logarithmic: true,
    help: 'The same planet, finer and slower to build.',
  },
  continentVariety: {
    key: 5,
    label: 'Size variety',
    group: 'tuning',
    ...SHARE,
    default: 0.35,
    help: 'From continents of one size to a giant among dwarfs.',
  },
  roughness: {
    key: 6,
    label: 'Roughness',
    group: 'tuning',
    ...SHARE,
    max: 0.5,
    default: 0.4,
    help: 'How hilly the land is, and how ragged its coasts.',
  },
  irregularity: {
    key: 7,
    label: 'Irregularity',
    group: 'tuning',
    ...SHARE,
    default: 0.75,
    help: 'How far cells stray from an even spiral. Turn on Cells to see it.',
  },
  warp: {
    key: 8,
    label: 'Terrain warp',
    group: 'sculpting',
    ...SHARE,
    default: 0.75,
    help: 'Bends coasts and ranges into winding shapes.',
  },
  smoothing: {
    key: 9,
    label: 'Smoothing',
    group: 'sculpting',
    ...SHARE,
    default: 0.1,
    help: 'Evens out bumps, and keeps range fronts and coasts.',
  },
  hydraulic: {
    key: 10,
    label: 'Hydraulic erosion',
    group: 'sculpting',
    ...SHARE,
    default: 0.5,
    help: 'Rivers cut valleys and canyons, and lay down plains.',
  },
  glacial: {
    key: 11,
    label: 'Glacial erosion',
    group: 'sculpting',
    ...SHARE,
    default: 0.5,
    help: 'Ice digs fjords, troughs and basins in cold and high land.',
  },
  thermal: {
    key: 12,
    label: 'Thermal erosion',
    group: 'sculpting',
    ...SHARE,
    default: 0.1,
    help: 'Steep slopes shed rock into the valleys.',
  },
  ridges: {
    key: 13,
    label: 'Ridge sharpening',
    group: 'sculpting',
    ...SHARE,
    default: 0.5,
    help: 'Lifts ridges above the land around them.',
  },
} as const satisfies Record<string, Parameter>;

export type ParameterId = keyof typeof PARAMETERS;
export type Settings = Readonly<Record<ParameterId, number>>;

export const PARAMETER_IDS = Object.keys(PARAMETERS) as ParameterId[];
export const DEFAULT_SETTINGS = Object.fromEntries(PARAMETER_IDS.map((id) => [id, PARAMETERS[id].default])) as Settings;

/** The value as it is kept, so that a planet and its code cannot differ. */
export function checkedValue(id: ParameterId, value: number): number {
  const { min, max, resolution }: Parameter = PARAMETERS[id];
  if (!(value >= min && value <= max)) throw new InputError(`${id} must be from ${min} to ${max}, but is ${value}`);
  if (resolution === 1 && !Number.isInteger(value))
    throw new InputError(`${id} must be a whole number, but is ${value}`);
  return Math.round(value * resolution) / resolution + 0;
}

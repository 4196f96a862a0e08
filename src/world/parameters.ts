import { InputError } from '../core/input-error.ts';
import { CLOCK_PARAMETERS } from './clock-parameters.ts';
import { NOISE_PARAMETERS } from './noise-parameters.ts';
import { PAINTED_PARAMETERS } from './painted-parameters.ts';
import { COUNT, type Parameter, SHARE } from './parameter.ts';

export type { Parameter };

const TURN = { group: 'turn', min: -180, max: 180, default: 0, resolution: 10, step: 1, unit: '°' } as const;
const HEIGHT = { group: 'import', min: -2_000_000, max: 2_000_000, resolution: 10, unit: 'm' } as const;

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
  temperature: {
    key: 14,
    label: 'Temperature',
    group: 'climate',
    min: -15,
    max: 15,
    default: 0,
    resolution: 10,
    step: 0.5,
    unit: '°C',
    help: "The planet's mean, against Earth's.",
  },
  precipitation: {
    key: 15,
    label: 'Precipitation',
    group: 'climate',
    ...SHARE,
    min: -1,
    default: 0,
    help: "From half of Earth's rain to twice as much.",
  },
  tilt: {
    key: 16,
    label: 'Axial tilt',
    group: 'climate',
    min: 0,
    max: 90,
    default: 23.4,
    resolution: 10,
    step: 0.1,
    unit: '°',
    help: 'More tilt makes harsher seasons.',
  },
  dayLength: {
    key: 17,
    label: 'Day length',
    group: 'climate',
    min: 6,
    max: 240,
    default: 24,
    resolution: 10,
    unit: 'h',
    logarithmic: true,
    help: 'Longer days push the deserts poleward.',
  },
  radius: {
    key: 18,
    label: 'Planet radius',
    group: 'climate',
    ...COUNT,
    min: 2000,
    max: 16_000,
    default: 6371,
    unit: 'km',
    logarithmic: true,
    help: 'A larger planet has colder poles. Its relief stays the same.',
  },
  spin: {
    key: 19,
    label: 'Spin',
    group: 'climate',
    ...COUNT,
    min: -1,
    max: 1,
    default: 1,
    choices: [
      [1, 'Eastward, like Earth'],
      [-1, 'Westward'],
    ],
    help: 'Reverses the winds and currents.',
  },
  blackM: { key: 20, label: 'Black', ...HEIGHT, default: 0, help: 'The height of black.' },
  whiteM: { key: 21, label: 'White', ...HEIGHT, default: 6000, help: 'The height of white.' },
  seaLevelM: { key: 22, label: 'Sea level', ...HEIGHT, default: 0, help: 'Sea is what lies at or below this height.' },
  invert: {
    key: 23,
    label: 'High ground',
    group: 'import',
    ...COUNT,
    min: 0,
    max: 1,
    default: 0,
    choices: [
      [0, 'Light'],
      [1, 'Dark'],
    ],
    help: '1 swaps black and white.',
  },
  seaColour: {
    key: 24,
    label: 'Sea is painted',
    group: 'import',
    ...COUNT,
    min: 0,
    max: 2,
    default: 0,
    choices: [
      [0, 'By height'],
      [1, 'Blue'],
      [2, 'White'],
    ],
    help: '1 makes blue pixels sea, and 2 white ones.',
  },
  placement: {
    key: 25,
    label: 'If not 2:1',
    group: 'import',
    ...COUNT,
    min: 0,
    max: 2,
    default: 0,
    choices: [
      [0, 'Add sea around'],
      [1, 'Crop'],
      [2, 'Stretch'],
    ],
    help: 'A picture that is not 2:1 gets sea around it (0), is cropped (1) or is stretched (2).',
  },
  turnEast: { key: 58, label: 'Turn east', ...TURN, help: 'Moves the land along the equator.' },
  turnNorth: {
    key: 59,
    label: 'Turn north',
    ...TURN,
    min: -90,
    max: 90,
    help: 'Moves what began at 0° N, 0° E toward the pole.',
  },
  turnAbout: { key: 60, label: 'Turn about', ...TURN, help: 'Turns the land round that place.' },
  ...CLOCK_PARAMETERS,
  ...PAINTED_PARAMETERS,
  ...NOISE_PARAMETERS,
} as const satisfies Record<string, Parameter>;

export type ParameterId = keyof typeof PARAMETERS;
export type Settings = Readonly<Record<ParameterId, number>>;

export const PARAMETER_IDS = Object.keys(PARAMETERS) as ParameterId[];
export const DEFAULT_SETTINGS = Object.fromEntries(PARAMETER_IDS.map((id) => [id, PARAMETERS[id].default])) as Settings;

/** An imported map is sculpted only on request. */
export const IMPORT_SETTINGS: Settings = {
  ...DEFAULT_SETTINGS,
  ...Object.fromEntries(PARAMETER_IDS.filter((id) => PARAMETERS[id].group === 'sculpting').map((id) => [id, 0])),
};

/** The value as it is kept, so that a planet and its code cannot differ. */
export function checkedValue(id: ParameterId, value: number): number {
  const { min, max, resolution, choices }: Parameter = PARAMETERS[id];
  const allowed = choices?.map(([choice]) => choice);
  if (allowed && !allowed.includes(value))
    throw new InputError(`${id} must be ${allowed.join(' or ')}, but is ${value}`);
  if (!(value >= min && value <= max)) throw new InputError(`${id} must be from ${min} to ${max}, but is ${value}`);
  if (resolution === 1 && !Number.isInteger(value))
    throw new InputError(`${id} must be a whole number, but is ${value}`);
  return Math.round(value * resolution) / resolution + 0;
}

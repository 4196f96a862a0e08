import type { Settings } from './parameters.ts';

export interface Preset {
  id: string;
  label: string;
  /** The planet in its thumbnail. */
  seed: number;
  settings: Partial<Settings>;
}

export const PRESETS: readonly Preset[] = [
  { id: 'earth-like', label: 'Earth-like', seed: 302, settings: {} },
  { id: 'supercontinent', label: 'Super\u00ADcontinent', seed: 21, settings: { continents: 1, landCoverage: 0.36 } },
  {
    id: 'archipelago',
    label: 'Archi\u00ADpelago',
    seed: 22,
    settings: {
      continents: 10,
      landCoverage: 0.11,
      continentVariety: 0.6,
      plates: 120,
      roughness: 0.5,
      warp: 1,
      temperature: 3,
    },
  },
  { id: 'ice-age', label: 'Ice age', seed: 26, settings: { landCoverage: 0.35, temperature: -13, glacial: 1 } },
  {
    id: 'desert',
    label: 'Desert world',
    seed: 24,
    settings: { continents: 2, landCoverage: 0.78, temperature: 8, precipitation: -0.9, glacial: 0 },
  },
];

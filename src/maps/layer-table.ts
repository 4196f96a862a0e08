import { CLIMATE_LAYERS } from './climate-layers.ts';
import type { Layer } from './layer.ts';
import { LIFE_LAYERS } from './life-layers.ts';
import { BANDS } from './noise-bands.ts';
import { PAINTED_LAYERS } from './painted-layers.ts';
import { ROCK_LAYERS } from './rock-layers.ts';
import { TERRAIN_LAYERS } from './terrain-layers.ts';
import { SATELLITE, WATER_LAYERS } from './water-layers.ts';

/** In the order of the tabs and the menu. */
export const LAYERS: readonly Layer[] = [
  TERRAIN_LAYERS[0],
  BANDS,
  SATELLITE,
  ...PAINTED_LAYERS,
  ...CLIMATE_LAYERS,
  ...WATER_LAYERS,
  ...LIFE_LAYERS,
  ...TERRAIN_LAYERS.slice(1),
  ...ROCK_LAYERS,
];

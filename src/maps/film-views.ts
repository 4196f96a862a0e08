import type { Layer } from './layer.ts';

/** Each has the legend of a layer, if there is one that fits. */
export const FILM_VIEWS = {
  elevation: { label: 'Elevation', layerId: 'terrain' },
  plates: { label: 'Plates', layerId: undefined },
  age: { label: 'Crust age', layerId: 'crust-age' },
  type: { label: 'Crust type', layerId: 'crust-type' },
} satisfies Record<string, { label: string; layerId: Layer['id'] | undefined }>;

export type FilmView = keyof typeof FILM_VIEWS;
export const [FILM_WIDTH, FILM_HEIGHT] = [720, 360];

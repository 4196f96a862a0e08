import type { Point, Room } from '../../maps/plane.ts';
import type { Placer } from './lines.ts';
import type { Survey } from './survey.ts';
import type { Inks } from './symbols.ts';

export const STYLE_LABELS = {
  parchment: 'Parchment',
  painted: 'Painted',
  hex: 'Hex',
  isometric: 'Isometric',
  polygons: 'Polygons',
};
export type StyleId = keyof typeof STYLE_LABELS;

/** A raster that lies under the lines. It is compressed later, by the host's own means. */
export interface Wash {
  width: number;
  height: number;
  rgb: Uint8Array;
}

export interface Drawing {
  wash?: Wash;
  /** From the bottom up, by name. Symbols keep out of `labelled`, and `clear` breaks lines at names. */
  layers(labelled: Room, clear: Placer): Record<string, string>;
  /** A symbol's id or a colour, and its meaning. Symbols that are not on the map are left out. */
  legend: [string, string][];
  /** For a view that is not from straight above: where a point of the flat map shows, and the picture's height. */
  tilted?: { height: number; place(point: Point): Point; northDeg: number; scale: number };
  /** For a point of the picture, where its seas are not the survey's. */
  isSea?: (point: Point) => boolean;
  note?: string;
}

export interface PrintStyle {
  /** How many samples across it needs. */
  samples: number;
  inks: Inks;
  /** `hexKm` is on a sphere of Earth's size. */
  draw(survey: Survey, hexKm?: number): Drawing;
}

import type { LonLat } from '../core/vector.ts';
import type { FilmFrame } from '../maps/film.ts';
import type { Plate } from '../sim/tectonics/motion.ts';
import type { FlowField } from './flow-arrows.ts';
import type { LensMaker } from './lens.ts';
import type { Dressing, Overlay, Tool } from './tool.ts';

export interface Display {
  /** Without it the planet is a globe. */
  map?: LensMaker;
  /** How many times taller than usual the ground stands. */
  relief: number;
  /** 0 for no grid. */
  gridDeg: number;
  autoRotate: boolean;
  arrows: readonly Plate[];
  litPlate?: number;
  /** Colours over some plates. */
  tints?: ReadonlyMap<number, number>;
  flow?: FlowField;
  /** It is shown in place of the planet. */
  film?: FilmFrame;
  dressing?: Dressing;
  pin?: LonLat;
  overlay?: Overlay;
  tool?: Tool;
}

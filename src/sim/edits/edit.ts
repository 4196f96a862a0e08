// What a user did to a planet by hand. Places and directions are the planet's own, from before it was turned.
import { add, cross, dot, eastAndNorth, type LonLat, scale } from '../../core/vector.ts';
import type { FeatureKind } from '../atlas/atlas.ts';
import type { Plate } from '../tectonics/motion.ts';

export interface Flip {
  kind: 'flip';
  plate: number;
  toLand: boolean;
}

/** The velocity of the plate's centre. */
export interface Motion {
  kind: 'motion';
  plate: number;
  eastMmYr: number;
  northMmYr: number;
}

export const SCULPT_KINDS = ['raise', 'lower', 'smooth', 'range'] as const;

export interface Sculpt {
  kind: (typeof SCULPT_KINDS)[number];
  radiusKm: number;
  /** From 1 to 10. */
  strength: number;
  /** In hundredths of a degree at the finest. */
  places: LonLat[];
}

export interface Rename {
  kind: 'name';
  feature: FeatureKind;
  place: LonLat;
  text: string;
}

export const LONGEST_NAME = 80;

export type PlateEdit = Flip | Motion;
export type Edit = PlateEdit | Sculpt | Rename;

export const FASTEST_MM_YR = 150;

export const isPlateEdit = (edit: Edit): edit is PlateEdit => 'plate' in edit;
export const isSculpt = (edit: Edit): edit is Sculpt => 'places' in edit;
export const isRename = (edit: Edit): edit is Rename => edit.kind === 'name';

/** The plate keeps its turning on the spot. */
export function withMotion(plate: Plate, { eastMmYr, northMmYr }: Motion): Plate {
  const { centre, spin } = plate;
  const [east, north] = eastAndNorth(centre);
  return {
    ...plate,
    spin: add(cross(centre, add(scale(east, eastMmYr), north, northMmYr)), centre, dot(spin, centre)),
  };
}

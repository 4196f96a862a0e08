// What an atlas holds. Lengths are on a sphere of Earth's size, but hours and areas follow the planet's radius.
import type { LonLat } from '../../core/vector.ts';

/** A kind's number in a planet code is its place here, for ever. */
export const FEATURE_KINDS = [
  'continent',
  'island',
  'ocean',
  'sea',
  'lake',
  'range',
  'peak',
  'river',
  'desert',
  'forest',
  'region',
  'realm',
  'city',
  'town',
  'village',
  'ruin',
  'dungeon',
] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

export const PLACE_KINDS: readonly FeatureKind[] = ['city', 'town', 'village', 'ruin', 'dungeon'];
export const SETTLED_KINDS = PLACE_KINDS.slice(0, 3);

export interface Feature {
  kind: FeatureKind;
  name: string;
  /** Where its label goes. */
  place: LonLat;
  cell: number;
  /** How much of a map it can claim, and so how soon its label shows. */
  sizeKm: number;
  /** The line that its label follows. */
  spine?: LonLat[];
  /** The index of the realm, landmass or ocean that it lies in. */
  parent?: number;
  population?: number;
  heightM?: number;
  areaKm2?: number;
  lengthKm?: number;
  isCapital?: boolean;
  isPort?: boolean;
  /** Which of the user's renamings named it. */
  rename?: number;
}

/** Before it has a name. `title` puts the name in its usual words, at the `*`. */
export type Found = Omit<Feature, 'name'> & { title: string };

export interface Route {
  /** Indices of features. */
  from: number;
  to: number;
  kind: 'highway' | 'road' | 'track' | 'sea lane';
  /** On foot, or for a sea lane under sail. */
  hours: number;
  points: LonLat[];
}

export interface Atlas {
  features: Feature[];
  routes: Route[];
  /** For each cell, the index of a feature, or -1. They run a cell on into the water, so that they reach any shore. */
  realmOf: Int32Array;
  ecoregionOf: Int32Array;
  /** For each slot of the mesh, the hours that the step takes, on its road if it has one. */
  stepHours: Float32Array;
}

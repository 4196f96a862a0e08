// What the page asks of the atlas.
import { cos, RADIANS_PER_DEGREE } from '../core/math.ts';
import type { LonLat } from '../core/vector.ts';
import { layerById } from '../maps/layers.ts';
import { needsOf, opaque, paintWindow } from '../maps/paint.ts';
import { samplePlaces } from '../maps/probe.ts';
import { KM_PER_DEGREE } from '../maps/window.ts';
import type { Feature, Route } from '../sim/atlas/atlas.ts';
import { BIOME_IDS } from '../sim/life/biomes.ts';
import { biomesOf, HABITAT_NEEDS, habitatOf } from '../sim/life/habitats.ts';
import { type Biota, biotaAt } from '../sim/life/species.ts';
import type { Fields } from '../world/fields.ts';
import { ATLAS_SOURCES } from '../world/stages/atlas.ts';

export const NEEDS = [
  ...new Set([...ATLAS_SOURCES, ...HABITAT_NEEDS, ...needsOf([layerById('satellite')]), 'atlas' as const]),
];

export interface Gazetteer {
  features: Feature[];
  /** Packed, since the page would take long to receive so many small lists. */
  routes: { kind: Route['kind']; degrees: Float32Array }[];
}

export interface PlaceReport {
  closeUp: ImageData;
  closeUpKm: number;
  biome: string;
  biota: Biota;
  /** The indices of the realm and the ecoregion that it lies in. */
  within: number[];
}

const [CLOSE_UP_WIDTH, CLOSE_UP_HEIGHT, CLOSE_UP_PIXEL_KM] = [300, 100, 0.25];

export function gazetteerOf({ atlas: { features, routes } }: Fields): Gazetteer {
  return { features, routes: routes.map(({ kind, points }) => ({ kind, degrees: Float32Array.from(points.flat()) })) };
}

export function describePlace(fields: Fields, place: LonLat): PlaceReport {
  const samples = samplePlaces(fields, [place]);
  const habitat = habitatOf(samples, fields);
  const [biome] = biomesOf(samples, habitat);
  const latStepDeg = CLOSE_UP_PIXEL_KM / KM_PER_DEGREE;
  const lonStepDeg = latStepDeg / Math.max(0.01, cos(place[1] * RADIANS_PER_DEGREE));
  const [width, height] = [CLOSE_UP_WIDTH, CLOSE_UP_HEIGHT];
  const window = {
    westDeg: place[0] - (lonStepDeg * width) / 2,
    northDeg: place[1] + (latStepDeg * height) / 2,
    lonStepDeg,
    latStepDeg,
    width,
    height,
  };
  const rgba = opaque(paintWindow(fields, layerById('satellite'), window));
  const areas = samples.elevationM[0] > 0 ? [fields.atlas.realmOf, fields.atlas.ecoregionOf] : [];
  return {
    closeUp: new ImageData(rgba, width),
    closeUpKm: width * CLOSE_UP_PIXEL_KM * Math.sqrt(fields.water.areaScale),
    biome: BIOME_IDS[biome],
    biota: biotaAt(samples.base.xyz, habitat, biome, fields.surface.noiseSeed),
    within: areas.map((labels) => samples.sites.commonest(labels)[0]).filter((index) => index >= 0),
  };
}

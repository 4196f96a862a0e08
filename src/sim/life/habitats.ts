// The habitat of the planet's cells, and of points of its surface.
import { indicesBetween } from '../../core/arrays.ts';
import { smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { blurAmong } from '../../mesh/blur.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Climate } from '../climate/climate.ts';
import type { Seasons } from '../climate/seasons.ts';
import type { Surface } from '../surface/fit.ts';
import type { Samples } from '../surface/surface.ts';
import { NONE } from '../water/drainage.ts';
import type { Water } from '../water/water.ts';
import { BIOME, biomeAt, habitabilityAt, type Habitat, readHabitat, zoneAt } from './biomes.ts';

/** For each cell. */
export interface Life extends Pick<Habitat, 'ruggedM' | 'watered' | 'yearC'> {
  biome: Uint8Array;
  zone: Uint8Array;
  habitability: Float32Array;
}

interface Sources {
  mesh: SphereMesh;
  elevationM: Float32Array;
  surface: Surface;
  water: Water;
  climate: Climate;
  seasons: Seasons;
}

const RELIEF_KM = 45;

export function surveyLife(fields: Sources): Life {
  const { mesh, elevationM, surface, water } = fields;
  const land = indicesBetween(elevationM, 0);
  const toUsualStep = Math.sqrt(50 / mesh.spacingKm);
  const ruggedM = blurAmong(mesh, land, RELIEF_KM)(surface.ruggedM.map((stepM) => toUsualStep * stepM));
  const watered = water.dischargeM3s.map((flowM3s) => Math.max(0, flowM3s) / (Math.abs(flowM3s) + 700));
  const habitat = readHabitat(fields, mesh.xyz, { heightM: elevationM, ruggedM, watered });
  const [biome, zone, habitability] = [
    new Uint8Array(mesh.count),
    new Uint8Array(mesh.count),
    new Float32Array(mesh.count),
  ];
  for (let cell = 0; cell < mesh.count; cell++) {
    if (water.lakeOf[cell] !== NONE) biome[cell] = zone[cell] = BIOME.lake;
    if (elevationM[cell] <= 0 || water.lakeOf[cell] !== NONE) continue;
    biome[cell] = biomeAt(habitat, cell);
    zone[cell] = zoneAt(habitat, cell);
    habitability[cell] = habitabilityAt(habitat, cell);
  }
  return { ruggedM, watered, yearC: habitat.yearC, biome, zone, habitability };
}

export const HABITAT_NEEDS = ['climate', 'seasons', 'surface', 'life'] as const;
export type HabitatFields = Pick<Sources, 'climate' | 'seasons' | 'surface'> & { life: Life };

export function habitatOf({ sites, base, elevationM, streams, pixelKm }: Samples, fields: HabitatFields): Habitat {
  const patches = new Noise(fields.surface.noiseSeed, pixelKm).fractal(base.xyz, {
    name: 'biomes',
    longestKm: 300,
    shortestKm: 1,
    gain: 0.75,
  });
  const ruggedM = sites.read(fields.life.ruggedM).map((stepM, i) => stepM * (1 + 0.1 * patches[i]));
  const watered = sites.read(fields.life.watered).map((share, i) => Math.max(share, 0.6 * streams.watered[i]));
  return readHabitat(fields, sites.xyz, { heightM: elevationM, ruggedM, watered }, patches);
}

export function biomesOf({ elevationM, base, lakes }: Samples, habitat: Habitat): Float32Array {
  return elevationM.map((heightM, i) => {
    if (lakes.wetness[i] > 0) return BIOME.lake;
    if (heightM <= 0) return BIOME.sea;
    const isSandy =
      heightM < Math.min(12, 0.5 * base.shoreM[i]) * smoothstep(150, 40, habitat.ruggedM[i]) && habitat.summerC[i] > 10;
    return isSandy ? BIOME.beach : biomeAt(habitat, i);
  });
}

// Finding the landmasses, ecoregions and peaks that get names.
import { indicesBetween } from '../../core/arrays.ts';
import { spaceOut } from '../../core/spacing.ts';
import { add, eastAndNorth, normalize, RADIUS_KM, toLonLat, vectorAt } from '../../core/vector.ts';
import { findAreas } from '../../mesh/regions.ts';
import { BIOME, BIOME_IDS, type BiomeId } from '../life/biomes.ts';
import { sampleSurface } from '../surface/surface.ts';
import { type Area, areaKm2Of, best, cutUp, describeArea, spineOf } from './areas.ts';
import type { Found } from './atlas.ts';
import type { Country } from './country.ts';

const SMALLEST_CONTINENT_KM2 = 3e6;
const SMALLEST_ISLAND_KM2 = 4000;

export function findLandmasses(country: Country): Area[] {
  return findAreas(country.mesh, indicesBetween(country.elevationM, 0), () => 0).flatMap((cells): Area[] => {
    const areaKm2 = areaKm2Of(country, cells);
    const kind = areaKm2 >= SMALLEST_CONTINENT_KM2 ? 'continent' : 'island';
    const title = areaKm2 > 60_000 ? '*' : '* Isle';
    return areaKm2 < SMALLEST_ISLAND_KM2 ? [] : [[{ kind, title, ...describeArea(country, cells) }, cells]];
  });
}

const ECOREGION_TITLES: Partial<Record<BiomeId, string[]>> = {
  ice: ['* Ice', '* Icefield'],
  tundra: ['* Tundra', '* Barrens'],
  taiga: ['* Taiga', '* Pinewoods'],
  forest: ['* Forest', '* Woods', 'Forest of *'],
  grassland: ['* Steppe', '* Plains'],
  shrubland: ['* Scrub', '* Heath'],
  desert: ['* Desert', '* Waste', 'Sands of *'],
  savanna: ['* Savanna', '* Veld'],
  rainforest: ['* Jungle', '* Rainforest'],
  wetland: ['* Marshes', '* Fens'],
  mountains: ['* Mountains', '* Range'],
};
const KIND_OF: Partial<Record<BiomeId, Found['kind']>> = {
  taiga: 'forest',
  forest: 'forest',
  rainforest: 'forest',
  desert: 'desert',
  mountains: 'range',
};
const SMALLEST_ECOREGION_KM2 = 45_000;

/** Ranges, forests and deserts are ecoregions too. */
export function findEcoregions(country: Country): Area[] {
  const { mesh, life, dry } = country;
  const labelOf = (cell: number): number => (life.biome[cell] === BIOME.hills ? life.zone[cell] : life.biome[cell]);
  return findAreas(mesh, dry, labelOf)
    .filter((cells) => areaKm2Of(country, cells) >= SMALLEST_ECOREGION_KM2)
    .flatMap((whole) => cutUp(mesh.xyz, whole, 3200))
    .map((cells) => {
      const biome = BIOME_IDS[labelOf(cells[0])];
      const [kind, titles] = [KIND_OF[biome] ?? 'region', ECOREGION_TITLES[biome] ?? ['*']];
      const area = describeArea(country, cells);
      const spine = kind === 'range' ? spineOf(mesh.xyz, cells) : undefined;
      const title = titles[Math.floor(Math.abs(area.place[0]) / 7) % titles.length];
      return [{ kind, title, ...area, spine, sizeKm: area.sizeKm * (spine ? 1.6 : 1) }, cells];
    });
}

const MOST_PEAKS = 70;
const [SUMMIT_GRID, SUMMIT_STEP_KM] = [7, 7];

/** A summit stands above its cell, so the surface round the highest cells is searched. */
export function findPeaks(country: Country): Found[] {
  const { mesh, elevationM, anchors } = country;
  const isTop = (cell: number): boolean =>
    mesh.neighbours
      .subarray(mesh.firstSlot[cell], mesh.firstSlot[cell + 1])
      .every((other) => elevationM[other] <= elevationM[cell]);
  const cells = spaceOut(
    mesh.xyz,
    indicesBetween(elevationM, 1500).filter(isTop),
    (cell) => elevationM[cell],
    900,
  ).slice(0, MOST_PEAKS);
  const steps = Array.from({ length: SUMMIT_GRID * SUMMIT_GRID }, (_, i) => i);
  return cells.map((cell) => {
    const centre = vectorAt(anchors, cell);
    const [east, north] = eastAndNorth(centre);
    const offset = (step: number): number => ((step - (SUMMIT_GRID - 1) / 2) * SUMMIT_STEP_KM) / RADIUS_KM;
    const xyz = Float32Array.from(
      steps.flatMap((i) =>
        normalize(add(add(centre, east, offset(i % SUMMIT_GRID)), north, offset(Math.floor(i / SUMMIT_GRID)))),
      ),
    );
    const heightsM = sampleSurface(country, xyz, SUMMIT_STEP_KM / 2).elevationM;
    const top = best(steps, (i) => heightsM[i]);
    return {
      kind: 'peak',
      title: 'Mount *',
      cell,
      place: toLonLat(vectorAt(xyz, top)),
      heightM: Math.round(heightsM[top]),
      sizeKm: heightsM[top] / 14,
    };
  });
}

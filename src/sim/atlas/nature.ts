// Finding the planet's natural features.
import { indicesBetween, sum } from '../../core/arrays.ts';
import { spaceOut } from '../../core/spacing.ts';
import { add, chordKm, eastAndNorth, normalize, RADIUS_KM, toLonLat, vectorAt } from '../../core/vector.ts';
import { blurAmong } from '../../mesh/blur.ts';
import { nearestNodes } from '../../mesh/distance.ts';
import { BIOME, BIOME_IDS, type BiomeId } from '../life/biomes.ts';
import { sampleSurface } from '../surface/surface.ts';
import { NONE } from '../water/drainage.ts';
import { kindOfLake, riverSources, type Water } from '../water/water.ts';
import { areaKm2Of, best, cutUp, describeArea, spineOf } from './areas.ts';
import { findAreas } from '../../mesh/regions.ts';
import type { Channels } from '../surface/channels.ts';
import { NO_NODE } from '../surface/network.ts';
import type { Found } from './atlas.ts';
import { type Country, placeOf } from './country.ts';

/** A feature, and the cells that it covers. */
export type Area = [Found, number[]];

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

const OCEAN_ROOM_KM = 1300;

/** Each lies where the water has the most room. A sea must also have land round it. */
export function findSeas(country: Country): Found[] {
  const { mesh, elevationM, life, dry, waterBeside } = country;
  const shore = dry.filter((cell) => waterBeside[cell] >= 0 && life.biome[waterBeside[cell]] === BIOME.sea);
  const shoreXyz = Float32Array.from([...shore].flatMap((cell) => vectorAt(mesh.xyz, cell)));
  const nearest = nearestNodes(mesh, shoreXyz, shore, new Float32Array(shore.length).fill(1), 2 * RADIUS_KM);
  const roomKm = (cell: number): number =>
    nearest[cell] < 0 ? RADIUS_KM : chordKm(mesh.xyz, cell, shore[nearest[cell]]);
  const stride = Math.ceil(mesh.count / 40_000);
  const sea = indicesBetween(elevationM, -Infinity, 0).filter(
    (cell) => cell % stride === 0 && life.biome[cell] === BIOME.sea,
  );
  const landNear = blurAmong(
    mesh,
    indicesBetween(elevationM, -Infinity),
    650,
  )(elevationM.map((metres) => (metres > 0 ? 1 : 0)));
  // Labels near the poles are off most maps.
  const worth = (cell: number): number => roomKm(cell) * (1.15 - mesh.xyz[3 * cell + 2] * mesh.xyz[3 * cell + 2]);
  const oceans = spaceOut(
    mesh.xyz,
    sea.filter((cell) => roomKm(cell) > OCEAN_ROOM_KM),
    worth,
    7000,
  );
  const isEnclosed = (cell: number): boolean => roomKm(cell) > 110 && landNear[cell] > 0.52 - roomKm(cell) / 1700;
  const seas = spaceOut(
    mesh.xyz,
    sea.filter((cell) => roomKm(cell) < OCEAN_ROOM_KM && isEnclosed(cell) && landNear[cell] > 0.1),
    (cell) => roomKm(cell) * landNear[cell],
    1900,
  );
  const at = (cell: number): Pick<Found, 'cell' | 'place' | 'sizeKm'> => ({
    cell,
    place: placeOf(country, cell),
    sizeKm: 2.4 * roomKm(cell),
  });
  return [
    ...oceans.map((cell): Found => ({ kind: 'ocean', title: '* Ocean', ...at(cell) })),
    ...seas.map((cell): Found => ({
      kind: 'sea',
      title: roomKm(cell) > 330 ? (cell % 2 ? '* Sea' : 'Sea of *') : roomKm(cell) > 190 ? 'Gulf of *' : '* Bay',
      ...at(cell),
    })),
  ];
}

export function findLakes(country: Country): Found[] {
  const { water } = country;
  const cellsOf = water.lakes.map((): number[] => []);
  water.lakeOf.forEach((lake, cell) => lake !== NONE && cellsOf[lake].push(cell));
  return water.lakes.flatMap((lake, i): Found[] => {
    const title = kindOfLake(lake) === 'salt pan' ? '* Pan' : lake.areaKm2 > 200_000 ? '* Sea' : 'Lake *';
    return cellsOf[i].length > 0 && lake.areaKm2 > 3000
      ? [{ kind: 'lake', title, ...describeArea(country, cellsOf[i]), areaKm2: lake.areaKm2 }]
      : [];
  });
}

/** Each river's cells, from its source to the first cell of what it ends in. */
export function riverCourses(water: Water, { nodeOf }: Channels): number[][] {
  const { receiver, isRiver, mainInflow, lakeOf } = water;
  return Array.from(riverSources(water), (source) => {
    const cells = [source];
    for (let cell = source; receiver[cell] !== cell; cell = receiver[cell]) {
      const below = receiver[cell];
      cells.push(below);
      if (nodeOf[below] === NO_NODE || !isRiver[below] || mainInflow[below] !== cell || lakeOf[below] !== NONE) break;
    }
    return cells;
  });
}

const [SHORTEST_RIVER_KM, LEAST_NAMED_M3S] = [350, 500];

export function findRivers(country: Country): Found[] {
  const { mesh, water, channels, scale } = country;
  return riverCourses(water, channels).flatMap((course): Found[] => {
    const cells = course.slice(0, -1);
    const km = sum(cells.map((cell, i) => chordKm(mesh.xyz, cell, course[i + 1])));
    const flowM3s = cells.reduce((most, cell) => Math.max(most, water.dischargeM3s[cell]), 0);
    if (km < SHORTEST_RIVER_KM || flowM3s < LEAST_NAMED_M3S * scale * scale || cells.length < 2) return [];
    const stride = Math.ceil(45 / mesh.spacingKm);
    const spine = cells
      .filter((_, i) => i % stride === 0)
      .map((cell) => toLonLat(vectorAt(channels.network.xyz, channels.nodeOf[cell])));
    const cell = cells[cells.length >> 1];
    return [
      {
        kind: 'river',
        title: flowM3s > 6000 ? 'River *' : '*',
        cell,
        place: spine[spine.length >> 1],
        spine,
        sizeKm: 0.45 * km,
        lengthKm: km * scale,
      },
    ];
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

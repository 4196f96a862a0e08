// Finding the oceans, seas, lakes and rivers that get names.
import { indicesBetween, sum } from '../../core/arrays.ts';
import { spaceOut } from '../../core/spacing.ts';
import { chordKm, RADIUS_KM, toLonLat, vectorAt } from '../../core/vector.ts';
import { blurAmong } from '../../mesh/blur.ts';
import { nearestNodes } from '../../mesh/distance.ts';
import { BIOME } from '../life/biomes.ts';
import type { Channels } from '../surface/channels.ts';
import { NO_NODE } from '../surface/network.ts';
import { NONE } from '../water/drainage.ts';
import { kindOfLake } from '../water/kinds.ts';
import { riverSources, type Water } from '../water/water.ts';
import { describeArea } from './areas.ts';
import type { Found } from './atlas.ts';
import { type Country, placeOf } from './country.ts';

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

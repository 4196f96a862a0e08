// What the live clock needs of a finished planet.
import { range } from '../../core/arrays.ts';
import { smoothstep } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import { arcKm, fromLonLat, toLonLat, vectorAt } from '../../core/vector.ts';
import { nearestCell } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Atlas } from '../atlas/atlas.ts';
import type { Climate } from '../climate/climate.ts';
import { LAPSE_C_PER_M, type Seasons } from '../climate/seasons.ts';
import type { ClimateSettings, Geography } from '../climate/world.ts';
import { ROCKS } from '../history/rocks.ts';
import type { Water } from '../water/water.ts';
import { gridCellAt, RANKS, type Scene, type Site, type Volcano } from './live.ts';
import { drawOrbits } from './sky.ts';
import { phaseHours } from './volcanoes.ts';

interface Planet {
  mesh: SphereMesh;
  elevationM: Float32Array;
  geography: Geography;
  climate: Climate;
  seasons: Seasons;
  water: Water;
  atlas: Atlas;
  /** Only a planet of plates has them. */
  rocks?: Uint8Array;
}

const VOLCANOES = 48;
const VOLCANO_GAP_KM = 450;
const RESETTLED_PEOPLE = 400;

/** On arcs and over plumes. Where the plates are unknown, steep ground by the sea is the best sign of them. */
function volcanism({ rocks, elevationM, geography }: Planet, cell: number, gridCell: number): number {
  if (elevationM[cell] < -2200) return 0;
  if (rocks) return { arc: 1, 'flood basalt': 0.7 }[ROCKS[rocks[cell]].name as string] ?? 0;
  const land = geography.land[gridCell];
  return elevationM[cell] > 0
    ? smoothstep(500, 2200, elevationM[cell]) * (1.08 - land)
    : 0.1 * smoothstep(-400, -1200, elevationM[cell]);
}

function placeVolcanoes(planet: Planet, random: Random): Volcano[] {
  const { mesh, elevationM, atlas } = planet;
  const volcanoes: Volcano[] = [];
  for (let tries = 0; tries < 60 * VOLCANOES && volcanoes.length < VOLCANOES; tries++) {
    const cell = nearestCell(mesh, random.direction());
    const point = vectorAt(mesh.xyz, cell);
    const place = toLonLat(point);
    if (random.next() >= volcanism(planet, cell, gridCellAt(place))) continue;
    if (volcanoes.some((other) => arcKm(fromLonLat(other.place), point) < VOLCANO_GAP_KM)) continue;
    const gapsKm = atlas.features.map((feature) =>
      feature.population ? arcKm(fromLonLat(feature.place), point) : Infinity,
    );
    const near = gapsKm.indexOf(Math.min(...gapsKm));
    const phase = volcanoes.length < 3 ? 'erupting' : random.next() < 0.5 ? 'growing' : 'asleep';
    volcanoes.push({
      name: gapsKm[near] < 1200 ? `The volcano by ${atlas.features[near].name}` : `Volcano ${volcanoes.length + 1}`,
      place,
      phase,
      heightM:
        elevationM[cell] > 0
          ? elevationM[cell] + random.between(500, 1800)
          : random.between(0.1, 0.6) * elevationM[cell],
      untilHours: phaseHours(phase, random) * random.between(0.05, 1),
      vigour: random.between(0.5, 1),
    });
  }
  return volcanoes;
}

function surveySites({ atlas, seasons, water, elevationM }: Planet, random: Random): Site[] {
  return atlas.features.flatMap(({ kind, name, place, cell, population = 0, isPort = false }) => {
    const [rank, gridCell] = [RANKS.findIndex((known) => known === kind), gridCellAt(place)];
    if (rank < 0) return [];
    return {
      name,
      place,
      population,
      rank,
      isPort,
      point: fromLonLat(place),
      capacity: (population || RESETTLED_PEOPLE) * random.between(1.1, 2.1),
      dryness: smoothstep(1.1, 0.2, seasons.moisture[gridCell]),
      cold: smoothstep(14, -2, seasons.yearC[gridCell] - LAPSE_C_PER_M * elevationM[cell]),
      isOnRiver: water.isRiver[cell] === 1,
    };
  });
}

export function setScene(
  planet: Planet,
  seed: number,
  settings: ClimateSettings & Record<'yearLength' | 'moons', number>,
): Scene {
  const random = new Random(seed, 'live');
  const sites = surveySites(planet, random.fork('sites'));
  return {
    seed,
    sites,
    calendar: {
      dayHours: settings.dayLength,
      yearHours: 24 * settings.yearLength,
      tiltDeg: settings.tilt,
      spin: settings.spin,
      orbits: drawOrbits(settings.moons, random.fork('moons')),
    },
    climate: planet.climate,
    land: planet.geography.land,
    leastPeople: range(RANKS.length).map((rank) =>
      Math.min(...sites.filter((site) => site.rank === rank).map(({ population }) => population)),
    ),
    volcanoes: placeVolcanoes(planet, random.fork('volcanoes')),
  };
}

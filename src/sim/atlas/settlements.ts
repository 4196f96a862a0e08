// Where people live. The best sites become cities, and lesser places fill the land between, closer where it is better.
import { hashToUnit } from '../../core/hash.ts';
import { mix, pow, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import { Spacing } from '../../core/spacing.ts';
import { add, normalize, toLonLat, type Vector, vectorAt } from '../../core/vector.ts';
import { blurAmong } from '../../mesh/blur.ts';
import { BIOME } from '../life/biomes.ts';
import { sampleSurface } from '../surface/surface.ts';
import type { Found } from './atlas.ts';
import { areDry, type Country } from './country.ts';

/**
 * How far apart they are on the best and the poorest land, the least site that they take, and how many a site of 1
 * feeds.
 */
const TIERS = [
  { kind: 'city', closestKm: 520, farthestKm: 1100, leastSite: 0.62, fewest: 40_000, people: 150_000, sizeKm: 900 },
  { kind: 'town', closestKm: 210, farthestKm: 480, leastSite: 0.22, fewest: 3000, people: 14_000, sizeKm: 260 },
  { kind: 'village', closestKm: 105, farthestKm: 330, leastSite: 0.05, fewest: 60, people: 1100, sizeKm: 95 },
] as const;
const HINTERLAND_KM = 130;
/** From this flow a mouth may be an estuary, which floods the cells above it. */
const ESTUARY_M3S = 2000;
const WILDS_KM = 420;
const RUIN_TITLES = ['Ruins of *', 'Old *', 'Fallen *', '* Barrows'];
const DUNGEON_TITLES = ['* Deep', 'Tomb of *', '* Caverns', 'Vault of *', '* Mines'];

/** The land's worth, times what the site adds: a river, its mouth, a confluence, a sheltered harbour. */
function siteScores(country: Country, seed: number): Float32Array {
  const { mesh, dry, life, water, waterBeside, elevationM } = country;
  const hinterland = blurAmong(mesh, dry, HINTERLAND_KM)(life.habitability);
  const luck = new Noise(seed, 0).fractal(pickPoints(mesh.xyz, dry), {
    name: 'luck',
    longestKm: 900,
    shortestKm: 150,
    gain: 0.8,
  });
  const score = new Float32Array(mesh.count);
  for (let i = 0; i < dry.length; i++) {
    const cell = dry[i];
    let rivers = 0;
    let wet = 0;
    for (let slot = mesh.firstSlot[cell]; slot < mesh.firstSlot[cell + 1]; slot++) {
      const other = mesh.neighbours[slot];
      if (water.isRiver[other] && water.receiver[other] === cell) rivers++;
      if (elevationM[other] <= 0) wet++;
    }
    const river = life.watered[cell];
    const harbour = waterBeside[cell] < 0 ? 0 : 0.15 + (wet > 0 ? 0.25 * smoothstep(4, 1, wet) : 0) + 0.4 * river;
    const worth = Math.sqrt(life.habitability[cell] * mix(hinterland[cell], life.habitability[cell], 0.35));
    score[cell] = worth * (0.6 + 0.45 * river + (rivers > 1 ? 0.25 : 0) + harbour) * (1 + 0.1 * luck[i]);
  }
  return score;
}

/** A place by the water stands as near to it as is dry. */
function standingPoints(country: Country, cells: number[]): Vector[] {
  const { anchors, waterBeside } = country;
  const toward = (share: number): Vector[] =>
    cells.map((cell) =>
      normalize(
        add(
          vectorAt(anchors, cell),
          vectorAt(anchors, waterBeside[cell] < 0 ? cell : waterBeside[cell]),
          share / (1 - share),
        ),
      ),
    );
  let isOpen: Uint8Array = new Uint8Array(cells.length).fill(1);
  return [0.12, 0.24, 0.36].reduce((points, share) => {
    const nearer = toward(share);
    isOpen = areDry(country, Float32Array.from(nearer.flat())).map(
      (dry, i) => dry & isOpen[i] & Number(!isByEstuary(country, cells[i])),
    );
    return points.map((point, i) => (isOpen[i] ? nearer[i] : point));
  }, toward(0));
}

function isByEstuary({ mesh, water, elevationM }: Country, cell: number): boolean {
  const isLow = (other: number): boolean =>
    water.dischargeM3s[other] > ESTUARY_M3S && elevationM[other] > 0 && elevationM[water.receiver[other]] <= 0;
  return isLow(cell) || mesh.neighbours.subarray(mesh.firstSlot[cell], mesh.firstSlot[cell + 1]).some(isLow);
}

export function settle(country: Country, isFirm: Uint8Array, seed: number): Found[] {
  const { dry, anchors, life, waterBeside, scale } = country;
  const score = siteScores(country, seed);
  const isFlooded = (cell: number): boolean =>
    isByEstuary(country, cell) && sampleSurface(country, anchors.slice(3 * cell, 3 * cell + 3), 2).elevationM[0] <= 0.5;
  const ranked = dry
    .filter((cell) => isFirm[cell] && score[cell] >= TIERS[2].leastSite)
    .toSorted((a, b) => score[b] - score[a]);
  const chosen: Omit<Found, 'place'>[] = [];
  const spacingOf = (km: number): Spacing => {
    const taken = new Spacing(km);
    for (const { cell } of chosen) taken.add(anchors, cell);
    return taken;
  };
  for (const { kind, closestKm, farthestKm, leastSite, fewest, people, sizeKm } of TIERS) {
    const taken = spacingOf(farthestKm);
    for (const cell of ranked) {
      if (score[cell] < leastSite) break;
      if (
        taken.hasWithin(
          anchors,
          cell,
          mix(farthestKm, closestKm, smoothstep(leastSite, 0.55 + leastSite, score[cell])),
        ) ||
        isFlooded(cell)
      )
        continue;
      taken.add(anchors, cell);
      const population =
        Math.round(
          (fewest + people * pow(score[cell], kind === 'city' ? 3.5 : 1.5) * Math.min(2, scale * scale)) / 10,
        ) * 10;
      const isPort = waterBeside[cell] >= 0 && life.biome[waterBeside[cell]] === BIOME.sea;
      chosen.push({
        kind,
        title: '*',
        cell,
        population,
        isPort,
        sizeKm: sizeKm * (0.6 + 0.4 * Math.min(2, score[cell])),
      });
    }
  }
  const [settled, wilds] = [spacingOf(WILDS_KM), new Spacing(WILDS_KM)];
  const chance = (cell: number): number => hashToUnit(cell + seed);
  for (const cell of dry
    .filter((wild) => isFirm[wild] && chance(wild) < 12_000 / country.mesh.count)
    .toSorted((a, b) => chance(a) - chance(b))) {
    if (
      life.biome[cell] === BIOME.ice ||
      settled.hasWithin(anchors, cell, 85) ||
      wilds.hasWithin(anchors, cell, WILDS_KM) ||
      isFlooded(cell)
    )
      continue;
    wilds.add(anchors, cell);
    const isDungeon = life.ruggedM[cell] > 400 * hashToUnit(cell + seed + 1);
    const titles = isDungeon ? DUNGEON_TITLES : RUIN_TITLES;
    chosen.push({
      kind: isDungeon ? 'dungeon' : 'ruin',
      title: titles[cell % titles.length],
      cell,
      population: 0,
      sizeKm: 150,
    });
  }
  const points = standingPoints(
    country,
    chosen.map(({ cell }) => cell),
  );
  return chosen.map((found, i) => ({ ...found, place: toLonLat(points[i]) }));
}

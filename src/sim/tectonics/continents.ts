// Each continent grows from one cell, always into the likeliest cell on its shore, until it has its share of the land.
import { indicesBetween, range, sum } from '../../core/arrays.ts';
import { BucketQueue } from '../../core/bucket-queue.ts';
import { clamp, cusp, exp, mix, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { AXES, displace } from '../../core/points.ts';
import type { Random } from '../../core/random.ts';
import { chordKm } from '../../core/vector.ts';
import { blurAmong, soften } from '../../mesh/blur.ts';
import { type Curves, traceBorders } from '../../mesh/borders.ts';
import { measureNearness, type Nearness } from '../../mesh/distance.ts';
import { summarizeRegions } from '../../mesh/regions.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { divideSphere } from './territories.ts';

export interface ContinentSettings {
  continents: number;
  continentVariety: number;
  landCoverage: number;
}

/** Fields of the reference mesh. The last two keep finer relief from changing the number of continents. */
export interface Continents {
  /** 1 on land. */
  land: Uint8Array;
  /** 1 along the lines that hold each continent together. */
  backbone: Float32Array;
  /** From 0 to 1 in the middle of the seas between continents. */
  strait: Float32Array;
}

/** At full variety the largest continent is e³, or 20, times the smallest. */
const SIZE_SPREAD = 3;
/** Territories are this many times their continent's area, where the planet has room; the rest is one great ocean. */
const ROOM = 2.6;
/** Half the width of the narrowest sea between continents, until there is too much land for any. */
const STRAIT_KM = 270;
const STRAIT_BEND_KM = 340;
const SHYNESS_KM = 1700;
/** The share of the land left for large islands. */
const ISLAND_SHARE = 0.028;
/** A neck that carries more than this share of its continent is widened, so that no bay can cut it. */
const LOAD_BEARING = 0.025;
const LARGEST_ISLAND_CELLS = 36;
const INTERIOR_KM = 750;
const INTERIOR_PULL = 1.1;

/** The land grown so far, and what it grows by. */
interface Growth {
  reference: SphereMesh;
  territory: Uint8Array;
  appeal: Float32Array;
  land: Uint8Array;
  backbone: Float32Array;
}

/** Grows `cells` of land from `seed` within its territory. Lists them in order, and notes each one's parent. */
function grow(
  { reference, territory, appeal, land }: Growth,
  seed: number,
  cells: number,
  parent: Int32Array,
): number[] {
  const { count, firstSlot, neighbours } = reference;
  const shore = new BucketQueue(count, -8, 24, 4096);
  const grown: number[] = [];
  parent[seed] = seed;
  shore.push(seed, 0);
  while (grown.length < cells && shore.size > 0) {
    const cell = shore.pop();
    land[cell] = 1;
    grown.push(cell);
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
      const other = neighbours[slot];
      if (parent[other] >= 0 || territory[other] !== territory[seed]) continue;
      parent[other] = cell;
      shore.push(other, -appeal[other]);
    }
  }
  return grown;
}

function widenNecks({ reference, land, backbone }: Growth, grown: number[], parent: Int32Array): void {
  const load = new Int32Array(reference.count);
  for (let i = grown.length - 1; i >= 0; i--) {
    const cell = grown[i];
    load[parent[cell]] += load[cell] + 1;
    if (load[cell] < LOAD_BEARING * grown.length) continue;
    backbone[cell] = 1;
    for (let slot = reference.firstSlot[cell]; slot < reference.firstSlot[cell + 1]; slot++)
      land[reference.neighbours[slot]] = 1;
  }
}

/** Grows small islands on the likeliest cells that are clear of the continents. */
function addIslands(growth: Growth, cells: number, largest: number, parent: Int32Array, random: Random): void {
  const { reference, appeal, land } = growth;
  const nearLand = soften(reference, Float32Array.from(land), 2);
  const offshore = { ...growth, territory: Uint8Array.from(nearLand, (share) => (share > 0 ? 0 : 1)) };
  const promise = (cell: number): number => (offshore.territory[cell] && parent[cell] < 0 ? appeal[cell] : -Infinity);
  for (let left = cells; left > 3;) {
    const seed = random.bestOf(60, () => random.index(reference.count), promise);
    const size = Math.min(left, 2 + largest * random.next() * random.next());
    if (promise(seed) > -5) grow(offshore, seed, size, parent);
    left -= size;
  }
}

/** `breadth` is noise that opens the seas between continents wider in some places than in others. */
function shyOfBorders(borderKm: Float32Array, affinity: Float32Array, breadth: Float32Array): Float32Array {
  const appeal = new Float32Array(affinity.length);
  for (let cell = 0; cell < appeal.length; cell++) {
    const openness = smoothstep(-1.2, 1.2, breadth[cell]);
    const crowding = Math.max(0, 1 - borderKm[cell] / (SHYNESS_KM * mix(0.3, 1, openness)));
    const moatKm = STRAIT_KM * mix(0.9, 2.6, openness * openness);
    appeal[cell] = affinity[cell] - 5.5 * crowding * crowding - 11 * cusp(borderKm[cell] / (1.5 * moatKm));
  }
  return appeal;
}

function markStraits(
  { territory }: Growth,
  borders: Curves,
  near: Nearness,
  { continents, landCoverage }: ContinentSettings,
): Float32Array {
  const strait = new Float32Array(territory.length);
  const open = smoothstep(0.93, 0.86, landCoverage);
  for (let cell = 0; cell < strait.length; cell++) {
    const betweenContinents = near.km[cell] < STRAIT_KM && territory[borders.rightCell[near.node[cell]]] < continents;
    if (betweenContinents) strait[cell] = open * smoothstep(0.8 * STRAIT_KM, 0, near.km[cell]);
  }
  return strait;
}

/** Finds each territory's best cell, and makes land a little less likely away from it. */
function centreOnCratons({ reference, territory, appeal }: Growth, territories: number): number[] {
  const broadAppeal = soften(reference, appeal, 3);
  const seeds = range(territories).map(() => -1);
  for (let cell = 0; cell < reference.count; cell++) {
    const best = seeds[territory[cell]];
    if (best < 0 || broadAppeal[cell] > broadAppeal[best]) seeds[territory[cell]] = cell;
  }
  for (let cell = 0; cell < reference.count; cell++)
    appeal[cell] -= chordKm(reference.xyz, cell, seeds[territory[cell]]) / 7000;
  return seeds;
}

/** Makes what a first growth has nearly surrounded likelier to be land, so continents come out solid, not lacy. */
function favourInteriors({ reference, appeal, land }: Growth): void {
  const surrounded = blurAmong(reference, indicesBetween(appeal, -Infinity), INTERIOR_KM)(Float32Array.from(land));
  for (let cell = 0; cell < reference.count; cell++)
    appeal[cell] += INTERIOR_PULL * smoothstep(0.42, 0.8, surrounded[cell]);
}

export function growContinents(
  reference: SphereMesh,
  crumpled: Float32Array,
  affinity: Float32Array,
  settings: ContinentSettings,
  random: Random,
): Continents {
  const { continents, continentVariety, landCoverage } = settings;
  const ranks = range(continents).map((rank) => (rank + random.between(-0.2, 0.2)) / Math.max(1, continents - 1));
  const sizes = ranks.map((rank) => exp(-SIZE_SPREAD * continentVariety * rank));
  const shares = sizes.map((size) => size / sum(sizes));
  const settled = clamp(ROOM * landCoverage, 0.6, 1);
  // The root gives small continents room for their straits.
  const claims = shares.map((share) => mix(share, Math.sqrt(share) / sum(shares.map(Math.sqrt)), 0.35) * settled);
  const noise = new Noise(random.seed, reference.spacingKm);
  const bends = AXES.map((name) => noise.fractal(crumpled, { name, longestKm: 5200, shortestKm: 1100, gain: 0.5 }));
  const territory = divideSphere(
    displace(crumpled, bends, STRAIT_BEND_KM),
    settled < 0.95 ? [...claims, 1 - settled] : claims,
    random.fork('territories'),
  );
  const borders = traceBorders(reference, territory, 2);
  const near = measureNearness(reference, borders, SHYNESS_KM);
  const [land, backbone] = [new Uint8Array(reference.count), new Float32Array(reference.count)];
  const growth = {
    reference,
    territory,
    appeal: shyOfBorders(
      near.km,
      affinity,
      noise.fractal(crumpled, { name: 'straits', longestKm: 4200, shortestKm: 900, gain: 0.62 }),
    ),
    land,
    backbone,
  };
  const seeds = centreOnCratons(growth, continents + 1);
  const room = summarizeRegions(reference, territory, continents + 1);
  const parent = new Int32Array(reference.count);
  const islandCells = ISLAND_SHARE * smoothstep(0.75, 0.45, landCoverage) * landCoverage * reference.count;
  // Sizes give way to the room that there is as the planet fills up.
  const crowded = smoothstep(0.5, 0.85, landCoverage);
  const growAll = (): void => {
    land.fill(0);
    backbone.fill(0);
    parent.fill(-1);
    shares.forEach((share, continent) => {
      const cells =
        mix(share, room[continent].cells / reference.count, crowded) * (landCoverage * reference.count - islandCells);
      if (seeds[continent] >= 0) widenNecks(growth, grow(growth, seeds[continent], cells, parent), parent);
    });
  };
  growAll();
  favourInteriors(growth);
  growAll();
  const largestIsland = Math.min(LARGEST_ISLAND_CELLS, 0.15 * Math.min(...shares) * landCoverage * reference.count);
  addIslands(growth, landCoverage * reference.count - sum(land), largestIsland, parent, random.fork('islands'));
  return { land, backbone, strait: markStraits(growth, borders, near, settings) };
}

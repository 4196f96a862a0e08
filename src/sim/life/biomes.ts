// Biomes and the density of life, from climate, height and water. It serves cells and pixels alike.
import { smoothstep } from '../../core/math.ts';
import type { Climate } from '../climate/climate.ts';
import { LocalClimate } from '../climate/local.ts';
import { LAPSE_C_PER_M, type Seasons, upliftWetting } from '../climate/seasons.ts';

export const BIOME_IDS = [
  'sea',
  'lake',
  'ice',
  'tundra',
  'taiga',
  'forest',
  'grassland',
  'shrubland',
  'desert',
  'savanna',
  'rainforest',
  'wetland',
  'beach',
  'hills',
  'mountains',
] as const;
export type BiomeId = (typeof BIOME_IDS)[number];
export const BIOME = Object.fromEntries(BIOME_IDS.map((id, index) => [id, index])) as Record<BiomeId, number>;

/** Each has a value for each point. */
export interface Habitat {
  heightM: Float32Array;
  /** The usual step in height over 50 km. */
  ruggedM: Float32Array;
  yearC: Float32Array;
  summerC: Float32Array;
  /** Rain against what could evaporate. */
  moisture: Float32Array;
  aboveIceM: Float32Array;
  /** From 0 to 1: how well a river waters it. */
  watered: Float32Array;
}

/** `patches` is noise that frays the borders between biomes. */
export function readHabitat(
  { climate, seasons }: { climate: Climate; seasons: Seasons },
  xyz: Float32Array,
  ground: Pick<Habitat, 'heightM' | 'ruggedM' | 'watered'>,
  patches?: Float32Array,
): Habitat {
  const local = new LocalClimate(climate, xyz, ground.heightM);
  const [yearC, summerC, moisture, aboveIceM, aroundM] = [
    seasons.yearC,
    seasons.summerC,
    seasons.moisture,
    seasons.iceLineM,
    climate.heightM,
  ].map((field) => local.read(field));
  for (let i = 0; i < yearC.length; i++) {
    const heightM = Math.max(0, ground.heightM[i]);
    const patch = patches ? patches[i] : 0;
    yearC[i] += 0.4 * patch - LAPSE_C_PER_M * heightM;
    summerC[i] += 0.4 * patch - LAPSE_C_PER_M * heightM;
    moisture[i] *= upliftWetting(heightM - aroundM[i]) * (1 + 0.06 * patch);
    aboveIceM[i] = heightM - aboveIceM[i];
  }
  return { ...ground, yearC, summerC, moisture, aboveIceM };
}

/** What the climate alone would make of the land. */
export function zoneAt({ yearC, summerC, moisture, aboveIceM }: Habitat, i: number): number {
  if (aboveIceM[i] > 0) return BIOME.ice;
  if (summerC[i] < 10) return BIOME.tundra;
  if (moisture[i] < 0.24) return BIOME.desert;
  if (yearC[i] > 19)
    return moisture[i] < 0.42 ? BIOME.shrubland : moisture[i] < 1.05 ? BIOME.savanna : BIOME.rainforest;
  if (moisture[i] < 0.78) return yearC[i] > 13 && moisture[i] < 0.6 ? BIOME.shrubland : BIOME.grassland;
  return yearC[i] < 3 ? BIOME.taiga : BIOME.forest;
}

function isMountain(heightM: number, ruggedM: number): boolean {
  return heightM > 700 && ruggedM + heightM / 18 > 330;
}

/** For land. Beaches and lakes are finer than a habitat knows. */
export function biomeAt(habitat: Habitat, i: number): number {
  const { heightM, ruggedM, moisture, watered } = habitat;
  const zone = zoneAt(habitat, i);
  if (zone === BIOME.ice) return zone;
  if (isMountain(heightM[i], ruggedM[i])) return BIOME.mountains;
  if (heightM[i] > 400 && ruggedM[i] > 175) return BIOME.hills;
  return heightM[i] < 500 && ruggedM[i] < 13 * Math.min(2, moisture[i] + watered[i] - 0.9) ? BIOME.wetland : zone;
}

/** From 0 to 1. Growth is limited by warmth or by water, whichever is scarcer, as in Lieth's Miami model. */
export function floraAt({ yearC, summerC, moisture, aboveIceM, watered }: Habitat, i: number): number {
  const warmth = smoothstep(0, 11, summerC[i]) * (0.22 + 0.78 * smoothstep(-14, 26, yearC[i]));
  return aboveIceM[i] > 0 ? 0 : Math.min(warmth, 0.02 + 0.98 * smoothstep(-0.1, 1.5, moisture[i] + 0.4 * watered[i]));
}

/** Open country feeds more beasts than a closed forest does, for the plants that it has. */
export function faunaAt(habitat: Habitat, i: number): number {
  const flora = floraAt(habitat, i);
  return Math.min(1, flora * (1.5 - 0.7 * flora)) * (1 - 0.5 * smoothstep(150, 600, habitat.ruggedM[i]));
}

/** Fungi want damp and litter, and mind the cold less than plants do. */
export function fungaAt(habitat: Habitat, i: number): number {
  return Math.sqrt(floraAt(habitat, i)) * smoothstep(0.1, 1.3, habitat.moisture[i] + 0.3 * habitat.watered[i]);
}

/** From 0 to 1: how well farmers could live there, by food, water, warmth and height. */
export function habitabilityAt(
  { heightM, ruggedM, yearC, summerC, moisture, aboveIceM, watered }: Habitat,
  i: number,
): number {
  // Rain leaches the soils of the wettest tropics.
  const leached = 0.5 * smoothstep(1, 1.7, moisture[i]) * smoothstep(19, 25, yearC[i]);
  const food = Math.max(
    smoothstep(0.2, 0.8, moisture[i]) * (1 - leached),
    0.85 * watered[i] * watered[i] * (1 - leached),
  );
  const water = 0.75 + 0.25 * Math.max(watered[i], 0.5 * smoothstep(0.4, 1, moisture[i]));
  const warmth =
    smoothstep(8, 18, summerC[i]) * smoothstep(-7, 9, yearC[i]) * (1 - 0.35 * smoothstep(20, 29, yearC[i]));
  const ease = (1 - 0.85 * smoothstep(900, 3800, heightM[i])) * (1 - 0.7 * smoothstep(60, 450, ruggedM[i]));
  return heightM[i] <= 0 || aboveIceM[i] > 0 ? 0 : food * water * warmth * ease;
}

import { indicesBetween } from '../core/arrays.ts';
import { hashArrays } from '../core/hash.ts';
import { pickPoints } from '../core/points.ts';
import { shareAbove } from '../mesh/sphere-mesh.ts';
import { KOPPEN_CODES } from '../sim/climate/koppen.ts';
import { LocalClimate } from '../sim/climate/local.ts';
import { riverSources } from '../sim/water/water.ts';
import type { Fields } from './fields.ts';
import { codeOf } from './planet-code.ts';
import type { Recipe } from './recipe.ts';

export const SUMMARY_NEEDS = ['mesh', 'elevationM'] as const;

export interface Summary {
  /** An imported planet has none. */
  code: string | null;
  cells: number;
  landFraction: number;
  highestM: number;
  deepestM: number;
}

const CLASSED_CELLS = 15_000;

export interface ClimateSummary {
  /** Of the land. */
  koppenShares: Record<string, number>;
  rivers: number;
  lakes: number;
  /** A hash of the bits of the elevation, the climate and the drainage. */
  checksum: string;
}

export function summarizeClimate({
  mesh,
  elevationM,
  climate,
  water,
}: Pick<Fields, 'mesh' | 'elevationM' | 'climate' | 'water'>): ClimateSummary {
  const land = indicesBetween(elevationM, 0);
  const cells = new Int32Array(Math.min(land.length, CLASSED_CELLS)).map(
    (_, i, all) => land[Math.floor((i * land.length) / all.length)],
  );
  const xyz = pickPoints(mesh.xyz, cells);
  const counts = KOPPEN_CODES.map(() => 0);
  for (const index of new LocalClimate(
    climate,
    xyz,
    Float32Array.from(cells, (cell) => elevationM[cell]),
  ).koppen())
    counts[index]++;
  const shares = KOPPEN_CODES.map((code, index): [string, number] => [
    code,
    Number((counts[index] / cells.length).toFixed(4)),
  ]);
  return {
    koppenShares: Object.fromEntries(shares.filter(([, share]) => share > 0)),
    rivers: riverSources(water).length,
    lakes: water.lakes.length,
    checksum: checksumOf({ elevationM, climate, water }),
  };
}

export function checksumOf({ elevationM, climate, water }: Pick<Fields, 'elevationM' | 'climate' | 'water'>): string {
  const winds = climate.wind.flatMap(({ east, north }) => [east, north]);
  return hashArrays([elevationM, water.receiver, water.dischargeM3s, ...climate.airC, ...climate.rainMm, ...winds]);
}

export function summarize(recipe: Recipe, { mesh, elevationM }: Pick<Fields, (typeof SUMMARY_NEEDS)[number]>): Summary {
  let highestM = -Infinity;
  let deepestM = Infinity;
  for (let cell = 0; cell < mesh.count; cell++) {
    if (elevationM[cell] > highestM) highestM = elevationM[cell];
    if (elevationM[cell] < deepestM) deepestM = elevationM[cell];
  }
  return {
    code: codeOf(recipe),
    cells: mesh.count,
    landFraction: shareAbove(mesh, elevationM, 0),
    highestM: Math.round(highestM),
    deepestM: Math.round(deepestM),
  };
}

import { hashArrays } from '../core/hash.ts';
import { shareAbove } from '../mesh/sphere-mesh.ts';
import type { Fields } from './fields.ts';
import { encodeRecipe } from './planet-code.ts';
import type { Recipe } from './recipe.ts';

export const SUMMARY_NEEDS = ['mesh', 'elevationM'] as const;

export interface Summary {
  code: string;
  cells: number;
  landFraction: number;
  highestM: number;
  deepestM: number;
  /** A hash of the bits of the elevation field. */
  checksum: string;
}

export function summarize(recipe: Recipe, { mesh, elevationM }: Pick<Fields, (typeof SUMMARY_NEEDS)[number]>): Summary {
  let highestM = -Infinity;
  let deepestM = Infinity;
  for (let cell = 0; cell < mesh.count; cell++) {
    if (elevationM[cell] > highestM) highestM = elevationM[cell];
    if (elevationM[cell] < deepestM) deepestM = elevationM[cell];
  }
  return {
    code: encodeRecipe(recipe),
    cells: mesh.count,
    landFraction: shareAbove(mesh, elevationM, 0),
    highestM: Math.round(highestM),
    deepestM: Math.round(deepestM),
    checksum: hashArrays([elevationM]),
  };
}

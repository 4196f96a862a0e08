import { range } from '../core/arrays.ts';
import { hashToUnit } from '../core/hash.ts';
import { dotAt, fromLonLat, type LonLat } from '../core/vector.ts';
import type { Fields } from '../world/fields.ts';

const SAMPLES = 3000;

/** The place from which the most land is in sight. */
export function bestSide({ mesh, elevationM }: Pick<Fields, 'mesh' | 'elevationM'>): LonLat {
  const land = range(SAMPLES)
    .map((sample) => Math.floor(((sample + hashToUnit(sample)) * mesh.count) / SAMPLES))
    .filter((cell) => elevationM[cell] > 0);
  const sides = [25, 0, -25].flatMap((latDeg) => range(18).map((step): LonLat => [20 * step, latDeg]));
  const scores = sides.map(fromLonLat).map((eye) =>
    land.reduce((total, cell) => {
      const facing = Math.max(0, dotAt(mesh.xyz, cell, eye));
      return total + facing * facing;
    }, 0),
  );
  return sides[scores.indexOf(Math.max(...scores))];
}

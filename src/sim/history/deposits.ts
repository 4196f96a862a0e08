// Ores and fuels, each in the rock that its setting makes.
import { range } from '../../core/arrays.ts';
import type { Random } from '../../core/random.ts';
import { type LonLat, toLonLat } from '../../core/vector.ts';
import { nearestNodes } from '../../mesh/distance.ts';
import { nearestCell } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { toWorld, type Turn } from '../edits/turn.ts';
import { type RockName, ROCKS } from './rocks.ts';

/** Each rock has the chance that a site in it holds this mineral. */
export const MINERALS: readonly { name: string; colour: number; chances: Partial<Record<RockName, number>> }[] = [
  { name: 'copper', colour: 0xe0662a, chances: { arc: 0.35, 'flood basalt': 0.08 } },
  { name: 'gold', colour: 0xf5c211, chances: { 'fold belt': 0.13, arc: 0.1, shield: 0.06 } },
  { name: 'silver', colour: 0xffffff, chances: { arc: 0.15, 'fold belt': 0.04 } },
  { name: 'tin', colour: 0x3d7fe0, chances: { 'fold belt': 0.12 } },
  { name: 'iron', colour: 0xa11d21, chances: { shield: 0.22 } },
  { name: 'diamonds', colour: 0x3fdcec, chances: { shield: 0.08 } },
  { name: 'nickel', colour: 0x2f9e55, chances: { 'flood basalt': 0.35 } },
  { name: 'coal', colour: 0x16161a, chances: { sediment: 0.2, platform: 0.05 } },
  { name: 'oil', colour: 0x7a35b0, chances: { sediment: 0.22, platform: 0.03 } },
  { name: 'salt', colour: 0xf79ac8, chances: { platform: 0.07, sediment: 0.05 } },
];

export interface Deposits {
  list: { place: LonLat; mineral: number; rock: number }[];
  xyz: Float32Array;
  /** For each cell, the deposit near it, or -1. */
  nearest: Int32Array;
}

/** Over the whole planet, and the same at every Detail. */
const SITES = 4000;
const REACH_KM = 600;

export function placeDeposits(
  mesh: SphereMesh,
  elevationM: Float32Array,
  rocks: Uint8Array,
  turn: Turn,
  random: Random,
): Deposits {
  const found = range(SITES).flatMap(() => {
    const point = toWorld(turn, random.direction());
    const cell = nearestCell(mesh, point);
    let luck = random.next();
    const mineral = MINERALS.findIndex(({ chances }) => (luck -= chances[ROCKS[rocks[cell]].name] ?? 0) < 0);
    return mineral >= 0 && elevationM[cell] > 0 ? [{ point, cell, mineral }] : [];
  });
  const xyz = Float32Array.from(found.flatMap(({ point }) => point));
  return {
    xyz,
    list: found.map(({ point, cell, mineral }) => ({ place: toLonLat(point), mineral, rock: rocks[cell] })),
    nearest: nearestNodes(
      mesh,
      xyz,
      Int32Array.from(found, ({ cell }) => cell),
      new Float32Array(found.length).fill(1),
      REACH_KM,
    ),
  };
}

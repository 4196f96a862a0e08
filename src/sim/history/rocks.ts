// What the land is made of: from its history if it has one, and otherwise from its setting.
import { indicesBetween, range } from '../../core/arrays.ts';
import { bell, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import { soften } from '../../mesh/blur.ts';
import { Sites } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Setting } from '../tectonics/setting.ts';
import { type History, onCells } from './history.ts';

/** Erodibility multiplies the power of rivers. */
export const ROCKS = [
  { name: 'shield', colour: 0xd98a92, erodibility: 0.65 },
  { name: 'platform', colour: 0xd9c79b, erodibility: 1.1 },
  { name: 'fold belt', colour: 0x8a6fb0, erodibility: 1 },
  { name: 'arc', colour: 0xd9622b, erodibility: 0.9 },
  { name: 'flood basalt', colour: 0x4d5a5e, erodibility: 0.75 },
  { name: 'sediment', colour: 0xf2e96f, erodibility: 1.5 },
] as const;
export type RockName = (typeof ROCKS)[number]['name'];

/** For each rock, its claim on each reference cell. The strongest claim wins. */
export type Provinces = Float32Array[];

function inferredClaims({
  inlandKm,
  interior,
  orogens,
  oldBelts,
  faults,
  hotspots,
  margins,
}: Setting): Record<RockName, (cell: number) => number> {
  return {
    shield: (cell) => 0.75 * Math.sqrt(interior.hilliness[cell]),
    platform: () => 0.4,
    'fold belt': (cell) =>
      Math.max(
        1.7 * orogens.stress[cell],
        smoothstep(0, 700, oldBelts.heightM[cell]) * bell(oldBelts.acrossKm[cell] / 480),
        faults.squeeze[cell] * bell(faults.acrossKm[cell] / 400),
      ),
    arc: (cell) => 2.6 * orogens.subduction[cell] * bell((orogens.acrossKm[cell] - 180) / 520),
    'flood basalt': (cell) =>
      Math.max(hotspots.swellM[cell] / 600, 25 * hotspots.volcanic[cell] * smoothstep(0, -200, inlandKm[cell])),
    sediment: (cell) =>
      Math.max(
        1.5 * orogens.foreland[cell],
        smoothstep(100, 500, margins.shelfKm[cell]) * smoothstep(450, 0, inlandKm[cell]),
        faults.rift[cell] * bell(faults.acrossKm[cell] / 250),
      ),
  };
}

export function mapProvinces(reference: SphereMesh, setting: Setting, history: History | undefined): Provinces {
  const inferred = inferredClaims(setting);
  const claims = ROCKS.map(({ name }) => setting.inlandKm.map((_, cell) => inferred[name](cell)));
  if (!history) return claims;
  const { crust, ageMyr } = history;
  const since =
    (times: Float32Array, lifeMyr: number) =>
    (parcel: number): number =>
      1.5 * smoothstep(lifeMyr, 0, ageMyr - times[parcel]);
  const recorded: Partial<Record<RockName, (parcel: number) => number>> = {
    'fold belt': since(crust.foldedMyr, 450),
    arc: since(crust.arcMyr, 130),
    'flood basalt': since(crust.floodedMyr, 500),
    sediment: (parcel) => smoothstep(500, 5000, crust.sedimentM[parcel]),
  };
  return ROCKS.map(({ name }, rock) => {
    const valueOf = recorded[name];
    return valueOf
      ? soften(reference, onCells(history, valueOf)).map((claim, cell) => Math.max(claim, claims[rock][cell]))
      : claims[rock];
  });
}

function strongest(claims: Provinces): Uint8Array {
  const rocks = new Uint8Array(claims[0].length);
  for (const rock of range(claims.length))
    for (let i = 0; i < rocks.length; i++) if (claims[rock][i] > claims[rocks[i]][i]) rocks[i] = rock;
  return rocks;
}

export function rocksAt(reference: SphereMesh, provinces: Provinces, xyz: Float32Array, noiseSeed: number): Uint8Array {
  const sites = Sites.locate(
    reference,
    new Noise(noiseSeed, 0).push(xyz, { name: 'outcrops', longestKm: 500, shortestKm: 100, gain: 0.65 }, 32),
  );
  return strongest(provinces.map((claims) => sites.read(claims)));
}

/** It is 0 at sea. */
export function erodibilityAt(
  reference: SphereMesh,
  provinces: Provinces,
  xyz: Float32Array,
  heightM: Float32Array,
): Float32Array {
  const land = indicesBetween(heightM, 0);
  const sites = Sites.locate(reference, pickPoints(xyz, land));
  const values = sites.read(Float32Array.from(strongest(provinces), (rock) => ROCKS[rock].erodibility));
  const erodibility = new Float32Array(heightM.length);
  for (let i = 0; i < land.length; i++) erodibility[land[i]] = values[i];
  return erodibility;
}

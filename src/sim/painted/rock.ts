// Each land cell's rate of uplift and its erodibility.
import { indicesBetween } from '../../core/arrays.ts';
import { clamp, mix, smoothstep, TAU } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import { blurAmong } from '../../mesh/blur.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { PaintedGround } from './ground.ts';
import type { Bake, PaintClass } from './legend.ts';

export interface PaintedRock {
  upliftMmYr: Float32Array;
  erodibility: Float32Array;
}

export const ROCK_PARAMS = ['upliftVariation', 'circumference', 'massifSize', 'provinceSize'] as const;

const RANK_BINS = 4096;
const RANKED_CELLS = 20_000;
/** A massif's foot and a province's edge are this wide, in rank. */
const FOOT = 0.09;
const SWELL_KM = 2600;
/** Ranges get foothills, where a brush leaves a wall. */
const FOOTHILLS_KM = 55;

/** The globe's km for each of the painted world's. */
export const enlargement = (circumferenceKm: number): number => (TAU * RADIUS_KM) / circumferenceKm;

/** Each of `values`' place among `everywhere`, from 0 to 1. So an island gets all of a massif, or none. */
function ranksAmong(everywhere: Float32Array, values: Float32Array): Float32Array {
  const binOf = (value: number): number => clamp((value / 12 + 0.5) * RANK_BINS, 0, RANK_BINS - 1) | 0;
  const below = new Float64Array(RANK_BINS + 1);
  for (let i = 0; i < everywhere.length; i++) below[binOf(everywhere[i]) + 1]++;
  for (let bin = 1; bin <= RANK_BINS; bin++) below[bin] += below[bin - 1];
  return values.map((value) => (below[binOf(value)] + below[binOf(value) + 1]) / (2 * everywhere.length));
}

function rockFactor(rank: number, factors: readonly number[]): number {
  const place = clamp(rank * factors.length - 0.5, 0, factors.length - 1);
  const edge = Math.min(0.5, FOOT * factors.length);
  return mix(factors[Math.floor(place)], factors[Math.ceil(place)], smoothstep(0.5 - edge, 0.5 + edge, place % 1));
}

export function layRock(
  {
    mesh,
    ground,
    legend,
    bake,
  }: { mesh: SphereMesh; ground: PaintedGround; legend: readonly PaintClass[]; bake: Bake },
  { upliftVariation, circumference, massifSize, provinceSize }: Record<(typeof ROCK_PARAMS)[number], number>,
  seed: number,
): PaintedRock {
  const times = enlargement(circumference);
  const noise = new Noise(seed, 0);
  const land = indicesBetween(ground.inlandKm, 0);
  const xyz = pickPoints(mesh.xyz, land);
  const spread = pickPoints(
    mesh.xyz,
    new Int32Array(RANKED_CELLS).map((_, i) => ((i + 0.5) * mesh.count) / RANKED_CELLS),
  );
  const fabric = (name: string, sizeKm: number): Float32Array => {
    const longestKm = clamp(sizeKm * times, 2 * mesh.spacingKm, TAU * RADIUS_KM);
    const spectrum = { name, longestKm, shortestKm: longestKm / 10, gain: 0.58 };
    return ranksAmong(noise.fractal(spread, spectrum), noise.fractal(xyz, spectrum));
  };
  const [massifs, provinces] = [fabric('massifs', massifSize), fabric('provinces', provinceSize)];
  const swell = noise.fractal(xyz, { name: 'swell', longestKm: SWELL_KM, shortestKm: SWELL_KM / 10, gain: 0.7 });

  const [upliftMmYr, erodibility] = [new Float32Array(mesh.count), new Float32Array(mesh.count)];
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    const row = legend[ground.cellClass[cell]];
    const { massif, coastalPlain } = row;
    let rate = row.upliftMmYr;
    if (massif) {
      const foot = Math.min(FOOT, massif.fraction, 1 - massif.fraction) + 1e-9;
      rate = mix(massif.floorMmYr, rate, smoothstep(-foot, foot, massifs[i] - 1 + massif.fraction));
    }
    if (coastalPlain)
      rate = mix(
        Math.min(rate, coastalPlain.floorMmYr),
        rate,
        smoothstep(0, coastalPlain.widthKm * times, ground.inlandKm[cell]),
      );
    upliftMmYr[cell] = rate * (1 + upliftVariation * clamp(0.75 * swell[i], -1.5, 1.5));
    erodibility[cell] = row.erodibility * mix(1, rockFactor(provinces[i], bake.rockFactors), row.lithologyMix);
  }
  return { upliftMmYr: blurAmong(mesh, land, FOOTHILLS_KM)(upliftMmYr), erodibility };
}

// Relief from layered noise alone: octaves, then a multiplier and an offset, a transformation, and an island's falloff.
import { createNoise3D } from 'simplex-noise';
import { clamp, cos, exp, mix, pow, RADIANS_PER_DEGREE, sin, smoothstep, TAU } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { RADIUS_KM } from '../../core/vector.ts';

export const OCTAVE_PARAMS = ['noiseScale', 'octaves', 'persistence', 'lacunarity'] as const;
export const SHAPING_PARAMS = [
  'heightMultiplier',
  'heightOffset',
  'transform',
  'degree',
  'growth',
  'steepness',
  'midpoint',
  'terraces',
  'crispness',
  'foldLevel',
  'waves',
  'island',
  'islandRadius',
  'shoreLevel',
] as const;
type Shaping = Record<(typeof SHAPING_PARAMS)[number], number>;

/** Brings the sum of the octaves to about 0 to 1. */
const SPREAD = 0.37;
/** Metres for each unit of the shaped noise. */
const [LAND_M, SEA_M] = [8000, 15_000];
const EXTREME_M = 12_000;

/** About 0 to 1. Octaves too fine for points `spacingKm` apart fade out, and the others keep their strength. */
export function layerOctaves(
  xyz: Float32Array,
  spacingKm: number,
  { noiseScale, octaves, persistence, lacunarity }: Record<(typeof OCTAVE_PARAMS)[number], number>,
  random: Random,
): Float32Array {
  const total = new Float32Array(xyz.length / 3);
  let power = 0;
  for (
    let octave = 0, waves = noiseScale, amplitude = 1;
    octave < octaves;
    octave++, waves *= lacunarity, amplitude /= persistence
  ) {
    const stream = random.fork(`octave ${octave}`);
    const noise = createNoise3D(() => stream.next());
    const frequency = waves / 4;
    const shift = stream.between(0, 100);
    const weight = amplitude * smoothstep(0.8, 1.6, RADIUS_KM / frequency / spacingKm);
    power += amplitude * amplitude;
    if (weight === 0) continue;
    for (let i = 0; i < total.length; i++)
      total[i] +=
        weight *
        noise(xyz[3 * i] * frequency + shift, xyz[3 * i + 1] * frequency + shift / 3, xyz[3 * i + 2] * frequency);
  }
  const gain = SPREAD / Math.sqrt(power);
  for (let i = 0; i < total.length; i++) total[i] = 0.5 + gain * total[i];
  return total;
}

/** In the order of the `transform` parameter's choices. */
const TRANSFORMS: ((x: number, shaping: Shaping) => number)[] = [
  (x) => x,
  (x, { degree }) => Math.sign(x) * pow(Math.abs(x), degree),
  (x, { growth }) => (exp(growth * clamp(x, -3, 3)) - 1) / (exp(growth) - 1),
  (x, { steepness, midpoint }) => 0.1 * x + 0.55 / (1 + exp(clamp(steepness * (midpoint - x), -40, 40))),
  (x, { terraces, crispness }) => {
    const level = x * Math.abs(x) * terraces;
    const riser = 0.5 - 0.47 * crispness;
    return (
      mix(level, Math.floor(level) + smoothstep(0.5 - riser, 0.5 + riser, level - Math.floor(level)), 0.94) / terraces
    );
  },
  (x, { foldLevel }) => 0.75 * pow(Math.max(0, 1 - 2.6 * Math.abs(x - foldLevel)), 3),
  (x, { waves }) => x * Math.abs(x) + 0.1 * sin(TAU * waves * x),
];

/** The height in metres of a level of the shaped noise. */
export function levelM(level: number, shoreLevel: number): number {
  const wantedM = (level - shoreLevel) * (level > shoreLevel ? LAND_M : SEA_M);
  return wantedM / Math.sqrt(1 + (wantedM * wantedM) / (EXTREME_M * EXTREME_M));
}

/** The island lies round 0° N, 0° E. */
export function shapeNoise(noise: Float32Array, xyz: Float32Array, shaping: Shaping): Float32Array {
  const { heightMultiplier, heightOffset, island, islandRadius, shoreLevel } = shaping;
  const transform = TRANSFORMS[shaping.transform];
  const [inner, outer] = [0.35, 1.5].map((share) => cos(Math.min(180, share * islandRadius) * RADIANS_PER_DEGREE));
  return noise.map((value, i) => {
    const level = transform(value * heightMultiplier + heightOffset, shaping);
    const drowned = Math.min(level, 0.15 * value - 0.3 + shoreLevel);
    return levelM(island ? mix(drowned, level + 0.12, smoothstep(outer, inner, xyz[3 * i])) : level, shoreLevel);
  });
}

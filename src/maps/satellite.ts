// The planet in its own colours.
import { anyAbove } from '../core/arrays.ts';
import { clamp, smoothstep } from '../core/math.ts';
import { Noise } from '../core/noise.ts';
import { type Cover, type CoverFields, coverOf } from './land-cover.ts';
import { applyRamp, blendColours, type Ramp } from './palettes.ts';
import type { Samples } from '../sim/surface/surface.ts';

const [SAND, RED_EARTH, GRAVEL, COLD_GROUND, ROCK] = [0xd9c197, 0xb99068, 0x957e63, 0x968d7b, 0x6f675f];
const [STRAW, GRASS, TUNDRA] = [0x9c8d5d, 0x627a3c, 0x74745a];
const [RAINFOREST, BROADLEAF, CONIFER, BARE_WOOD] = [0x234a22, 0x35572b, 0x29422c, 0x5b5639];
const [SNOW, ICE, FLOE] = [0xf1f4f8, 0xe6eef6, 0xdbe6ef];
const LAGOON = 0x49a9a8;
const LAGOON_M = 45;

const DEPTHS: Ramp = [
  [-6000, 0x0b2148],
  [-3500, 0x0f2b57],
  [-900, 0x133764],
  [-130, 0x184872],
  [-35, 0x1e5a7c],
  [0, 0x2c6f84],
];

function landColour(
  { yearC, plants, trees, growth, rock, snow, ice, patches }: Cover,
  i: number,
  hue: number,
  hard: number,
): number {
  const warmth = yearC[i];
  let bare = blendColours(SAND, RED_EARTH, smoothstep(-0.6, 2.2, hue + 2 * plants[i]));
  bare = blendColours(bare, GRAVEL, smoothstep(0.35, 1.5, hard + 0.13 * patches[i]));
  bare = blendColours(bare, COLD_GROUND, smoothstep(15, -3, warmth));
  const lush = clamp(growth[i] * (0.15 + 0.85 * plants[i] * plants[i]) + 0.04 * patches[i], 0, 1);
  const low = blendColours(blendColours(STRAW, GRASS, lush), TUNDRA, 0.85 * smoothstep(0, -9, warmth));
  let wood = blendColours(BROADLEAF, RAINFOREST, smoothstep(15, 24, warmth));
  wood = blendColours(wood, BARE_WOOD, smoothstep(0.7, 0, growth[i]) * (1 - 0.45 * trees[i]));
  wood = blendColours(wood, CONIFER, smoothstep(9, 0, warmth + patches[i]));
  const ground = blendColours(blendColours(blendColours(bare, low, plants[i]), wood, trees[i]), ROCK, 0.8 * rock[i]);
  return blendColours(blendColours(ground, SNOW, snow[i]), ICE, ice[i]);
}

export function satelliteColours(samples: Samples, fields: CoverFields, month?: number): Int32Array {
  const { elevationM, base, pixelKm } = samples;
  const cover = coverOf(samples, fields, month);
  const soil = { name: 'soil', longestKm: 2600, shortestKm: 100, gain: 0.62 };
  // Deep water shows no soil, so any values will do.
  const hue = anyAbove(elevationM, -LAGOON_M)
    ? new Noise(fields.surface.noiseSeed, pixelKm).fractal(base.xyz, soil)
    : elevationM;
  const colours = applyRamp(DEPTHS, elevationM);
  for (let i = 0; i < colours.length; i++) {
    if (elevationM[i] > 0) {
      const hard = 0.6 * base.hardness[i] + smoothstep(10, 220, base.ruggedM[i] * base.ruggedScale);
      colours[i] = landColour(cover, i, hue[i], hard);
      // Frozen rivers and lakes lie under the snow.
      samples.frozen[i] = Math.max(cover.ice[i], Math.min(1, 1.6 * cover.snow[i]) * 0.85);
    } else {
      const bright =
        smoothstep(-LAGOON_M, 0, elevationM[i]) * smoothstep(14, 25, cover.yearC[i]) * smoothstep(-2, 1.5, hue[i]);
      colours[i] = blendColours(blendColours(colours[i], LAGOON, 0.6 * bright), FLOE, cover.ice[i]);
      samples.frozen[i] = cover.ice[i];
    }
  }
  return colours;
}

export const COVER_CLASSES = [
  ['sea', 0x133764],
  ['sea ice', FLOE],
  ['desert', SAND],
  ['grass', 0x84854e],
  ['forest', BROADLEAF],
  ['tundra', TUNDRA],
  ['rock', ROCK],
  ['snow and ice', SNOW],
] as const;

/** What covers most of each point, as an index into `COVER_CLASSES`. */
export function coverClasses(samples: Samples, fields: CoverFields, month?: number): Float32Array {
  const { yearC, plants, trees, rock, snow, ice } = coverOf(samples, fields, month);
  return samples.elevationM.map((heightM, i) => {
    if (heightM <= 0) return ice[i] > 0.5 ? 1 : 0;
    if (ice[i] > 0.5 || snow[i] > 0.45) return 7;
    if (rock[i] > 0.5) return 6;
    if (trees[i] > 0.5) return 4;
    if (yearC[i] < -3) return 5;
    return plants[i] > 0.3 ? 3 : 2;
  });
}

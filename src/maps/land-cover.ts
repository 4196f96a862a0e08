// What covers each point: plants, bare rock, snow and ice. All of it varies smoothly with climate and relief.
import { anyAbove } from '../core/arrays.ts';
import { clamp, mix, smoothstep } from '../core/math.ts';
import { Noise } from '../core/noise.ts';
import { scratch } from '../core/scratch.ts';
import { during } from '../sim/climate/grid.ts';
import { LocalClimate } from '../sim/climate/local.ts';
import { LAPSE_C_PER_M, upliftWetting } from '../sim/climate/seasons.ts';
import type { Samples } from '../sim/surface/surface.ts';
import type { Fields } from '../world/fields.ts';

export const COVER_NEEDS = ['climate', 'seasons', 'surface'] as const;
export type CoverFields = Pick<Fields, (typeof COVER_NEEDS)[number]>;

/** Shares run from 0 to 1. */
export interface Cover {
  yearC: Float32Array;
  plants: Float32Array;
  trees: Float32Array;
  growth: Float32Array;
  rock: Float32Array;
  snow: Float32Array;
  /** Glaciers and ice sheets on land, and floes at sea. */
  ice: Float32Array;
  /** Noise with detail down to the pixel. */
  patches: Float32Array;
}

/**
 * Without a month, snow is what summer leaves, plants are near their greenest, and sea ice is what lasts most of the
 * year.
 */
export function coverOf(samples: Samples, { climate, seasons, surface }: CoverFields, month?: number): Cover {
  const { sites, elevationM, base, streams, pixelKm } = samples;
  const local = new LocalClimate(climate, sites.xyz, elevationM);
  const [yearC, summerC, moisture, ice, aroundM] = [
    seasons.yearC,
    seasons.summerC,
    seasons.moisture,
    seasons.iceLineM,
    climate.heightM,
  ].map((field) => local.read(field));
  const [snow, belowM] = month === undefined ? [ice.slice(), 350] : [local.read(seasons.snowLineM[month]), 0];
  const growth = month === undefined ? scratch(Float32Array, ice.length).fill(0.8) : local.read(seasons.growth[month]);
  const floes = local.read(during(seasons.seaIce, month));
  const noise = new Noise(surface.noiseSeed, pixelKm);
  const hasFloes = anyAbove(floes, 0.1);
  const crests = hasFloes ? noise.ridged(base.xyz, { name: 'leads', longestKm: 110, shortestKm: 1, gain: 0.7 }) : floes;
  // Open water shows neither.
  const patches =
    hasFloes || anyAbove(elevationM, 0)
      ? noise.fractal(base.xyz, { name: 'patches', longestKm: 700, shortestKm: 0.3, gain: 0.84 })
      : floes;
  const [plants, trees, rock] = Array.from({ length: 3 }, () => scratch(Float32Array, sites.count));
  for (let i = 0; i < sites.count; i++) {
    const heightM = elevationM[i];
    const patch = 0.5 * patches[i];
    if (heightM <= 0) {
      const frozen = month === undefined ? floes[i] * floes[i] : floes[i];
      const packed = frozen + (0.3 * patch - 0.5 * crests[i]) * frozen * (1 - frozen);
      ice[i] = smoothstep(0.25, 0.62, packed) * (mix(0.7, 0.96, frozen) + 0.04 * smoothstep(2, -1, crests[i]));
      snow[i] = 0;
      continue;
    }
    const steep = smoothstep(60, 420, base.ruggedM[i] * base.ruggedScale);
    // From -1 in the valleys to 1 on the ridges.
    const aboveM = heightM - base.heightM[i];
    const exposed = aboveM / (Math.abs(aboveM) + 0.5 * base.ruggedM[i] + 4);
    const liftM = heightM - aroundM[i];
    const warmestC = summerC[i] - LAPSE_C_PER_M * heightM + 0.7 * patch;
    yearC[i] -= LAPSE_C_PER_M * heightM;
    const wet =
      moisture[i] * upliftWetting(liftM) * Math.max(0.3, 1 + 0.17 * patch - 0.3 * exposed * (1 - steep)) +
      streams.watered[i] * clamp(0.42 + 0.2 * patch, 0.1, 0.7);
    plants[i] = smoothstep(0.1, 0.62, wet) * smoothstep(1.5, 8, warmestC);
    trees[i] = smoothstep(0.58, 1.32, wet + 0.13 * patch + 0.15 * steep) * smoothstep(8.5, 12.5, warmestC);
    rock[i] = steep * smoothstep(-0.5, 0.7, exposed + 0.25 * patch) * (1 - 0.9 * trees[i]) * (1 - 0.45 * plants[i]);
    // Glaciers run down their valleys, below the ice line.
    const marginM = heightM + 70 * patch;
    ice[i] = smoothstep(-70, 70, marginM - 260 * steep * exposed - ice[i]);
    snow[i] = smoothstep(-230, 330, marginM + belowM - snow[i]) * (1 - 0.5 * trees[i]);
  }
  return { yearC, plants, trees, growth, rock, snow, ice, patches };
}

// One day's clouds: thick where the month is rainy, drawn out along the wind, and curled by eddies.
import { clamp, mix, smoothstep } from '../core/math.ts';
import { Noise } from '../core/noise.ts';
import { AXES, displace } from '../core/points.ts';
import { during } from '../sim/climate/grid.ts';
import { LocalClimate } from '../sim/climate/local.ts';
import type { CoverFields } from './land-cover.ts';
import { blendColours } from './palettes.ts';
import type { Samples } from '../sim/surface/surface.ts';

const CLOUD = 0xfafbfd;
const SHADE = 0x0c1424;
const EDDIES = [
  [3400, 400],
  [1100, 135],
  [380, 30],
];
/** Clouds are this many times longer from west to east. */
const STRETCH = 1.7;

/** Gives each pixel's cover. */
export function drawClouds(
  colours: Int32Array,
  samples: Samples,
  fields: CoverFields,
  month: number | undefined,
): Float32Array {
  const { sites, elevationM, pixelKm } = samples;
  const rainMm = new LocalClimate(fields.climate, sites.xyz, elevationM).read(during(fields.climate.rainMm, month));
  const noise = new Noise(fields.surface.noiseSeed + (month ?? -1) + 1, pixelKm);
  const curled = EDDIES.reduce((xyz, [longestKm, km]) => {
    const pushes = AXES.map((axis) => noise.fractal(xyz, { name: `eddy ${axis} ${km}`, longestKm }));
    return displace(xyz, pushes, km);
  }, sites.xyz);
  const stretched = curled.map((value, i) => (i % 3 === 2 ? value : value / STRETCH));
  const fronts = noise.fractal(stretched, { name: 'fronts', longestKm: 2100, shortestKm: 130, gain: 0.62 });
  const puffs = noise.fractal(sites.xyz, { name: 'puffs', longestKm: 150, shortestKm: 0.5, gain: 0.68 });
  return rainMm.map((mm, i) => {
    const convective = mix(0.42, 0.22, smoothstep(0.3, 0.6, Math.abs(sites.xyz[3 * i + 2])));
    const density = fronts[i] + convective * puffs[i] + mix(-2.9, 0.5, mm / (mm + 38));
    const cover = 0.94 * smoothstep(-1, 2.1, density);
    colours[i] = blendColours(
      blendColours(colours[i], SHADE, 0.22 * clamp(4 * cover, 0, 1)),
      CLOUD,
      cover * (1.6 - 0.6 * cover),
    );
    return cover;
  });
}

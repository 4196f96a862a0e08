// Rivers and lakes, drawn over a layer.
import { clamp, smoothstep } from '../core/math.ts';
import { channelKm } from '../sim/surface/network.ts';
import type { Samples } from '../sim/surface/surface.ts';
import { kindOfLake } from '../sim/water/kinds.ts';
import type { Lake } from '../sim/water/lakes.ts';
import { blendColours } from './palettes.ts';

export type WaterColours = Record<'river' | 'deep' | ReturnType<typeof kindOfLake>, number>;

export const MAP_WATER: WaterColours = {
  river: 0x2f74b5,
  lake: 0x66a9cc,
  deep: 0x4690bb,
  'salt lake': 0x74c0c4,
  'salt pan': 0xe9e2d0,
};

/** For layers whose own colours include blues. */
export const INKED_WATER: WaterColours = {
  river: 0x101a2e,
  lake: 0x1c2b42,
  deep: 0x1c2b42,
  'salt lake': 0x24404f,
  'salt pan': 0xe9e2d0,
};

export const NATURAL_WATER: WaterColours = {
  river: 0x35688c,
  lake: 0x1f526e,
  deep: 0x153a5e,
  'salt lake': 0x3d8a8c,
  'salt pan': 0xe6dfcf,
};

const LAKE_ICE = 0xdfe8f0;

/** Raises each pixel's share of open water in `wet`. */
export function drawWater(
  colours: Int32Array,
  wet: Float32Array,
  { elevationM, streams, lakes: { index, wetness }, frozen, pixelKm }: Samples,
  lakes: Lake[],
  palette: WaterColours,
  width: number,
): void {
  for (let i = width; i < colours.length - width; i++) {
    if (elevationM[i] <= 0) continue;
    let stream = streams.cover[i] * (1 - frozen[i]);
    if (wetness[i] > -1) {
      const perPixel = Math.abs(wetness[i + 1] - wetness[i - 1]) + Math.abs(wetness[i + width] - wetness[i - width]);
      const share = clamp(0.5 + wetness[i] / (0.45 * perPixel + 1e-6), 0, 1);
      const kind = kindOfLake(lakes[index[i]]);
      const isDry = kind === 'salt pan';
      const open = blendColours(palette[kind], palette.deep, isDry ? 0 : 0.7 * smoothstep(0, 1, wetness[i]));
      colours[i] = blendColours(colours[i], blendColours(open, LAKE_ICE, frozen[i]), share);
      if (!isDry) wet[i] = Math.max(wet[i], share * (1 - frozen[i]));
      stream *= 1 - share;
    }
    if (stream === 0) continue;
    // A river that is many pixels wide is open water, with its line as its banks.
    const open = smoothstep(2, 5, channelKm(streams.dischargeM3s[i]) / pixelKm) * smoothstep(0.8, 1, stream);
    colours[i] = blendColours(
      colours[i],
      blendColours(palette.river, palette.lake, open),
      Math.max(open, 0.92 * stream),
    );
  }
}

// A layer's values on one block of a map. Toward the poles an equirectangular map's pixels are slivers, so the surface
// is read only about once for each pixel's height of ground.
import { clamp, cos, RADIANS_PER_DEGREE } from '../core/math.ts';
import { scratch } from '../core/scratch.ts';
import type { Layer } from '../maps/layer.ts';
import { sampleSurface } from '../sim/surface/surface.ts';
import type { Fields } from '../world/fields.ts';
import type { Block } from './blocks.ts';
import { type MapGrid, rasterOf } from './map-grid.ts';

const WIDEST_STRIDE = 8;

function strideOf({ sheet, top, step }: MapGrid, block: Block): number {
  const [northDeg, southDeg] = [top - block.top * step, top - (block.top + block.height) * step];
  const ring = cos(clamp(0, southDeg, northDeg) * RADIANS_PER_DEGREE);
  return sheet ? 1 : Math.min(WIDEST_STRIDE, Math.floor(1.04 / ring));
}

/** Gives nothing for a block that is all off the map. */
export function mapValues(
  fields: Fields,
  layer: Layer,
  grid: MapGrid,
  block: Block,
): { values: Float32Array; shown?: Uint8Array } | undefined {
  const stride = strideOf(grid, block);
  const width = Math.ceil((block.width - 1) / stride) + 1;
  const raster = rasterOf(grid, { ...block, width }, stride);
  if (!raster) return undefined;
  const samples = sampleSurface(fields, raster.xyz, raster.pixelKm);
  const read = layer.read(samples, fields);
  if (stride === 1) return { values: read, shown: raster.shown };
  const { elevationM } = samples;
  const isHeight = 'unit' in layer.scale && layer.scale.unit === 'm';
  const values = scratch(Float32Array, block.width * block.height);
  for (let row = 0, at = 0; row < block.height; row++) {
    for (let x = 0; x < block.width; x++, at++) {
      const west = row * width + Math.floor(x / stride);
      const share = (x % stride) / stride;
      // Nothing is mixed across the coast, so that all layers agree on where it is.
      const mixes = isHeight && share > 0 && elevationM[west] > 0 === elevationM[west + 1] > 0;
      values[at] = mixes ? read[west] + (read[west + 1] - read[west]) * share : read[west + Math.round(share)];
    }
  }
  return { values };
}

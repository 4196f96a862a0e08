// Where on the planet each pixel of an exported map lies.
import { range } from '../core/arrays.ts';
import { InputError } from '../core/input-error.ts';
import { mix, RADIANS_PER_DEGREE } from '../core/math.ts';
import { type LonLat, RADIUS_KM } from '../core/vector.ts';
import type { ProjectionId } from '../maps/projection-names.ts';
import { PROJECTIONS, type Sheet } from '../maps/projections.ts';
import { KM_PER_DEGREE, pointsOf, type Raster, type Region } from '../maps/window.ts';
import type { Block } from './blocks.ts';
import { invertBlock } from './invert.ts';

const NARROWEST_MAP = 16;
export const WIDEST_MAP = 65_536;
const SMALLEST_REGION_DEG = 0.01;

export interface MapFrame {
  width: number;
  projection: ProjectionId;
  /** Without it the map shows the whole planet, or all that the projection can. */
  region?: Region;
}

export interface MapGrid {
  width: number;
  height: number;
  centre: LonLat;
  /** The top left corner and a pixel's side: in degrees on an equirectangular map, and otherwise on its sheet. */
  left: number;
  top: number;
  step: number;
  pixelKm: number;
  /** An equirectangular map needs none. */
  sheet?: Sheet;
}

export const WHOLE_PLANET: Region = { westDeg: -180, southDeg: -90, eastDeg: 180, northDeg: 90 };

/** An east edge that is less than the west one lies beyond 180°. */
export function checkedRegion({ westDeg, southDeg, eastDeg, northDeg }: Region): Region {
  if (!(Math.abs(westDeg) <= 360 && Math.abs(eastDeg) <= 360 && eastDeg - westDeg <= 360))
    throw new InputError(
      `the region's longitudes must be within ±360° and one turn, but are ${westDeg} and ${eastDeg}`,
    );
  if (!(southDeg >= -90 && northDeg <= 90 && northDeg - southDeg >= SMALLEST_REGION_DEG))
    throw new InputError(
      `the region's latitudes must rise from south to north within ±90°, but are ${southDeg} and ${northDeg}`,
    );
  const spanDeg = eastDeg >= westDeg ? eastDeg - westDeg : 360 - ((westDeg - eastDeg) % 360);
  if (spanDeg < SMALLEST_REGION_DEG) throw new InputError(`the region must be ${SMALLEST_REGION_DEG}° wide at least`);
  const west = westDeg - 360 * Math.floor((westDeg + 180) / 360);
  return { westDeg: west, southDeg, eastDeg: west + spanDeg, northDeg };
}

/** The least and greatest x, then y, of what the sheet shows of a region. */
function extentOn(sheet: Sheet, { westDeg, southDeg, eastDeg, northDeg }: Region): number[] {
  const shares = range(33).map((step) => step / 32);
  const points = shares
    .flatMap((across) => shares.map((up) => sheet.project(mix(westDeg, eastDeg, across), mix(southDeg, northDeg, up))))
    .filter(([, , inside]) => inside >= -1e-9);
  return [0, 1].flatMap((axis) => [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis]))));
}

export function mapGrid({ width, projection, region: asked }: MapFrame): MapGrid {
  if (!(width >= NARROWEST_MAP && width <= WIDEST_MAP && width % 2 === 0))
    throw new InputError(`the width must be an even number from ${NARROWEST_MAP} to ${WIDEST_MAP}, but is ${width}`);
  const region = checkedRegion(asked ?? WHOLE_PLANET);
  const centre: LonLat = [(region.westDeg + region.eastDeg) / 2, (region.southDeg + region.northDeg) / 2];
  const sheet = projection === 'equirectangular' ? undefined : PROJECTIONS[projection](centre);
  const [left, right, bottom, top] = !sheet
    ? [region.westDeg, region.eastDeg, region.southDeg, region.northDeg]
    : asked
      ? extentOn(sheet, region)
      : [-sheet.halfWidth, sheet.halfWidth, -sheet.halfHeight, sheet.halfHeight];
  if (!(right > left && top > bottom)) throw new InputError(`the ${projection} projection does not show that region`);
  const step = (right - left) / width;
  const height = Math.max(1, Math.round((top - bottom) / step));
  if (height > WIDEST_MAP) throw new InputError(`the map would be ${height} pixels tall; the limit is ${WIDEST_MAP}`);
  if (!sheet) return { width, height, centre, left, top, step, pixelKm: step * KM_PER_DEGREE };
  const [from, to] = [0, 1].map((stepDeg) => sheet.project(centre[0], 0.98 * centre[1] + stepDeg / 10));
  const stretch = asked ? Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]) : RADIANS_PER_DEGREE / 10;
  return {
    width,
    height,
    centre,
    left,
    top,
    step,
    sheet,
    pixelKm: (step * RADIUS_KM * RADIANS_PER_DEGREE) / 10 / Math.max(stretch, 5e-4),
  };
}

/**
 * A block's points, or nothing if it is all off the map. Points off the map repeat one that is `shown`.
 * On an equirectangular map, they may be `stride` columns apart.
 */
export function rasterOf(grid: MapGrid, block: Block, stride = 1): (Raster & { shown?: Uint8Array }) | undefined {
  const { sheet, step, pixelKm } = grid;
  const { width, height } = block;
  if (!sheet) {
    const [westDeg, northDeg] = [grid.left + (block.left + 0.5) * step, grid.top - (block.top + 0.5) * step];
    return {
      width,
      height,
      pixelKm,
      isLonLat: true,
      xyz: pointsOf({ westDeg, northDeg, lonStepDeg: stride * step, latStepDeg: step, width, height }),
    };
  }
  const { xyz, shown } = invertBlock(grid, sheet, block);
  let last = shown.indexOf(1);
  if (last < 0) return undefined;
  for (let i = 0; i < shown.length; i++) {
    if (shown[i]) last = i;
    else xyz.copyWithin(3 * i, 3 * last, 3 * last + 3);
  }
  return { width, height, pixelKm, xyz, shown };
}

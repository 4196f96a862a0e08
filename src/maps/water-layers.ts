import { hashToUnit } from '../core/hash.ts';
import type { Sites } from '../mesh/sites.ts';
import { NONE } from '../sim/water/drainage.ts';
import type { Fields } from '../world/fields.ts';
import { COVER_NEEDS, coverOf } from './land-cover.ts';
import { type Classes, type Layer, layer } from './layer.ts';
import { applyRamp, blendColours, type Ramp } from './palettes.ts';
import { COVER_CLASSES, coverClasses, satelliteColours } from './satellite.ts';
import type { Samples } from '../sim/surface/surface.ts';
import { MAP_WATER, NATURAL_WATER } from './water.ts';

const COVER = { classes: COVER_CLASSES };

export const SATELLITE = layer({
  id: 'satellite',
  label: 'Satellite',
  group: 'Views',
  help: 'Plants, rock, snow and ice in their own colours.',
  scale: COVER,
  monthScale: COVER,
  shading: 0.72,
  natural: true,
  cloudy: true,
  colourOnly: true,
  water: NATURAL_WATER,
  needs: COVER_NEEDS,
  read: coverClasses,
  colours: satelliteColours,
});

const FLOW: Ramp = [
  [0, 0x343a46],
  [1, 0x2f5f8f],
  [30, 0x3486c0],
  [300, 0x3fb3d8],
  [3000, 0x7fe0d8],
  [30_000, 0xf3f0a8],
  [200_000, 0xffffff],
];
const BASIN_TINTS = [0xd98c6a, 0xe3c46f, 0x9dbf73, 0x74b089, 0xc9736f, 0xb48fc4, 0xd68fae, 0xc2a67f];
const SMALL_BASIN = 0x8b8f8a;
export const OPEN_SEA = 0x121d30;
const FROZEN = {
  classes: [
    ['sea', 0x27436a],
    ['land', 0x7d8471],
    ['sea ice', 0x9fc4e0],
    ['snow', 0xffffff],
    ['glacier', 0x8fe3ee],
  ],
} as const;

/** For each site, the value of the basin that holds most of its triangle. */
export function byBasin(sites: Sites, terminal: Int32Array, value: (end: number) => number): Float32Array {
  return Float32Array.from(sites.commonest(terminal, NONE), (end) => (end === NONE ? 0 : value(end)));
}

export function basinColours(sites: Sites, terminal: Int32Array, basinKm2: Float32Array): Int32Array {
  const colours = byBasin(sites, terminal, (end) => {
    const tint = blendColours(BASIN_TINTS[(8 * hashToUnit(end)) | 0], 0xffffff, 0.3 * hashToUnit(end + 1));
    return blendColours(SMALL_BASIN, tint, basinKm2[end] / (basinKm2[end] + 60_000));
  });
  return Int32Array.from(colours, (colour) => colour || SMALL_BASIN);
}

export const BASINS_LEGEND: Classes = {
  classes: [
    ['small basins', SMALL_BASIN],
    ['a large one', BASIN_TINTS[0]],
    ['another', BASIN_TINTS[2]],
  ],
};

function flowsM3s({ streams, lakes, elevationM }: Samples, { channels }: Pick<Fields, 'channels'>): Float32Array {
  return streams.dischargeM3s.map((flow, i) =>
    elevationM[i] <= 0 ? 0 : lakes.wetness[i] > 0 ? channels.lakes[lakes.index[i]].inflowM3s : flow,
  );
}

export const WATER_LAYERS: readonly Layer[] = [
  layer({
    id: 'discharge',
    label: 'Discharge',
    group: 'Water',
    help: "The year's mean flow of each river, and into each lake.",
    scale: { unit: 'm³/s', ramp: FLOW, range: [0, 16 * 0xffff] },
    shading: 0.3,
    landOnly: OPEN_SEA,
    needs: ['channels'],
    read: flowsM3s,
    colours: (samples, fields) =>
      applyRamp(FLOW, flowsM3s(samples, fields)).map((colour, i) =>
        blendColours(FLOW[0][1], colour, samples.lakes.wetness[i] > 0 ? 1 : Math.sqrt(samples.streams.cover[i])),
      ),
  }),
  layer({
    id: 'watersheds',
    label: 'Watersheds',
    group: 'Water',
    help: 'The land that drains to one mouth or closed lake has one colour. Larger basins are stronger.',
    scale: {
      unit: 'thousand km²',
      ramp: [
        [0, SMALL_BASIN],
        [100, 0xb3a77d],
        [1000, 0xe3c46f],
      ],
      range: [0, 0xffff],
    },
    legend: BASINS_LEGEND,
    shading: 0.55,
    landOnly: OPEN_SEA,
    water: MAP_WATER,
    needs: ['channels'],
    read: ({ sites, elevationM }, { channels: { terminal, basinKm2 } }) =>
      byBasin(sites, terminal, (end) => Math.min(0xffff, basinKm2[end] / 1000)).map((size, i) =>
        elevationM[i] > 0 ? size : 0,
      ),
    colours: ({ sites }, { channels }) => basinColours(sites, channels.terminal, channels.basinKm2),
  }),
  layer({
    id: 'ice',
    label: 'Snow and ice',
    group: 'Water',
    help: 'Ice sheets, glaciers, lying snow and frozen sea.',
    scale: FROZEN,
    monthScale: FROZEN,
    shading: 0.5,
    needs: COVER_NEEDS,
    read: (samples, fields, month) => {
      const { ice, snow } = coverOf(samples, fields, month);
      return samples.elevationM.map((heightM, i) =>
        heightM <= 0 ? (ice[i] > 0.5 ? 2 : 0) : ice[i] > 0.5 ? 4 : snow[i] > 0.45 ? 3 : 1,
      );
    },
  }),
];

// What a painting said, and what the solve made of it.
import { slopeDeg } from '../sim/painted/angles.ts';
import { readLabels } from '../sim/painted/label-map.ts';
import type { Fields } from '../world/fields.ts';
import { type Classes, type Layer, layer } from './layer.ts';
import { blendColours, HEAT, type Ramp } from './palettes.ts';
import type { Samples } from '../sim/surface/surface.ts';
import { basinColours, BASINS_LEGEND, byBasin, OPEN_SEA } from './water-layers.ts';
import { MAP_WATER } from './water.ts';

const PAINTED = { group: 'Painted map', landOnly: OPEN_SEA } as const;
const CLASS_NEEDS = ['classMap', 'palette', 'ground'] as const;
const USERS_OWN: Classes = { classes: [] };
const DIMMED = 0x14181f;

const heat = (...values: number[]): Ramp => HEAT.map(([, colour], i) => [values[i], colour]);

/** The painting's own class, but where the coast has moved, that of a cell on this side of it. */
function readClasses(
  { base, sites, elevationM }: Samples,
  { classMap, palette, ground }: Pick<Fields, (typeof CLASS_NEEDS)[number]>,
): Float32Array {
  const labels = readLabels(classMap, base.xyz);
  for (let i = 0; i < labels.length; i++)
    for (let corner = 0; corner < 3 && palette.classes[labels[i]].isSea === elevationM[i] > 0; corner++)
      labels[i] = ground.cellClass[sites.corners[3 * i + corner]];
  return labels;
}

/** Interpolates among the land cells alone, so that values do not fade toward the coast. */
function readLand(
  { sites: { count, corners, weights }, elevationM }: Samples,
  { inlandKm }: Fields['ground'],
  field: Float32Array,
): Float32Array {
  const values = new Float32Array(count);
  for (let i = 0; i < count; i++) {
    let weight = 1e-9;
    for (let at = 3 * i; at < 3 * i + 3 && elevationM[i] > 0; at++) {
      if (inlandKm[corners[at]] <= 0) continue;
      weight += weights[at];
      values[i] += weights[at] * field[corners[at]];
    }
    values[i] /= weight;
  }
  return values;
}

const DRAINED: Ramp = [
  [0, 0x2b2f36],
  [10, 0x30465c],
  [100, 0x2f78b0],
  [1000, 0x5fd0e0],
  [10_000, 0xffffff],
];

export const PAINTED_LAYERS: readonly Layer[] = [
  layer({
    id: 'class',
    label: 'Class map',
    group: 'Painted map',
    help: 'The painting, with its coast roughened.',
    scale: USERS_OWN,
    classesOf: ({ palette }) => ({ classes: palette.classes.map(({ name, colour }) => [name, colour]) }),
    shading: 0.45,
    needs: CLASS_NEEDS,
    read: readClasses,
  }),
  layer({
    id: 'uplift',
    label: 'Uplift rate',
    ...PAINTED,
    help: 'The painted rate, with its massifs, coastal plains and swell.',
    scale: { unit: 'mm/yr', ramp: heat(0, 0.02, 0.06, 0.15, 0.4), range: [0, 65.535] },
    shading: 0.2,
    needs: ['ground', 'rock'],
    read: (samples, { ground, rock }) => readLand(samples, ground, rock.upliftMmYr),
  }),
  layer({
    id: 'erodibility',
    label: 'Erodibility',
    ...PAINTED,
    help: "The class's own, times that of the rock province.",
    scale: {
      unit: '×',
      ramp: [
        [0.25, 0x4b3a78],
        [0.6, 0x8f84b8],
        [1, 0xe9e4da],
        [1.6, 0xe3a857],
        [3, 0xa8502a],
      ],
      range: [0, 131.07],
    },
    shading: 0.2,
    needs: ['ground', 'rock'],
    read: (samples, { ground, rock }) => readLand(samples, ground, rock.erodibility),
  }),
  layer({
    id: 'drainage',
    label: 'Drainage',
    ...PAINTED,
    help: 'The area of the globe that drains through each place, whatever the rain.',
    scale: { unit: 'thousand km²', ramp: DRAINED, range: [0, 0xffff] },
    shading: 0.35,
    water: MAP_WATER,
    needs: ['ground', 'solved'],
    read: (samples, { ground, solved }) => readLand(samples, ground, solved.catchmentKm2).map((km2) => km2 / 1000),
  }),
  layer({
    id: 'slope',
    label: 'Slope',
    ...PAINTED,
    help: 'Along the streams of the painted world, before Peak height scales it.',
    scale: { unit: '°', ramp: heat(0, 0.1, 0.3, 1, 3), range: [0, 131.07] },
    shading: 0,
    needs: ['ground', 'solved'],
    read: (samples, { ground, solved }) => readLand(samples, ground, solved.slope).map(slopeDeg),
  }),
  layer({
    id: 'basins',
    label: 'Drainage basins',
    ...PAINTED,
    help: 'The land that the solve drains to one mouth has one colour.',
    scale: { unit: 'thousand km²', ramp: DRAINED, range: [0, 0xffff] },
    legend: BASINS_LEGEND,
    shading: 0.55,
    water: MAP_WATER,
    needs: ['solved'],
    read: ({ sites, elevationM }, { solved }) =>
      byBasin(sites, solved.terminal, (end) => solved.catchmentKm2[end] / 1000).map((size, i) =>
        elevationM[i] > 0 ? size : 0,
      ),
    colours: ({ sites }, { solved }) => basinColours(sites, solved.terminal, solved.catchmentKm2),
  }),
  layer({
    id: 'overlay',
    label: 'Overlay',
    group: 'Painted map',
    help: 'The marks of the overlay sheet, on the dimmed painting.',
    scale: USERS_OWN,
    classesOf: ({ marks }) => ({
      classes: [['blank', DIMMED], ...marks.map(({ name, colour, note }) => [name, colour, note] as const)],
    }),
    shading: 0.3,
    draped: true,
    needs: [...CLASS_NEEDS, 'sheet', 'marks'],
    read: ({ base }, { sheet }) => readLabels(sheet, base.xyz),
    colours: (samples, fields) =>
      Int32Array.from(readClasses(samples, fields), (label) =>
        blendColours(fields.palette.classes[label].colour, DIMMED, 0.68),
      ),
  }),
];

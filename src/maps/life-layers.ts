import { hashToUnit } from '../core/hash.ts';
import type { Atlas } from '../sim/atlas/atlas.ts';
import {
  BIOME_IDS,
  type BiomeId,
  faunaAt,
  floraAt,
  fungaAt,
  habitabilityAt,
  type Habitat,
} from '../sim/life/biomes.ts';
import { biomesOf, HABITAT_NEEDS, habitatOf } from '../sim/life/habitats.ts';
import { type Classes, type Layer, layer } from './layer.ts';
import { blendColours, type Ramp } from './palettes.ts';
import { MAP_WATER } from './water.ts';

export const BIOME_COLOURS: Record<BiomeId, number> = {
  sea: 0x2b4f7c,
  lake: 0x66a9cc,
  ice: 0xeef3f7,
  tundra: 0xb5b8a4,
  taiga: 0x5b8068,
  forest: 0x5e9450,
  grassland: 0xb9c274,
  shrubland: 0xc9b277,
  desert: 0xe8d39c,
  savanna: 0xcdc05e,
  rainforest: 0x2f7a48,
  wetland: 0x62a394,
  beach: 0xf7ecc4,
  hills: 0xa39a68,
  mountains: 0x8b7868,
};
const REALM_TINTS = [0xc9675a, 0xdba64a, 0x7fa653, 0x4f9e93, 0x6a8cc7, 0x9a72b8, 0xcf7fa0, 0xb98a5c];
const WILDS = 0xa9a99c;
const GROUP = { group: 'Life and peoples', shading: 0.5, water: MAP_WATER } as const;

function density(
  id: string,
  label: string,
  help: string,
  colours: number[],
  valueAt: (habitat: Habitat, i: number) => number,
): Layer {
  const ramp: Ramp = colours.map((colour, i) => [i / (colours.length - 1), colour]);
  return layer({
    id,
    label,
    help,
    ...GROUP,
    scale: { unit: '', ramp, range: [0, 1] },
    landOnly: BIOME_COLOURS.sea,
    needs: HABITAT_NEEDS,
    read: (samples, fields) => {
      const habitat = habitatOf(samples, fields);
      return samples.elevationM.map((heightM, i) => (heightM > 0 ? valueAt(habitat, i) : 0));
    },
  });
}

const realmColour = (index: number): number =>
  blendColours(REALM_TINTS[index % REALM_TINTS.length], 0xffffff, 0.3 * hashToUnit(index));

/** Its classes are the planet's own areas. They are too many for a data file. */
function areas(
  id: string,
  label: string,
  help: string,
  field: 'realmOf' | 'ecoregionOf',
  colourOf: (atlas: Atlas, index: number) => number,
  legend: Classes,
): Layer {
  return layer({
    id,
    label,
    help,
    ...GROUP,
    legend,
    scale: legend,
    classesOf: ({ atlas }) => ({
      classes: [['none', WILDS], ...atlas.features.map(({ name }, index) => [name, colourOf(atlas, index)] as const)],
    }),
    colourOnly: true,
    landOnly: BIOME_COLOURS.sea,
    needs: ['atlas'],
    read: ({ sites, elevationM }, { atlas }) =>
      Float32Array.from(sites.commonest(atlas[field]), (index, i) => (elevationM[i] > 0 ? index + 1 : 0)),
    colours: ({ sites }, { atlas }) =>
      sites.commonest(atlas[field]).map((index) => (index < 0 ? WILDS : colourOf(atlas, index))),
  });
}

const ECOREGION_TINTS = {
  range: BIOME_COLOURS.mountains,
  forest: BIOME_COLOURS.forest,
  desert: BIOME_COLOURS.desert,
  region: BIOME_COLOURS.grassland,
};

function ecoregionColour({ features }: Atlas, index: number): number {
  const tint = ECOREGION_TINTS[features[index].kind as keyof typeof ECOREGION_TINTS];
  return blendColours(tint, REALM_TINTS[index % REALM_TINTS.length], 0.4 * hashToUnit(index));
}

export const LIFE_LAYERS: readonly Layer[] = [
  layer({
    id: 'biomes',
    label: 'Biomes',
    ...GROUP,
    help: 'From climate, height and water.',
    scale: { classes: BIOME_IDS.map((id) => [id, BIOME_COLOURS[id]]) },
    needs: HABITAT_NEEDS,
    read: (samples, fields) => biomesOf(samples, habitatOf(samples, fields)),
  }),
  areas(
    'ecoregions',
    'Ecoregions',
    'Each named stretch of one biome has its own shade.',
    'ecoregionOf',
    ecoregionColour,
    { classes: Object.entries(ECOREGION_TINTS) },
  ),
  density(
    'flora',
    'Flora',
    'How much grows, from none to a rainforest.',
    [0xe6dcc0, 0xb9c274, 0x5e9450, 0x14502e],
    floraAt,
  ),
  density('fauna', 'Fauna', 'How many animals the land feeds.', [0xe6dcc0, 0xe8b964, 0xc9703a, 0x7a2a22], faunaAt),
  density(
    'funga',
    'Funga',
    'How well fungi do: they want damp and litter.',
    [0xe6dcc0, 0xc4a9c0, 0x8f6aa8, 0x45276b],
    fungaAt,
  ),
  density(
    'habitability',
    'Habitability',
    'How well farmers could live, by water, food, warmth and height.',
    [0x4a4650, 0xa0745a, 0xe0b850, 0xb5e878],
    habitabilityAt,
  ),
  areas('political', 'Realms', 'Each realm has its own colour.', 'realmOf', (_, index) => realmColour(index), {
    classes: [
      ['a realm', REALM_TINTS[0]],
      ['another', REALM_TINTS[3]],
      ['the wilds', WILDS],
    ],
  }),
];

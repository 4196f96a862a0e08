// The kinds of plant, animal and fungus at a place. Each kind has a range of its own, which is smooth noise, so
// neighbouring places share most of theirs.
import { Noise } from '../../core/noise.ts';
import { BIOME_IDS, type BiomeId, faunaAt, floraAt, fungaAt, type Habitat, zoneAt } from './biomes.ts';

export interface Biota {
  plants: string[];
  grazers: string[];
  hunters: string[];
  fungi: string[];
}

type Kinds = [plants: string, grazers: string, hunters: string, fungi: string];

const KINDS: Record<BiomeId | 'reef', Kinds> = {
  sea: ['diatoms, kelp, red algae', 'krill, herring, squid, baleen whales', 'cod, sharks, seals, orcas', ''],
  reef: [
    'seagrass, sargassum, coralline algae',
    'parrotfish, sea turtles, sardines, dugongs',
    'tuna, sharks, barracuda, dolphins',
    '',
  ],
  lake: ['reeds, pondweed, water lilies', 'carp, ducks, swans, mussels', 'pike, herons, otters', 'water moulds'],
  ice: ['snow algae', '', '', ''],
  tundra: [
    'dwarf willow, cotton grass, saxifrage, moss, crowberry',
    'reindeer, musk oxen, lemmings, ptarmigan, hares',
    'arctic foxes, snowy owls, wolves',
    'reindeer lichen, map lichen, puffballs',
  ],
  taiga: [
    'spruce, pine, larch, fir, birch, bilberry',
    'elk, reindeer, beavers, grouse, red squirrels',
    'wolves, lynx, brown bears, wolverines',
    'fly agarics, boletes, beard lichen, tinder brackets',
  ],
  forest: [
    'oak, beech, maple, lime, chestnut, hazel, ferns',
    'red deer, wild boar, bison, squirrels, wood pigeons',
    'wolves, foxes, bears, hawks, badgers',
    'chanterelles, morels, truffles, honey fungus, death caps',
  ],
  grassland: [
    'feather grass, fescue, wormwood, tulips, wild rye',
    'wild horses, bison, antelope, marmots, bustards',
    'wolves, eagles, polecats, falcons',
    'field mushrooms, puffballs, fairy rings',
  ],
  shrubland: [
    'thorn scrub, olive, juniper, sage, aloes',
    'wild goats, gazelles, rabbits, tortoises, partridges',
    'jackals, caracals, vipers, kestrels',
    'earthstars, crust lichen, milk caps',
  ],
  desert: [
    'saltbush, cacti, tamarisk, wire grass',
    'camels, jerboas, oryx, sandgrouse',
    'sand foxes, scorpions, horned vipers',
    'desert truffles, crust lichen',
  ],
  savanna: [
    'acacia, baobab, elephant grass, fan palms, figs',
    'zebras, antelope, elephants, giraffes, ostriches',
    'lions, hyenas, cheetahs, wild dogs',
    'termite mushrooms, stinkhorns, ink caps',
  ],
  rainforest: [
    'mahogany, strangler figs, palms, lianas, orchids, tree ferns',
    'monkeys, tapirs, parrots, sloths, fruit bats',
    'jaguars, pythons, harpy eagles, tree frogs',
    'cup fungi, glowing bonnets, veiled stinkhorns, insect fungi, shelf brackets',
  ],
  wetland: [
    'reeds, sedges, rushes, willows',
    'geese, water voles, marsh deer, crayfish',
    'herons, otters, harriers, water snakes',
    'bog beacons, waxcaps',
  ],
  beach: ['dune grass, sea holly, glasswort', 'crabs, clams, sandhoppers', 'gulls, terns, plovers', 'dune cups'],
  hills: ['heather, broom', 'wild sheep, hares', 'buzzards', 'waxcaps'],
  mountains: [
    'cushion plants, gentians, dwarf pine',
    'ibex, marmots, pikas',
    'golden eagles, mountain cats',
    'rock tripe',
  ],
};

/** Below this density of animals there is too little prey for hunters. */
const LEAST_PREY = 0.12;
const RANGE_KM = 5000;
const IN_WATER = 0.6;

/** `xyz` and `habitat` hold the one place. */
export function biotaAt(xyz: Float32Array, habitat: Habitat, biome: number, seed: number): Biota {
  const id = BIOME_IDS[biome];
  const isWater = id === 'sea' || id === 'lake';
  const lists = isWater
    ? [KINDS[id === 'sea' && habitat.yearC[0] > 21 ? 'reef' : id]]
    : [KINDS[id], KINDS[BIOME_IDS[zoneAt(habitat, 0)]]];
  const noise = new Noise(seed, 0);
  const commonest = (group: number, density: number, most: number): string[] =>
    [...new Set(lists.flatMap((kinds) => kinds[group].split(', ')))]
      .filter(Boolean)
      .map((name) => ({ name, plenty: noise.fractal(xyz, { name, longestKm: RANGE_KM })[0] }))
      .toSorted((a, b) => b.plenty - a.plenty)
      .slice(0, Math.ceil(most * Math.sqrt(density)))
      .map(({ name }) => name);
  const [flora, fauna, funga] = [floraAt, faunaAt, fungaAt].map((density) =>
    isWater ? IN_WATER : density(habitat, 0),
  );
  const grazers = commonest(1, fauna, 4);
  return {
    plants: commonest(0, Math.max(flora, 0.01), 5),
    grazers,
    hunters: grazers.length > 0 && fauna >= LEAST_PREY ? commonest(2, fauna, 3) : [],
    fungi: commonest(3, funga, 3),
  };
}

import type { Geology } from '../sim/relief/geology.ts';
import type { ReliefPart } from '../sim/relief/ground.ts';
import { borderKind } from '../sim/tectonics/motion.ts';
import { type Layer, layer, type Quantity } from './layer.ts';
import { CRUST_AGE, CRUST_TYPES, diverging, greys, HEAT, type Ramp, TERRAIN } from './palettes.ts';
import { MAP_WATER } from './water.ts';

/** Half a metre to a step, with 0 m on a step. */
const METRES = [-16_384, 16_383.5] as const;
const metres = (ramp: Ramp): Quantity => ({ unit: 'm', ramp, range: METRES });
const SHARE: Quantity = { unit: '', ramp: HEAT, range: [0, 1] };
const OVER_RELIEF = 0.45;
const BORDER_CLASSES = { convergent: 2, divergent: 3, transform: 4 };
const BORDER_BAND_KM = 85;

function reliefPart(id: string, part: ReliefPart, label: string, extentM: number, help: string): Layer {
  return layer({
    id,
    label,
    help,
    group: 'Relief by cause',
    scale: metres(diverging(extentM)),
    shading: 0.15,
    outlined: true,
    needs: ['reliefPartsM'],
    read: ({ sites }, { reliefPartsM }) => sites.read(reliefPartsM[part]),
  });
}

function force(id: string, field: keyof Geology, label: string, help: string): Layer {
  return layer({
    id,
    label,
    help,
    group: 'Forces',
    scale: SHARE,
    outlined: true,
    shading: OVER_RELIEF,
    needs: ['geology'],
    read: ({ sites }, { geology }) => sites.read(geology[field]),
  });
}

export const TERRAIN_LAYERS: readonly Layer[] = [
  layer({
    id: 'terrain',
    label: 'Terrain',
    group: 'Views',
    help: 'Height and depth in colour, with shaded relief.',
    scale: metres(TERRAIN),
    shading: 1,
    natural: true,
    water: MAP_WATER,
    needs: [],
    read: ({ elevationM }) => elevationM,
  }),
  layer({
    id: 'elevation',
    label: 'Heightmap',
    group: 'Views',
    help: 'Height and depth on a fixed grey scale.',
    scale: metres(greys(-8000, 8000)),
    shading: 0,
    needs: [],
    read: ({ elevationM }) => elevationM,
  }),
  layer({
    id: 'land-elevation',
    label: 'Land Heightmap',
    group: 'Views',
    help: 'The height of the land, with the sea in black.',
    scale: { ...metres(greys(0, 6000)), range: [0, 16_383.75] },
    shading: 0,
    needs: [],
    read: ({ elevationM }) => elevationM.map((heightM) => Math.max(0, heightM)),
  }),
  layer({
    id: 'land-mask',
    label: 'Land mask',
    group: 'Crust',
    help: 'Sea is what lies at or below 0 m.',
    scale: {
      classes: [
        ['sea', 0x000000],
        ['land', 0xffffff],
      ],
    },
    exact: true,
    shading: 0,
    needs: [],
    read: ({ elevationM }) => elevationM.map((heightM) => (heightM > 0 ? 1 : 0)),
  }),
  layer({
    id: 'crust-type',
    label: 'Crust type',
    group: 'Crust',
    help: 'Continental crust runs on under the shelves.',
    scale: { classes: CRUST_TYPES },
    shading: OVER_RELIEF,
    needs: ['geology'],
    read: ({ sites }, { geology }) => sites.read(geology.continentalKm).map((km) => (km > 0 ? 1 : 0)),
  }),
  layer({
    id: 'crust-age',
    label: 'Crust age',
    group: 'Crust',
    help: 'Sea floor is born at ridges. Continents are far older.',
    scale: { unit: 'Myr', ramp: CRUST_AGE, range: [0, 4095.9375] },
    shading: OVER_RELIEF,
    needs: ['geology'],
    read: ({ sites }, { geology }) => {
      const [floorMyr, cratonMyr] = [sites.read(geology.floorAgeMyr), sites.read(geology.cratonAgeMyr)];
      return sites.read(geology.continentalKm).map((km, i) => (km > 0 ? cratonMyr[i] : floorMyr[i]));
    },
  }),
  layer({
    id: 'margins',
    label: 'Margins',
    group: 'Crust',
    help: 'Active margins face a trench; passive ones have broad shelves.',
    scale: {
      classes: [
        ['ocean', 0x2b4468],
        ['interior', 0xcfc8b4],
        ['passive', 0x54b3a1],
        ['active', 0xdd5f48],
      ],
    },
    shading: OVER_RELIEF,
    needs: ['geology'],
    read: ({ sites, elevationM }, { geology }) => {
      const [inlandKm, active] = [sites.read(geology.inlandKm), sites.read(geology.activeMargin)];
      return sites
        .read(geology.continentalKm)
        .map((km, i) => (km <= 0 ? 0 : inlandKm[i] > 150 && elevationM[i] > 0 ? 1 : active[i] > 0.3 ? 3 : 2));
    },
  }),
  layer({
    id: 'boundaries',
    label: 'Plate boundaries',
    group: 'Forces',
    help: 'Where plates collide, part or slide past each other.',
    scale: {
      classes: [
        ['sea', 0x33465e],
        ['land', 0xa9a99c],
        ['convergent', 0xe5533d],
        ['divergent', 0x45b6e8],
        ['transform', 0xf0d04f],
      ],
    },
    shading: OVER_RELIEF,
    needs: ['geology', 'plateMap'],
    read: ({ sites, elevationM }, { geology, plateMap }) => {
      const [closing, shear] = [sites.read(geology.closingMmYr), sites.read(geology.shearMmYr)];
      const kindAt = (i: number): number => BORDER_CLASSES[borderKind(closing[i], shear[i])];
      return sites
        .read(plateMap.marginKm)
        .map((km, i) => (km < BORDER_BAND_KM ? kindAt(i) : elevationM[i] > 0 ? 1 : 0));
    },
  }),
  force('activity', 'activity', 'Tectonic activity', 'Stress from plate borders, spreading inland.'),
  force('orogenic-power', 'orogenicPower', 'Orogenic power', 'How hard the nearest collision builds mountains.'),
  reliefPart('base', 'base', 'Base', 4500, 'Shelf, slope and abyss.'),
  reliefPart('tectonic', 'tectonic', 'Tectonic', 4500, 'Ranges, plateaus, forelands, rifts, arcs and trenches.'),
  reliefPart('fold-ridges', 'foldRidge', 'Fold ridges', 1200, 'Ridges and valleys that run along mountain belts.'),
  reliefPart('interior', 'interior', 'Interior', 1400, 'The swells and tablelands of continents.'),
  reliefPart('coastal', 'coastal', 'Coastal', 250, 'The rise from the shore, highest on ragged coasts.'),
  reliefPart(
    'ocean-floor',
    'oceanFloor',
    'Ocean floor',
    2200,
    'Ridges, fracture zones, plateaus and floor that sinks with age.',
  ),
  reliefPart('back-arc', 'backArc', 'Back-arc', 1500, 'Basins and remnant arcs behind island arcs.'),
  reliefPart('hotspots', 'hotspot', 'Hotspots', 4000, 'Swells over mantle plumes, and their volcano trails.'),
  reliefPart('noise', 'noise', 'Noise', 800, 'Hills, peaks and seamounts.'),
  layer({
    id: 'erosion',
    label: 'Erosion delta',
    group: 'Relief by cause',
    help: 'What sculpting took away (blue) and added (red).',
    scale: metres(diverging(600)),
    shading: 0.15,
    outlined: true,
    needs: ['erosionM'],
    read: ({ sites }, { erosionM }) => sites.read(erosionM),
  }),
];

import { RADIUS_KM, dotAt, vectorAt } from '../core/vector.ts';
import { MINERALS } from '../sim/history/deposits.ts';
import { ROCKS } from '../sim/history/rocks.ts';
import { type Layer, layer } from './layer.ts';

const SEA = ['sea', 0x2c4666] as const;
/** A deposit is a dot of this many pixels, within limits on the ground. */
const [DOT_PX, LEAST_DOT_KM, MOST_DOT_KM] = [6, 25, 110];

export const ROCK_LAYERS: readonly Layer[] = [
  layer({
    id: 'rocks',
    label: 'Rocks',
    group: 'Crust',
    help: 'What the land is made of. Rivers cut soft rock faster.',
    scale: { classes: [SEA, ...ROCKS.map(({ name, colour }) => [name, colour] as const)] },
    shading: 0.45,
    needs: ['rocks'],
    read: ({ sites, elevationM }, { rocks }) =>
      Float32Array.from(sites.commonest(rocks), (rock, i) => (elevationM[i] > 0 ? 1 + rock : 0)),
  }),
  layer({
    id: 'minerals',
    label: 'Minerals',
    group: 'Crust',
    help: 'Ores and fuels, each in the rock that makes it.',
    scale: { classes: [SEA, ['none', 0xa9a595], ...MINERALS.map(({ name, colour }) => [name, colour] as const)] },
    shading: 0.35,
    needs: ['deposits'],
    read({ sites, elevationM, pixelKm }, { deposits: { list, xyz, nearest } }) {
      const radius = Math.min(MOST_DOT_KM, Math.max(LEAST_DOT_KM, DOT_PX * pixelKm)) / RADIUS_KM;
      return elevationM.map((metres, i) => {
        const deposit = nearest[sites.corners[3 * i]];
        const isOn = deposit >= 0 && dotAt(sites.xyz, i, vectorAt(xyz, deposit)) > 1 - (radius * radius) / 2;
        return isOn ? 2 + list[deposit].mineral : Number(metres > 0);
      });
    },
  }),
];

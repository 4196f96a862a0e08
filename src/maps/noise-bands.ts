// The noise lab's colour layers: each colour begins at a height, and covers those below it in the list.
import { layer } from './layer.ts';
import { applyRamp, blendColours, type Ramp } from './palettes.ts';
import { MAP_WATER } from './water.ts';

export const BAND_CLASSES = [
  ['deep water', 0x1d4a86],
  ['shallows', 0x4a9cc8],
  ['sand', 0xe2d3a0],
  ['grass', 0x84ad5c],
  ['forest', 0x43794a],
  ['rock', 0x8a7b6c],
  ['snow', 0xf4f6f8],
] as const;

const ABYSS = 0x0e2652;
const BLEND = 0.1;

/** Where each band begins once the later ones have covered it. Water ends at 0 m, and land begins there. */
function startsM([shallowsM, ...landM]: number[]): number[] {
  return [Math.min(0, shallowsM), ...landM.map((_, i) => Math.max(0, Math.min(...landM.slice(i))))];
}

function bandRamp(bandsM: number[]): Ramp {
  const steps = startsM(bandsM).flatMap((metres, i, all): Ramp => {
    const halfM = BLEND * Math.min(Math.abs(metres), metres - (all[i - 1] ?? -9000), (all[i + 1] ?? 13_000) - metres);
    return [
      [metres - halfM, blendColours(BAND_CLASSES[i][1], 0xffffff, 0.1)],
      [metres + halfM, BAND_CLASSES[i + 1][1]],
    ];
  });
  return [[-12_001, ABYSS], ...steps, [13_000, 0xffffff]];
}

export const BANDS = layer({
  id: 'bands',
  label: 'Colour layers',
  group: 'Views',
  help: "The noise lab's colours, by height.",
  scale: { classes: BAND_CLASSES },
  shading: 0.9,
  natural: true,
  water: MAP_WATER,
  needs: ['bandsM'],
  read: ({ elevationM }, { bandsM }) => {
    const starts = startsM(bandsM);
    return elevationM.map((heightM) => 1 + starts.findLastIndex((metres) => heightM > metres));
  },
  colours: ({ elevationM }, { bandsM }) => applyRamp(bandRamp(bandsM), elevationM),
});

// Watercolour over shaded relief. The pigment runs between biomes, and pools along the shore.
import { clamp, smoothstep } from '../../core/math.ts';
import { blendColours, cssColour } from '../../maps/palettes.ts';
import { BIOME, BIOME_IDS, type BiomeId } from '../../sim/life/biomes.ts';
import { drawBorders, drawRoutes } from './linework.ts';
import { outlinePath } from './outlines.ts';
import { lightAt, paperGrain, washOf } from './paper.ts';
import { OLD_INKS } from './parchment.ts';
import type { PrintStyle } from './style.ts';
import type { Survey } from './survey.ts';
import { path, pen } from './svg.ts';

const PIGMENTS: Partial<Record<BiomeId, number>> = {
  ice: 0xf4f6f4,
  tundra: 0xc2c0a6,
  taiga: 0x6f9478,
  forest: 0x7ba35e,
  grassland: 0xc6c878,
  shrubland: 0xd6bd7c,
  desert: 0xefd59a,
  savanna: 0xd3c366,
  rainforest: 0x4d9160,
};
const [SHALLOWS, DEEPS, FOAM, RIVER] = [0x8fcbc8, 0x649dbd, 0xe3f1e4, 0x3f83a8];
const [ROCK, SNOW, SHADOW, SUN] = [0xb0957c, 0xfaf8f2, 0x3d3560, 0xfff4d0];
const INKS = { ...OLD_INKS, paper: '#f7f0dc', water: '#173f5c', land: '#2e2418' };
const RUN = 0.13;

/** Each land sample's pigment, run into its neighbours by sweeps in four directions. */
function runPigments({ ground: { zone }, grid: { width } }: Survey): Int32Array {
  const colours = Int32Array.from(zone, (biome) => PIGMENTS[BIOME_IDS[biome]] ?? 0);
  for (const step of [1, -1, width, -width])
    for (let at = step > 0 ? step : colours.length - 1 + step; at >= 0 && at < colours.length; at += Math.sign(step))
      if (colours[at] && colours[at - step]) colours[at] = blendColours(colours[at - step], colours[at], RUN);
  return colours;
}

export const PAINTED: PrintStyle = {
  samples: 2000,
  inks: INKS,
  draw(survey) {
    const { dryness, heightM, ruggedM, stream, biome } = survey.ground;
    const { offshore } = survey;
    const [grain, pigments] = [paperGrain(survey, 'pigment', 160), runPigments(survey)];
    const wash = washOf(survey, (at) => {
      let colour = blendColours(
        SHALLOWS,
        DEEPS,
        clamp(0.5 * smoothstep(0, 70, offshore[at] + 5 * grain[at]) + 0.42 * smoothstep(0, -5000, heightM[at]), 0, 1),
      );
      colour = blendColours(
        colour,
        FOAM,
        0.6 * smoothstep(6, 0, offshore[at]) + 0.16 * smoothstep(1.6, 0, Math.abs(offshore[at] - 10 - grain[at])),
      );
      if (dryness[at] > 0) {
        const light = 0.7 * lightAt(survey, at) + 0.45 * lightAt(survey, at, 4);
        colour = blendColours(pigments[at], ROCK, 0.8 * smoothstep(200, 560, ruggedM[at] + heightM[at] / 16));
        // By height alone, snow would be one white stroke on a narrow crest, so it lies in patches down the slopes.
        const snow = 0.8 * smoothstep(2700, 5600, heightM[at] + 330 * grain[at] + 1100 * lightAt(survey, at));
        colour = blendColours(colour, SNOW, biome[at] === BIOME.ice ? 0.85 : snow);
        colour = blendColours(
          blendColours(colour, light < 0 ? SHADOW : SUN, Math.min(0.75, 0.55 * Math.abs(light))),
          RIVER,
          0.9 * stream[at],
        );
      }
      return blendColours(colour, grain[at] < 0 ? 0x50483c : 0xffffff, Math.min(0.2, 0.03 * Math.abs(grain[at])));
    });
    const coast = outlinePath(survey, dryness, 0);
    return {
      wash,
      layers: (_, clear) => ({
        Coast: path(coast, pen('#35484a', 0.7, { 'stroke-opacity': 0.8 })),
        Borders: drawBorders(survey, INKS.realm, 0.8, clear),
        Roads: drawRoutes(survey, INKS, clear),
      }),
      legend: [...new Set(survey.ground.zone)]
        .toSorted((a, b) => a - b)
        .flatMap((zone): [string, string][] => {
          const pigment = PIGMENTS[BIOME_IDS[zone]];
          return pigment ? [[cssColour(pigment), BIOME_IDS[zone]]] : [];
        }),
    };
  },
};

// Ink on old paper: a rippled coast, drawn mountains and woods, and realms tinted by hand along their borders.
import { clamp, smoothstep } from '../../core/math.ts';
import { blendColours } from '../../maps/palettes.ts';
import { BIOME } from '../../sim/life/biomes.ts';
import { ashore, drawBorders, drawRivers, drawRoutes } from './linework.ts';
import { distanceFrom, outlinePath } from './outlines.ts';
import { lightAt, paperGrain, washOf } from './paper.ts';
import { scatterSymbols } from './scatter.ts';
import { MAP_WIDTH } from './sheet.ts';
import type { PrintStyle } from './style.ts';
import type { Survey } from './survey.ts';
import { path, pen } from './svg.ts';
import type { Inks } from './symbols.ts';

export const OLD_INKS: Inks = {
  paper: '#efe1bd',
  land: '#3a2a1a',
  water: '#2f4a56',
  realm: '#8c2f22',
  rock: '#efe3c2',
  shade: '#c4ad82',
  leaves: '#c3c18c',
  needles: '#a3ad84',
};
const [LAND, SEA, SHORE, STAIN] = [0xf0e3bf, 0xd6d0b0, 0xa5b8ab, 0x9a7440];
const RIPPLES = [3, 6.5, 11, 17];

const TINTS = [0xd9705f, 0x7fa85c, 0xe0b23c, 0x6f93c0, 0xa67ab0, 0x55a898];

/** A tint for each realm in sight that none of its neighbours has, while there are enough. */
function realmTints({ ground: { realm, dryness }, grid: { width } }: Survey): Map<number, number> {
  const neighbours = new Map<number, Set<number>>();
  const meet = (own: number, other: number): unknown =>
    neighbours.set(own, (neighbours.get(own) ?? new Set<number>()).add(other));
  realm.forEach((own, at) => {
    if (own < 0 || dryness[at] <= 0) return;
    if (!neighbours.has(own)) meet(own, own);
    for (let side = 0; side < 2; side++) {
      const other = realm[at + (side ? width : 1)];
      if (!(other >= 0) || other === own) continue;
      meet(own, other);
      meet(other, own);
    }
  });
  const tints = new Map<number, number>();
  for (const [own, others] of [...neighbours].toSorted((a, b) => b[1].size - a[1].size)) {
    const taken = new Set([...others].map((other) => tints.get(other)));
    const choices = TINTS.map((_, i) => TINTS[(tints.size + i) % TINTS.length]);
    tints.set(own, choices.find((tint) => !taken.has(tint)) ?? choices[0]);
  }
  return tints;
}

export const PARCHMENT: PrintStyle = {
  samples: 1200,
  inks: OLD_INKS,
  draw(survey) {
    const {
      ground: { dryness, realm, biome },
      grid: { width },
      offshore,
      step,
      height,
    } = survey;
    const fromBorder = distanceFrom(
      survey,
      (at) =>
        dryness[at] > 0 &&
        (realm[at] !== (realm[at + 1] ?? realm[at]) || realm[at] !== (realm[at + width] ?? realm[at])) &&
        (at + 1) % width > 0,
    );
    const grain = paperGrain(survey, 'paper', 420);
    const tints = realmTints(survey);
    const wash = washOf(survey, (at) => {
      const x = step * (at % width);
      const y = step * Math.floor(at / width);
      let colour = blendColours(SEA, SHORE, 0.85 * smoothstep(34, -8, offshore[at]));
      if (dryness[at] > 0) {
        colour = blendColours(
          biome[at] === BIOME.ice ? 0xf6f1e2 : LAND,
          STAIN,
          0.2 * Math.max(0, -lightAt(survey, at)),
        );
        if (realm[at] >= 0)
          colour = blendColours(colour, tints.get(realm[at]) ?? LAND, 0.06 + 0.32 * smoothstep(10, 0, fromBorder[at]));
      }
      const worn = smoothstep(150, -40, Math.min(x, MAP_WIDTH - x, y, height - y) + 16 * grain[at]);
      return blendColours(colour, STAIN, clamp(0.05 + 0.03 * grain[at] + 0.2 * worn, 0, 1));
    });
    const coast = outlinePath(survey, dryness, 0);
    return {
      wash,
      layers: (labelled, clear) => ({
        Ripples: RIPPLES.map((gap, i) =>
          path(
            outlinePath(survey, offshore, gap, 20),
            pen(OLD_INKS.water, 0.5, {
              'stroke-opacity': 0.62 - 0.11 * i,
              'stroke-dasharray': i > 1 ? `${46 - 10 * i} ${2 * i}` : undefined,
            }),
          ),
        ).join(''),
        Borders: drawBorders(survey, OLD_INKS.realm, 0.7, clear),
        Rivers: drawRivers(survey.rivers, OLD_INKS.water, 1, ashore(survey, clear)),
        Coast: path(coast, pen(OLD_INKS.land, 1.15)),
        Roads: drawRoutes(survey, OLD_INKS, clear),
        Terrain: scatterSymbols(survey, labelled),
      }),
      legend: [
        ['mountain0', 'mountains'],
        ['hill0', 'hills'],
        ['tree0', 'forest'],
        ['conifer0', 'taiga'],
        ['palm0', 'jungle'],
        ['dune0', 'desert'],
        ['marsh0', 'marsh'],
      ],
    };
  },
};

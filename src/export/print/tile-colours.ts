// What the styles that are made of tiles share.
import { range } from '../../core/arrays.ts';
import { smoothstep } from '../../core/math.ts';
import { BIOME_COLOURS } from '../../maps/life-layers.ts';
import { blendColours, cssColour } from '../../maps/palettes.ts';
import type { Point } from '../../maps/plane.ts';
import { BIOME, BIOME_IDS } from '../../sim/life/biomes.ts';
import type { Survey } from './survey.ts';

const [SHALLOWS, DEEPS] = [0xb2d8df, 0x76a8c6];

/** The flat colours of tiles and polygons. */
export function tileColour(biome: number, heightM: number): number {
  if (biome === BIOME.sea)
    return blendColours(
      SHALLOWS,
      DEEPS,
      Math.round(3 * smoothstep(0, -4500, heightM) + 0.4 * Number(heightM < -200)) / 3,
    );
  return blendColours(BIOME_COLOURS[BIOME_IDS[biome]], 0xfff6dc, 0.18);
}

export function biomeLegend(biomes: Iterable<number>): [string, string][] {
  return [...new Set(biomes)]
    .toSorted((a, b) => a - b)
    .map((biome) => [cssColour(tileColour(biome, -1000)), BIOME_IDS[biome]]);
}

/** The commonest biome round a point, with land and water settled first. */
export function biomeRound({ ground, sampleAt }: Survey, [x, y]: Point, radius: number, leastLand = 0.5): number {
  const votes = range(25).map(
    (i) => ground.biome[sampleAt([x + radius * 0.35 * ((i % 5) - 2), y + radius * 0.35 * (Math.floor(i / 5) - 2)])],
  );
  const dry = votes.filter((biome) => biome > BIOME.lake);
  const side = dry.length > leastLand * votes.length ? dry : votes.filter((biome) => biome <= BIOME.lake);
  const count = (biome: number): number => side.filter((other) => other === biome).length;
  return [...new Set(side)].reduce((most, biome) => (count(biome) > count(most) ? biome : most));
}

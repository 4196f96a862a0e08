import { range } from '../../core/arrays.ts';
import { hashToUnit } from '../../core/hash.ts';
import { smoothstep } from '../../core/math.ts';
import { type Box, boxRound, type Point, Room } from '../../maps/plane.ts';
import { BIOME, BIOME_IDS, type BiomeId } from '../../sim/life/biomes.ts';
import { paperGrain } from './paper.ts';
import { MAP_WIDTH } from './sheet.ts';
import type { Survey } from './survey.ts';
import { use } from './svg.ts';
import { type Scattered, VARIANTS } from './symbols.ts';

const SYMBOLS: Partial<Record<BiomeId, Scattered>> = {
  mountains: 'mountain',
  hills: 'hill',
  forest: 'tree',
  taiga: 'conifer',
  rainforest: 'palm',
  desert: 'dune',
  wetland: 'marsh',
  grassland: 'tuft',
  savanna: 'tuft',
  shrubland: 'tuft',
};
export const symbolFor = (biome: number): Scattered | undefined => SYMBOLS[BIOME_IDS[biome]];

/** The room that each takes, across and in depth, and the share of its ground that it covers. */
const FOOTPRINTS: Record<Scattered, [number, number, number]> = {
  mountain: [8.2, 4.6, 1],
  hill: [8, 5, 1],
  tree: [2.7, 2, 0.6],
  conifer: [2.4, 2.1, 0.6],
  palm: [3.6, 2.8, 0.55],
  dune: [13, 8, 0.6],
  marsh: [7, 5, 1],
  tuft: [12, 10, 0.4],
};

/** Mountains, woods and the like, drawn from the back to the front, and clear of water, rivers and names. */
export function scatterSymbols(survey: Survey, labelled: Room): string {
  const { ground, height, sampleAt, unitKm } = survey;
  const [taken, faces, rivers] = [new Room(), new Room(), new Room()];
  for (const [, line] of survey.rivers.filter(([width]) => width > 0.7))
    for (const i of range(line.length - 1))
      for (const share of [0.17, 0.5, 0.83])
        rivers.take(
          boxRound(
            [line[i][0] + share * (line[i + 1][0] - line[i][0]), line[i][1] + share * (line[i + 1][1] - line[i][1])],
            1.5,
          ),
        );
  const size = 1.3 - 0.6 * smoothstep(0, 22, unitKm);
  const pointOf = (i: number): Point => [MAP_WIDTH * hashToUnit(3 * i), height * hashToUnit(3 * i + 1)];
  const tries = new Int32Array((MAP_WIDTH * height) / (11 * size * size))
    .map((_, i) => i)
    .filter((i) => ground.dryness[sampleAt(pointOf(i))] > 0);
  const groves = paperGrain(
    survey,
    'groves',
    130,
    tries.map((i) => sampleAt(pointOf(i))),
  );
  const spots = Array.from(tries).flatMap((i, nth) => {
    const point = pointOf(i);
    const at = sampleAt(point);
    const kind = ground.biome[at] === BIOME.ice && ground.ruggedM[at] > 220 ? 'mountain' : symbolFor(ground.biome[at]);
    if (
      !kind ||
      (smoothstep(-2.2, 2.2, groves[nth]) >
        FOOTPRINTS[kind][2] * (kind === 'dune' ? 1 : 0.75 + 0.3 * Math.min(1.5, ground.moisture[at])) &&
        FOOTPRINTS[kind][2] < 1)
    )
      return [];
    const scale =
      size *
      (kind === 'mountain' ? 0.55 + 0.85 * smoothstep(500, 5200, ground.heightM[at]) : 1) *
      (0.88 + 0.24 * hashToUnit(3 * i + 2));
    return [
      {
        point,
        kind,
        scale,
        variant: i % VARIANTS,
        rank: kind === 'mountain' ? ground.heightM[at] : kind === 'hill' ? 1 : 0,
      },
    ];
  });
  const drawn: typeof spots = [];
  for (const spot of spots.toSorted((a, b) => b.rank - a.rank)) {
    const {
      point: [x, y],
      kind,
      scale,
    } = spot;
    const [across, deep] = FOOTPRINTS[kind].map((reach) => reach * scale);
    const foot: Box = [x - across, y - deep, x + across, y + deep];
    if (!taken.isFree(foot) || (spot.rank === 0 && !faces.isFree(foot))) continue;
    const [wide, high] = [Math.min(across, 8 * scale), (kind === 'mountain' ? 13 : 7) * scale];
    const isDry = [-1.3 * wide, 0, 1.3 * wide].every((right) => ground.dryness[sampleAt([x + right, y + 1])] > 0);
    if (
      !isDry ||
      !labelled.isFree([x - wide, y - high, x + wide, y]) ||
      !rivers.isFree([x - 0.8 * wide, y - 0.6 * high, x + 0.8 * wide, y])
    )
      continue;
    taken.take(foot);
    // Nothing smaller may seem to grow out of a mountain's face.
    if (kind === 'mountain') faces.take([x - 11 * scale, y - 9 * scale, x + 11 * scale, y + 3 * scale]);
    drawn.push(spot);
  }
  return drawn
    .toSorted((a, b) => a.point[1] - b.point[1])
    .map(({ point, kind, scale, variant }) => use(`${kind}${variant}`, point, scale))
    .join('');
}

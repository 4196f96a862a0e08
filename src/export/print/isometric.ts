// The map as a block of ground, seen from the south-east and built of columns.
import { range } from '../../core/arrays.ts';
import { hashToUnit } from '../../core/hash.ts';
import { clamp, mix, pow, smoothstep } from '../../core/math.ts';
import { blendColours, cssColour } from '../../maps/palettes.ts';
import { boxRound, type Point, type Room } from '../../maps/plane.ts';
import { BIOME } from '../../sim/life/biomes.ts';
import { type Placer, runsWhere, traced } from './lines.ts';
import { CORNERS, drawRivers, drawRoutes } from './linework.ts';
import { MAP_WIDTH } from './sheet.ts';
import type { PrintStyle } from './style.ts';
import { path, pen, polygon, use } from './svg.ts';
import { VARIANTS } from './symbols.ts';
import { biomeLegend, biomeRound, tileColour } from './tile-colours.ts';
import { BRIGHT_INKS, RIVER_BLUE } from './tiled.ts';

const TILES = 11_000;
const [HEADROOM, TALLEST, PLINTH, MARGIN] = [60, 62, 30, 24];
const TERRACE = 2.2;
const SLANT = 0.577;
/** Rivers wider than this fill their tiles. */
const WIDEST_LINE = 1;
const [EARTH, DARK] = [0x8a6a4a, 0x1e1a30];
const TREES: Partial<Record<number, string>> = {
  [BIOME.forest]: 'tree',
  [BIOME.taiga]: 'conifer',
  [BIOME.rainforest]: 'palm',
};

export const ISOMETRIC: PrintStyle = {
  samples: 600,
  inks: BRIGHT_INKS,
  draw(survey) {
    const { height, ground, sampleAt } = survey;
    const columns = Math.round(Math.sqrt((TILES * MAP_WIDTH) / height));
    const side = MAP_WIDTH / columns;
    const rows = Math.max(1, Math.floor(height / side));
    const shrink = (MAP_WIDTH - 2 * MARGIN) / (MAP_WIDTH + height);
    const lifted = ([x, y]: Point, up: number): Point => [
      MARGIN + shrink * (x - y + height),
      HEADROOM + SLANT * shrink * (x + y) - up,
    ];
    const centres = range(columns * rows).map((i): Point => [
      side * ((i % columns) + 0.5),
      side * (Math.floor(i / columns) + 0.5),
    ]);
    const tileOf = ([x, y]: Point): number =>
      (clamp(y / side, 0, rows - 1) | 0) * columns + (clamp(x / side, 0, columns - 1) | 0);
    const biomes = centres.map((centre) => biomeRound(survey, centre, side / 2));
    const heightsM = centres.map((centre) => ground.heightM[sampleAt(centre)]);
    const highestM = heightsM.reduce((most, metres) => Math.max(most, metres), 3000);
    // On a wide map a range is few tiles across, and at full height would be a row of towers.
    const tallest = TALLEST * mix(1, 0.35, smoothstep(4, 20, survey.unitKm));
    const ups = heightsM.map((metres, i) =>
      biomes[i] === BIOME.sea
        ? 0
        : TERRACE * Math.round(1 + (tallest / TERRACE) * pow(Math.max(0, metres) / highestM, 1.1)),
    );
    const isRiver = new Set(
      survey.rivers
        .filter(([width]) => width > WIDEST_LINE)
        .flatMap(([, line]) =>
          line
            .slice(1)
            .flatMap(([x, y], i) =>
              range(12).map((step): Point => [x + ((line[i][0] - x) * step) / 12, y + ((line[i][1] - y) * step) / 12]),
            ),
        )
        .filter(([x, y]) => x > 0 && y > 0 && x < MAP_WIDTH && y < height)
        .map(tileOf),
    );
    const column = (i: number, hasTree: boolean): string => {
      const [x, y] = centres[i];
      const corners = CORNERS.map(([right, down]): Point => [x + (right * side) / 2, y + (down * side) / 2]);
      const isWet = isRiver.has(i) && biomes[i] > BIOME.lake;
      const snow = biomes[i] === BIOME.mountains ? clamp((heightsM[i] - 2600) / 1500, 0, 0.95) : 0;
      const top = blendColours(
        blendColours(tileColour(isWet ? BIOME.lake : biomes[i], heightsM[i]), 0xffffff, snow),
        DARK,
        0.05 * hashToUnit(i),
      );
      const wall = (from: number, to: number, footUp: number, shade: number): string => {
        const colour = cssColour(
          blendColours(biomes[i] === BIOME.sea ? top : blendColours(top, EARTH, 0.5 * (1 - snow)), DARK, shade),
        );
        const outline = [
          lifted(corners[from], ups[i]),
          lifted(corners[to], ups[i]),
          lifted(corners[to], footUp),
          lifted(corners[from], footUp),
        ];
        return footUp < ups[i] ? path(polygon(outline), { fill: colour, ...pen(colour, 0.3) }) : '';
      };
      const tree = hasTree && !isWet && hashToUnit(i + 7) < 0.5 && TREES[biomes[i]];
      return [
        wall(3, 2, ups[i + columns] ?? -PLINTH, 0.2),
        wall(2, 1, (i + 1) % columns ? ups[i + 1] : -PLINTH, 0.45),
        path(polygon(corners.map((corner) => lifted(corner, ups[i]))), {
          fill: cssColour(top),
          ...pen(cssColour(blendColours(top, DARK, 0.08)), 0.4),
        }),
        tree ? use(`${tree}${i % VARIANTS}`, lifted(centres[i], ups[i] - 1), (shrink * side) / 8) : '',
      ].join('');
    };
    const place = (point: Point): Point =>
      lifted([clamp(point[0], 0, MAP_WIDTH), clamp(point[1], 0, rows * side)], ups[tileOf(point)]);
    const isOnBlock = ([x, y]: Point): boolean => x > 0 && y > 0 && x < MAP_WIDTH && y < rows * side;
    const isHidden = ([x, y]: Point): boolean =>
      range(Math.ceil(tallest / (SLANT * shrink * side))).some((i) => {
        const ahead = ((i + 2) * side) / 2;
        const nearer: Point = [x + ahead, y + ahead];
        return isOnBlock(nearer) && ups[tileOf(nearer)] > ups[tileOf([x, y])] + 2 * SLANT * shrink * ahead;
      });
    const draped =
      (keeps: (point: Point) => boolean, clear: Placer): Placer =>
      (line) =>
        runsWhere(traced(line, side / 2), (point) => isOnBlock(point) && keeps(point) && !isHidden(point)).flatMap(
          (run) => clear(run.map(place)),
        );
    const isDry = (point: Point): boolean => biomes[tileOf(point)] > BIOME.lake && !isRiver.has(tileOf(point));
    const isSea = ([across, down]: Point): boolean => {
      const [apart, together] = [(across - MARGIN) / shrink - height, (down - HEADROOM) / (SLANT * shrink)];
      const point: Point = [(together + apart) / 2, (together - apart) / 2];
      return isOnBlock(point) && biomes[tileOf(point)] === BIOME.sea && !isHidden(point);
    };
    const isClear = (i: number, labelled: Room): boolean =>
      labelled.isFree(boxRound(lifted(centres[i], ups[i] + 4), 2));
    return {
      layers: (labelled, clear) => ({
        Ground: centres.map((_, i) => column(i, isClear(i, labelled))).join(''),
        Rivers: drawRivers(
          survey.rivers.filter(([width]) => width > 0.7 && width <= WIDEST_LINE),
          RIVER_BLUE,
          1.1,
          draped(isDry, clear),
        ),
        Roads: drawRoutes(
          survey,
          BRIGHT_INKS,
          draped(() => true, clear),
        ),
      }),
      isSea,
      legend: biomeLegend(biomes),
      tilted: { place, height: lifted([MAP_WIDTH, height], -PLINTH - MARGIN)[1], northDeg: 60, scale: 1.155 * shrink },
    };
  },
};

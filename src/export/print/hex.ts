// Numbered hexes, for the table.
import { range } from '../../core/arrays.ts';
import { InputError } from '../../core/input-error.ts';
import { cos, sin, TAU } from '../../core/math.ts';
import { blendColours } from '../../maps/palettes.ts';
import { boxRound } from '../../maps/plane.ts';
import { BIOME } from '../../sim/life/biomes.ts';
import { symbolFor } from './scatter.ts';
import { MAP_WIDTH } from './sheet.ts';
import type { PrintStyle } from './style.ts';
import { tag, use } from './svg.ts';
import { VARIANTS } from './symbols.ts';
import { biomeLegend, tileColour } from './tile-colours.ts';
import { BRIGHT_INKS, seaOf, type Tile, tileAt, tileLayers } from './tiled.ts';

const [FEWEST_HEXES, USUAL_HEXES, MOST_HEXES] = [3, 44, 200];
const ROOT_3 = Math.sqrt(3);

export const HEX: PrintStyle = {
  samples: 800,
  inks: BRIGHT_INKS,
  draw(survey, askedKm) {
    const { unitKm, height, ground, sampleAt } = survey;
    const scale = Math.sqrt(survey.fields.water.areaScale);
    const hexKm = askedKm ?? Number(((unitKm * scale * MAP_WIDTH * ROOT_3) / 1.5 / USUAL_HEXES).toPrecision(1));
    const radius = hexKm / scale / unitKm / ROOT_3;
    const [columns, rows] = [Math.ceil(MAP_WIDTH / (1.5 * radius) + 0.5), Math.ceil(height / (ROOT_3 * radius) + 1)];
    if (columns > MOST_HEXES || columns < FEWEST_HEXES)
      throw new InputError(
        `hexes of ${hexKm} km would be ${columns} across this map; it takes ${FEWEST_HEXES} to ${MOST_HEXES}`,
      );
    const tiles = range(columns * rows).map((i) => {
      const [column, row] = [Math.floor(i / rows), i % rows];
      const [x, y] = [radius * (1.5 * column + 0.5), ROOT_3 * radius * (row + (column % 2 ? 0 : 0.5))];
      return tileAt(
        survey,
        [x, y],
        range(6).map((corner) => [x + radius * cos((TAU * corner) / 6), y + radius * sin((TAU * corner) / 6)]),
        radius,
      );
    });
    const digits = (value: number): string => String(value + 1).padStart(Math.max(columns, rows) > 99 ? 3 : 2, '0');
    const glyphs = ({ centre: [x, y], biome }: Tile, i: number): string[] => {
      const kind = symbolFor(biome);
      const spots =
        kind === 'mountain'
          ? [[0, 0.45]]
          : kind === 'hill' || kind === 'dune' || kind === 'marsh'
            ? [
                [-0.15, 0.1],
                [0.15, 0.45],
              ]
            : [
                [0, 0.1],
                [-0.32, 0.42],
                [0.32, 0.42],
              ];
      return kind
        ? spots.map(([right, down], j) =>
            use(
              `${kind}${(i + j) % VARIANTS}`,
              [x + right * radius, y + down * radius],
              radius / (kind === 'mountain' ? 18 : 22),
            ),
          )
        : [];
    };
    return {
      layers: (labelled, clear) => ({
        ...tileLayers(
          survey,
          clear,
          tiles,
          ({ biome, centre }) =>
            blendColours(
              tileColour(biome, ground.heightM[sampleAt(centre)]),
              0xffffff,
              biome === BIOME.mountains ? 0.35 : 0.15,
            ),
          0.4,
          tiles
            .flatMap((tile, i) =>
              labelled.isFree(boxRound([tile.centre[0], tile.centre[1] + 0.15 * radius], 0.22 * radius))
                ? glyphs(tile, i)
                : [],
            )
            .join(''),
        ),
        Numbers: tag(
          'g',
          { 'font-size': 0.38 * radius, 'text-anchor': 'middle', fill: BRIGHT_INKS.land, 'fill-opacity': 0.75 },
          ...tiles.map(({ centre: [x, y] }, i) =>
            labelled.isFree([x - 0.3 * radius, y - 0.7 * radius, x + 0.3 * radius, y - 0.6 * radius])
              ? tag('text', { x, y: y - 0.56 * radius }, digits(Math.floor(i / rows)) + digits(i % rows))
              : '',
          ),
        ),
      }),
      legend: biomeLegend(tiles.map(({ biome }) => biome)),
      isSea: seaOf(tiles),
      note: `One hex is ${hexKm.toLocaleString('en')} km across`,
    };
  },
};

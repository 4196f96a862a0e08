// Relaxed Voronoi cells, each of one biome.
import { Delaunay } from 'd3-delaunay';
import { range, sum } from '../../core/arrays.ts';
import { hashToUnit } from '../../core/hash.ts';
import { blendColours } from '../../maps/palettes.ts';
import type { Point } from '../../maps/plane.ts';
import { BIOME } from '../../sim/life/biomes.ts';
import { lightAt } from './paper.ts';
import { MAP_WIDTH } from './sheet.ts';
import type { PrintStyle } from './style.ts';
import { biomeLegend, tileColour } from './tile-colours.ts';
import { BRIGHT_INKS, seaOf, type Tile, tileAt, tileLayers } from './tiled.ts';

const POLYGON_UNITS = 13;
const RELAXATIONS = 2;

export const POLYGONS: PrintStyle = {
  samples: 800,
  inks: BRIGHT_INKS,
  draw(survey) {
    const { height, ground, sampleAt } = survey;
    const across = Math.round(MAP_WIDTH / POLYGON_UNITS);
    let centres = range(across * Math.ceil(height / POLYGON_UNITS)).map((i): Point => [
      (MAP_WIDTH / across) * ((i % across) + 1.6 * hashToUnit(2 * i) - 0.3),
      POLYGON_UNITS * (Math.floor(i / across) + 1.6 * hashToUnit(2 * i + 1) - 0.3),
    ]);
    const cellsOf = (points: Point[]): Point[][] =>
      Array.from(
        new Delaunay(Float64Array.from(points.flat())).voronoi([-9, -9, MAP_WIDTH + 9, height + 9]).cellPolygons(),
        (ring) => ring.slice(1),
      );
    const middleOf = (ring: Point[]): Point => [
      sum(ring.map(([x]) => x)) / ring.length,
      sum(ring.map(([, y]) => y)) / ring.length,
    ];
    for (let round = 0; round < RELAXATIONS; round++) centres = cellsOf(centres).map(middleOf);
    const tiles = cellsOf(centres).map((ring) => tileAt(survey, middleOf(ring), ring, POLYGON_UNITS / 2));
    const colourOf = ({ biome, centre }: Tile): number => {
      const at = sampleAt(centre);
      const light = (biome > BIOME.lake ? lightAt(survey, at, 3) : 0) + 0.14 * (hashToUnit(at) - 0.5);
      const snowy = blendColours(
        tileColour(biome, ground.heightM[at]),
        0xffffff,
        biome === BIOME.mountains ? Math.min(0.9, Math.max(0, ground.heightM[at] - 2500) / 2500) : 0,
      );
      return blendColours(snowy, light < 0 ? 0x252a48 : 0xfffbe8, 0.5 * Math.abs(light));
    };
    return {
      layers: (_, clear) => tileLayers(survey, clear, tiles, colourOf, 0.22),
      isSea: seaOf(tiles),
      legend: biomeLegend(tiles.map(({ biome }) => biome)),
    };
  },
};

import { range } from '../../core/arrays.ts';
import type { Random } from '../../core/random.ts';
import { add, cross, scale, type Vector } from '../../core/vector.ts';
import { traceBorders } from '../../mesh/borders.ts';
import { relabel, summarizeRegions } from '../../mesh/regions.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { bowTrenches } from './trench-bows.ts';
import { shapePlates } from './plate-shapes.ts';
import { groupPlates } from './super-plates.ts';

export interface Plate {
  superPlate: number;
  centre: Vector;
  /** Its share of the planet's area. */
  share: number;
  /** Points to the Euler pole. Its length is the speed in mm/yr, or km/Myr, on that pole's equator. */
  spin: Vector;
  /** Of its lithosphere, in kg/m³. Where like crust meets, the denser plate sinks. */
  density: number;
}

export interface Plates {
  list: Plate[];
  /** For each reference cell. */
  cellPlate: Uint8Array;
}

const SLOWEST_MM_YR = 18;
const FASTEST_MM_YR = 62;
/** How far a plate's motion strays from its super-plate's. */
const STRAY_MM_YR = 6;

export function velocityMmYr(plate: Plate, point: Vector): Vector {
  return cross(plate.spin, point);
}

/** Mostly a drift across the sphere, with some turning on the spot. */
function drawSpin(centre: Vector, speedMmYr: number, random: Random): Vector {
  return scale(add(random.heading(centre), centre, random.between(-0.6, 0.6)), speedMmYr);
}

export function buildPlates(reference: SphereMesh, crumpled: Float32Array, count: number, random: Random): Plates {
  const cellPlate = shapePlates(reference, crumpled, count, random.fork('shapes'));
  const regions = summarizeRegions(reference, cellPlate, count);
  const borders = traceBorders(reference, cellPlate, 0);
  const plateCells = regions.map((region) => region.cells);
  const superPlateOf = groupPlates(cellPlate, borders, plateCells, random.fork('groups'));
  const groups = summarizeRegions(reference, relabel(cellPlate, superPlateOf), Math.max(...superPlateOf) + 1).map(
    (group) => ({
      spin: drawSpin(group.centre, random.between(SLOWEST_MM_YR, FASTEST_MM_YR), random),
      density: random.between(3270, 3330),
    }),
  );
  const drafts = range(count).map((plate): Plate => {
    const { centre, cells } = regions[plate];
    const group = groups[superPlateOf[plate]];
    return {
      superPlate: superPlateOf[plate],
      centre,
      share: cells / reference.count,
      spin: add(group.spin, drawSpin(centre, STRAY_MM_YR * random.between(0.5, 1.5), random)),
      density: group.density + random.between(-2, 2),
    };
  });
  const bowed = bowTrenches(reference, { list: drafts, cellPlate }, borders, random.fork('bows'));
  const list = summarizeRegions(reference, bowed, count).map(({ centre, cells }, plate) => ({
    ...drafts[plate],
    centre,
    share: cells / reference.count,
  }));
  return { list, cellPlate: bowed };
}

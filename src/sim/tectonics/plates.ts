import { clamp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { add, cross, dot, normalize, scale, type Vector } from '../../core/vector.ts';
import { summarizeRegions } from '../../mesh/regions.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Plate } from './motion.ts';
import { shapeSuperPlates, splitIntoPlates } from './plate-shapes.ts';
import { bowTrenches } from './trench-bows.ts';

export interface Plates {
  list: Plate[];
  /** For each reference cell. */
  cellPlate: Uint8Array;
}

const SLOWEST_MM_YR = 10;
const FASTEST_MM_YR = 42;
const MANTLE_FLOW_MM_YR = 40;
/** How far a plate's motion strays from its super-plate's. */
const STRAY_MM_YR = 6;

/** Mostly a drift across the sphere, with some turning on the spot. */
function drawSpin(centre: Vector, speedMmYr: number, random: Random): Vector {
  return scale(add(random.heading(centre), centre, random.between(-0.6, 0.6)), speedMmYr);
}

/**
 * The mantle wells up under two opposite points, as under Africa and the Pacific, and sinks round the girdle between.
 * Plates that ride it close on each other along one long belt.
 */
function mantleSpin(centre: Vector, upwelling: Vector): Vector {
  return scale(normalize(cross(upwelling, centre)), MANTLE_FLOW_MM_YR * clamp(3 * dot(centre, upwelling), -1, 1));
}

/** About 20 at the usual number of plates. With few plates, each is its own. */
function superPlateCount(plates: number): number {
  return Math.min(plates, Math.round(12 + plates / 10));
}

export function buildPlates(reference: SphereMesh, crumpled: Float32Array, count: number, random: Random): Plates {
  const { discs, labels } = shapeSuperPlates(reference, crumpled, superPlateCount(count), random.fork('super-plates'));
  const upwelling = random.direction();
  const superPlates = summarizeRegions(reference, labels, discs.length).map(({ centre, cells }, superPlate): Plate => {
    const share = cells / reference.count;
    return {
      superPlate,
      centre,
      share,
      spin: add(mantleSpin(centre, upwelling), drawSpin(centre, random.between(SLOWEST_MM_YR, FASTEST_MM_YR), random)),
      // Large plates carry older, colder floor.
      density: random.between(3280, 3300) + 60 * Math.sqrt(share) + 20 * dot(centre, upwelling),
    };
  });
  const cores = discs.map((disc) => disc.cell);
  const bowed = bowTrenches(reference, { list: superPlates, cellPlate: labels }, cores, random.fork('bows'));
  const plates = splitIntoPlates(reference, crumpled, { discs, labels: bowed }, count, random.fork('plates'));
  const list = summarizeRegions(reference, plates.labels, count).map(({ centre, cells }, plate): Plate => {
    const { superPlate, spin, density } = superPlates[bowed[plates.discs[plate].cell]];
    return {
      superPlate,
      centre,
      share: cells / reference.count,
      spin: add(spin, drawSpin(centre, STRAY_MM_YR * random.between(0.5, 1.5), random)),
      density: density + random.between(-1, 1),
    };
  });
  return { list, cellPlate: plates.labels };
}

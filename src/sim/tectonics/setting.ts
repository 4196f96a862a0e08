import { sum } from '../../core/arrays.ts';
import { smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import type { Random } from '../../core/random.ts';
import { soften } from '../../mesh/blur.ts';
import { relabel } from '../../mesh/regions.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Boundaries } from './boundaries.ts';
import type { Continents } from './continents.ts';
import { type Faults, findFaults } from './faults.ts';
import { type Hotspots, placeHotspots } from './hotspots.ts';
import { type Interior, shapeInterior } from './interior.ts';
import { type Margins, measureInlandKm, shapeMargins } from './margins.ts';
import { type OldBelts, placeOldBelts } from './old-belts.ts';
import { type Orogens, raiseOrogens } from './orogens.ts';
import type { Plates } from './plates.ts';
import { inferSpreading, type Spreading } from './spreading.ts';

/** All that the landforms know of a planet: smooth fields of the reference mesh, which can be read at any point. */
export interface Setting {
  noiseSeed: number;
  inlandKm: Float32Array;
  /** Near 1 along the lines that hold each continent together. */
  neck: Float32Array;
  strait: Float32Array;
  /** Below 1 on a planet of so little land that arcs and volcanoes would make too much of it. */
  emergence: number;
  margins: Margins;
  interior: Interior;
  orogens: Orogens;
  faults: Faults;
  oldBelts: OldBelts;
  spreading: Spreading;
  hotspots: Hotspots;
}

export function inferSetting(
  reference: SphereMesh,
  plates: Plates,
  boundaries: Boundaries,
  { land, backbone, strait }: Continents,
  random: Random,
): Setting {
  const noise = new Noise(random.seed, reference.spacingKm);
  const inlandKm = measureInlandKm(reference, land);
  const orogens = raiseOrogens(reference, boundaries, inlandKm, noise);
  const superPlateOf = plates.list.map((plate) => plate.superPlate);
  return {
    noiseSeed: random.seed,
    inlandKm,
    neck: soften(reference, backbone).map((share) => Math.min(1, 2.4 * share)),
    strait,
    emergence: smoothstep(-0.05, 0.17, sum(land) / reference.count),
    orogens,
    margins: shapeMargins(reference, inlandKm, orogens.subduction, noise),
    interior: shapeInterior(reference, noise),
    faults: findFaults(reference, boundaries, noise),
    oldBelts: placeOldBelts(reference, inlandKm, orogens.stress, random.fork('old belts')),
    spreading: inferSpreading(reference, boundaries, relabel(plates.cellPlate, superPlateOf)),
    hotspots: placeHotspots(reference, plates, random.fork('hotspots')),
  };
}

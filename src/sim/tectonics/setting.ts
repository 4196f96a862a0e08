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

/** A planet's plates and crust at one moment, and what the landforms make of them. */
export interface Tectonics {
  plates: Plates;
  boundaries: Boundaries;
  /** 1 for each reference cell of land. */
  land: Uint8Array;
  setting: Setting;
}

type Layout = Omit<Tectonics, 'setting'>;

/** What follows from the borders and coasts near each place. */
function localSetting(
  reference: SphereMesh,
  { plates, boundaries, land }: Layout,
  noise: Noise,
  allowance?: number,
): Pick<Setting, 'inlandKm' | 'orogens' | 'margins' | 'faults' | 'spreading'> {
  const inlandKm = measureInlandKm(reference, land);
  const orogens = raiseOrogens(reference, boundaries, inlandKm, noise, allowance);
  const superPlateOf = plates.list.map((plate) => plate.superPlate);
  return {
    inlandKm,
    orogens,
    margins: shapeMargins(reference, inlandKm, orogens.subduction, noise),
    faults: findFaults(reference, boundaries, noise),
    spreading: inferSpreading(reference, boundaries, relabel(plates.cellPlate, superPlateOf)),
  };
}

export function inferSetting(
  reference: SphereMesh,
  plates: Plates,
  boundaries: Boundaries,
  { land, backbone, strait }: Continents,
  random: Random,
): Setting {
  const noise = new Noise(random.seed, reference.spacingKm);
  const local = localSetting(reference, { plates, boundaries, land }, noise);
  return {
    ...local,
    noiseSeed: random.seed,
    neck: soften(reference, backbone).map((share) => Math.min(1, 2.4 * share)),
    strait,
    emergence: smoothstep(-0.05, 0.17, sum(land) / reference.count),
    interior: shapeInterior(reference, noise),
    oldBelts: placeOldBelts(reference, local.inlandKm, local.orogens.stress, random.fork('old belts')),
    hotspots: placeHotspots(reference, plates, random.fork('hotspots')),
  };
}

/**
 * The setting for another layout, with all that is planet-wide kept as it was, unless mountains are budgeted afresh.
 */
export function reviseSetting(reference: SphereMesh, layout: Layout, before: Setting, budget?: 'afresh'): Setting {
  return {
    ...before,
    ...localSetting(
      reference,
      layout,
      new Noise(before.noiseSeed, reference.spacingKm),
      budget ? undefined : before.orogens.allowance,
    ),
  };
}

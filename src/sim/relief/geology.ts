// The workings behind the relief, for each cell. Only the Inspect layers ask for them.
import { clamp, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { carry } from '../../mesh/distance.ts';
import { Sites } from '../../mesh/sites.ts';
import type { Boundaries } from '../tectonics/boundaries.ts';
import type { Setting } from '../tectonics/setting.ts';
import type { ReliefRequest } from './relief.ts';
import { floorFabric, slopeKm } from './sea-floor.ts';

export interface Geology {
  /** From the edge of continental crust: positive on it. */
  continentalKm: Float32Array;
  /** From the coast: positive on land. */
  inlandKm: Float32Array;
  floorAgeMyr: Float32Array;
  /** Of continental crust. */
  cratonAgeMyr: Float32Array;
  activeMargin: Float32Array;
  /** From 0 to 1. */
  activity: Float32Array;
  orogenicPower: Float32Array;
  /** Across the nearest plate border. */
  closingMmYr: Float32Array;
  shearMmYr: Float32Array;
}

const OLDEST_CRATON_MYR = 3400;

/** Continents grow outward from their shields, and each mountain belt resets the clock. */
export function cratonAgeMyr({ inlandKm, interior, orogens, oldBelts }: Setting, cell: number): number {
  const shield = 0.25 + 0.4 * smoothstep(-200, 1200, inlandKm[cell]) + 0.35 * interior.hilliness[cell];
  const reworked = Math.max(
    Math.sqrt(orogens.stress[cell]),
    smoothstep(0, 1500, oldBelts.heightM[cell]) * smoothstep(500, 100, Math.abs(oldBelts.acrossKm[cell])),
  );
  return 200 + (OLDEST_CRATON_MYR - 200) * shield * (1 - reworked);
}

export function surveyGeology(
  { reference, setting, xyz, spacingKm }: ReliefRequest,
  { all, nearAny }: Boundaries,
  agesMyr?: Record<'floor' | 'craton', Float32Array>,
): Geology {
  const { inlandKm, margins, orogens, faults } = setting;
  const sites = Sites.locate(reference, xyz);
  const read = (valueAt: (cell: number) => number): Float32Array =>
    sites.read(inlandKm.map((_, cell) => valueAt(cell)));
  const faulting = (cell: number): number =>
    Math.max(faults.squeeze[cell], faults.rift[cell], faults.slip[cell]) * smoothstep(450, 0, nearAny.km[cell]);
  const activity = (cell: number): number =>
    clamp(Math.max(orogens.stress[cell], orogens.subduction[cell], faulting(cell)), 0, 1);
  return {
    continentalKm: read((cell) => inlandKm[cell] + margins.shelfKm[cell] + 0.4 * slopeKm(margins.active[cell])),
    inlandKm: sites.read(inlandKm),
    floorAgeMyr: agesMyr
      ? sites.read(agesMyr.floor)
      : floorFabric(sites, setting.spreading, new Noise(setting.noiseSeed, spacingKm)).ageMyr,
    cratonAgeMyr: read((cell) => agesMyr?.craton[cell] ?? cratonAgeMyr(setting, cell)),
    activeMargin: sites.read(margins.active),
    activity: read(activity),
    orogenicPower: read((cell) => orogens.power[cell] * smoothstep(1500, 200, orogens.awayKm[cell])),
    closingMmYr: sites.read(carry(nearAny, all.closingMmYr)),
    shearMmYr: sites.read(carry(nearAny, all.shearMmYr)),
  };
}

// Bedrock as a function of position: the landforms, applied in order to the tectonic setting.
import { Noise } from '../../core/noise.ts';
import { withScratch } from '../../core/scratch.ts';
import { Sites } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Setting } from '../tectonics/setting.ts';
import { indentCoast } from './coast.ts';
import { type Ground, RELIEF_PARTS, type ReliefPart } from './ground.ts';
import { raiseLesserRanges, raiseOldBelts } from './lesser-belts.ts';
import { raiseLowlands } from './lowlands.ts';
import { raiseRanges } from './ranges.ts';
import { openRifts } from './rifts.ts';
import { sinkSeaFloor } from './sea-floor.ts';
import { keepStraitsOpen } from './straits.ts';
import { digTrenches, raiseIslandArcs } from './subduction.ts';
import { raiseSwells, raiseVolcanoes } from './volcanoes.ts';

const LANDFORMS = [
  indentCoast,
  sinkSeaFloor,
  raiseLowlands,
  raiseSwells,
  raiseRanges,
  raiseLesserRanges,
  raiseOldBelts,
  openRifts,
  raiseIslandArcs,
  digTrenches,
  raiseVolcanoes,
  keepStraitsOpen,
];

/** Points are taken a run at a time, so that the working arrays stay in the processor's cache. */
export const RUN_LENGTH = 8192;
const USUAL_ROUGHNESS = 0.4;

export interface ReliefRequest {
  reference: SphereMesh;
  setting: Setting;
  roughness: number;
  /** Where to read the relief, and how far apart those points are. */
  xyz: Float32Array;
  spacingKm: number;
}

export type ReliefParts = Record<ReliefPart, Float32Array>;

export function eachPart(make: (part: ReliefPart) => Float32Array): ReliefParts {
  return Object.fromEntries(RELIEF_PARTS.map((part) => [part, make(part)])) as ReliefParts;
}

/** Heights before sea level is settled. Given `partsM`, it also records there what each kind of landform adds. */
export function sampleRelief(
  { reference, setting, roughness, xyz, spacingKm }: ReliefRequest,
  partsM?: ReliefParts,
): Float32Array {
  const heightM = new Float32Array(xyz.length / 3);
  const noise = new Noise(setting.noiseSeed, spacingKm);
  for (let start = 0; start < heightM.length; start += RUN_LENGTH) {
    const end = start + RUN_LENGTH;
    withScratch(() => {
      const sites = Sites.locate(reference, xyz.subarray(3 * start, 3 * end));
      const ground: Ground = {
        setting,
        noise,
        roughness: roughness / USUAL_ROUGHNESS,
        sites,
        inlandKm: sites.read(setting.inlandKm),
        heightM: heightM.subarray(start, end),
        partsM: partsM && eachPart((part) => partsM[part].subarray(start, end)),
      };
      for (const landform of LANDFORMS) landform(ground);
    });
  }
  return heightM;
}

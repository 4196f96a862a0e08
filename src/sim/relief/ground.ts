import { indicesBetween, pickValues } from '../../core/arrays.ts';
import type { Noise } from '../../core/noise.ts';
import type { Sites } from '../../mesh/sites.ts';
import type { Setting } from '../tectonics/setting.ts';

export const RELIEF_PARTS = [
  'base',
  'oceanFloor',
  'interior',
  'noise',
  'coastal',
  'tectonic',
  'foldRidge',
  'backArc',
  'hotspot',
] as const;
export type ReliefPart = (typeof RELIEF_PARTS)[number];

/** A run of points that the landforms build on, one after another. */
export interface Ground {
  setting: Setting;
  noise: Noise;
  /** 1 at the default Roughness. */
  roughness: number;
  /** Located on the reference mesh. */
  sites: Sites;
  /** From the detailed coast; negative at sea. */
  inlandKm: Float32Array;
  heightM: Float32Array;
  /** What each kind of landform added. Kept only when someone asks to see it. */
  partsM?: Record<ReliefPart, Float32Array>;
}

/** The points of a ground that one landform reaches. */
export class Patch {
  readonly count: number;
  readonly sites: Sites;
  private readonly ground: Ground;
  private readonly indices: Int32Array;

  /** Takes the points whose value is above `low` and at most `high`. */
  constructor(ground: Ground, values: Float32Array, low: number, high?: number) {
    this.ground = ground;
    this.indices = indicesBetween(values, low, high);
    this.count = this.indices.length;
    this.sites = ground.sites.pick(this.indices);
  }

  /** This patch's entries from an array of the whole ground. */
  take(values: Float32Array): Float32Array {
    return pickValues(values, this.indices);
  }

  addTo(target: Float32Array, values: Float32Array): void {
    const { indices } = this;
    for (let i = 0; i < indices.length; i++) target[indices[i]] += values[i];
  }

  raise(part: ReliefPart, riseM: Float32Array): void {
    this.addTo(this.ground.heightM, riseM);
    if (this.ground.partsM) this.addTo(this.ground.partsM[part], riseM);
  }
}

/** The points where a field of the reference mesh is above `least`. */
export function patchWhere(ground: Ground, field: Float32Array, least: number): Patch {
  return new Patch(ground, ground.sites.read(field), least);
}

// Crust that sinks faster than rivers can fill it: the floors of rifts, and broad sags inside continents.
import { indicesBetween } from '../../core/arrays.ts';
import { smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import { Sites } from '../../mesh/sites.ts';
import type { ReliefRequest } from './relief.ts';
import { grabenShare, riftSway } from './rifts.ts';

const RIFT_M = 520;
const SAG_M = 170;

/** A basin takes only a share of the height of its ground, so none sinks to the sea's level. */
export function sinkBasins({ reference, setting, xyz, spacingKm }: ReliefRequest, beforeM: Float32Array): Float32Array {
  const land = indicesBetween(beforeM, 0);
  const sites = Sites.locate(reference, pickPoints(xyz, land));
  const noise = new Noise(setting.noiseSeed, spacingKm);
  const [rift, acrossKm] = [sites.read(setting.faults.rift), sites.read(setting.faults.acrossKm)];
  const [inlandKm, upland] = [sites.read(setting.inlandKm), sites.read(setting.interior.upland)];
  const sway = riftSway(noise, sites.xyz);
  const sag = noise.fractal(sites.xyz, { name: 'sags', longestKm: 1700, shortestKm: 350, gain: 0.45 });
  const heightM = beforeM.slice();
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    // A rift sinks in stretches, which makes a chain of long lakes.
    const riftM = RIFT_M * rift[i] * grabenShare(1.3 * acrossKm[i], sway[i]) * smoothstep(-0.5, 0.9, sag[i] - sway[i]);
    const sagM = SAG_M * smoothstep(1.15, 2.6, sag[i]) * smoothstep(-1.2, 0.2, upland[i] + inlandKm[i] / 1500);
    const wantedM = (riftM + sagM) * smoothstep(60, 320, inlandKm[i]);
    heightM[cell] -= (wantedM * heightM[cell]) / (heightM[cell] + 1.05 * wantedM + 1e-3);
  }
  return heightM;
}

// Bays, headlands and offshore islands, as noise on the distance from the coast.
import { mix, smoothstep } from '../../core/math.ts';
import { type Ground, Patch } from './ground.ts';

const SMOOTH_COAST_KM = 14;
const NECK_KM = 110;
const RAGGED_COAST_KM = 68;

export function indentCoast(ground: Ground): void {
  const { setting, noise, roughness } = ground;
  const patch = new Patch(ground, ground.inlandKm, -620, 400);
  const { sites } = patch;
  const inlandKm = patch.take(ground.inlandKm);
  const ragged = sites.read(setting.margins.ragged);
  const shelfKm = sites.read(setting.margins.shelfKm);
  const neck = sites.read(setting.neck);
  const shiftKm = noise.fractal(sites.xyz, { name: 'bays', longestKm: 640, shortestKm: 30, gain: 0.66 });
  for (let i = 0; i < patch.count; i++) {
    const km = inlandKm[i];
    // On a broad ragged shelf the noise reaches farther out, and its crests break the surface as islands.
    const skerries = shiftKm[i] > 0 ? 0.4 * ragged[i] * Math.min(Math.max(0, -km), shelfKm[i]) : 0;
    const amplitudeKm = mix(SMOOTH_COAST_KM, RAGGED_COAST_KM, ragged[i]) * (0.3 + 0.7 * roughness) + skerries;
    shiftKm[i] *= amplitudeKm * smoothstep(-620, -420, km) * smoothstep(400, 100, km);
    // No bay cuts a continent in two.
    shiftKm[i] = mix(shiftKm[i], Math.max(shiftKm[i], NECK_KM - km), neck[i]);
  }
  patch.addTo(ground.inlandKm, shiftKm);
}

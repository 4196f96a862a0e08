// Across a sinking plate's edge: the outer rise, the trench, the island arc, its basin and the remnant arc beyond.
import { bell, cusp, mix, smoothstep } from '../../core/math.ts';
import { type Ground, patchWhere } from './ground.ts';

const ARC_KM = 215;
const REMNANT_ARC_KM = 800;
const ARC_CREST_M = -650;
const BACK_ARC_FLOOR_M = -3700;

export function digTrenches(ground: Ground): void {
  const { orogens } = ground.setting;
  const patch = patchWhere(ground, orogens.trenchM, 10);
  const inlandKm = patch.take(ground.inlandKm);
  const acrossKm = patch.sites.read(orogens.acrossKm);
  const riseM = patch.sites.read(orogens.trenchM);
  for (let i = 0; i < patch.count; i++) {
    const km = acrossKm[i] + 15;
    const profile = 0.07 * bell((km + 240) / 170) - cusp(km / (km < 0 ? 125 : 100));
    riseM[i] *= profile * smoothstep(-15, -130, inlandKm[i]);
  }
  patch.raise('tectonic', riseM);
}

export function raiseIslandArcs(ground: Ground): void {
  const { noise } = ground;
  const { orogens } = ground.setting;
  const patch = patchWhere(ground, orogens.arc, 0.01);
  const { sites, count } = patch;
  const heightM = patch.take(ground.heightM);
  const acrossKm = sites.read(orogens.acrossKm);
  const arc = sites.read(orogens.arc);
  const backArc = sites.read(orogens.backArc);
  const maturity = noise.fractal(sites.xyz, { name: 'arc maturity', longestKm: 2600, shortestKm: 1000, gain: 0.7 });
  const cones = noise.fractal(sites.xyz, { name: 'arc volcanoes', longestKm: 330, shortestKm: 35, gain: 0.7 });
  const [arcM, basinM] = [new Float32Array(count), new Float32Array(count)];
  for (let i = 0; i < count; i++) {
    const floorM = heightM[i];
    const mature = smoothstep(-0.5, 1.7, maturity[i]);
    const km = acrossKm[i] - ARC_KM;
    const profile =
      bell(km / (km < 0 ? 200 : mix(170, 300, mature))) *
      smoothstep(0.15, 0.75, arc[i]) *
      mix(0.6, 1, smoothstep(-1.4, 0.2, maturity[i] + 0.4 * cones[i]));
    const crestM = ARC_CREST_M + ground.setting.emergence * (1500 * mature + 680 * cones[i]);
    arcM[i] = profile * Math.max(0, crestM - floorM);
    const remnant = bell((acrossKm[i] - REMNANT_ARC_KM - 70 * maturity[i]) / 130) * smoothstep(0.3, -0.9, maturity[i]);
    const openSea = smoothstep(-800, -2800, floorM) * (1 - profile);
    basinM[i] = openSea * (backArc[i] * (BACK_ARC_FLOOR_M - floorM) + arc[i] * remnant * (1100 + 280 * cones[i]));
  }
  patch.raise('tectonic', arcM);
  patch.raise('backArc', basinM);
}

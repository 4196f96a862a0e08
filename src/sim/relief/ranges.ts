// Young mountains: a steep front range, a plateau, a back range, and broken country as far as the stress reaches.
import { bell, mix, smoothstep } from '../../core/math.ts';
import { foldSpace } from './folds.ts';
import { type Ground, patchWhere } from './ground.ts';

const FRONT_KM = 185;
const REAR_KM = 250;
const HINTERLAND_RANGE_M = 2300;
const HINTERLAND_SWELL_M = 550;

export function raiseRanges(ground: Ground): void {
  const { noise, roughness } = ground;
  const { orogens } = ground.setting;
  const patch = patchWhere(ground, orogens.stress, 0.002);
  const { sites, count } = patch;
  const inlandKm = patch.take(ground.inlandKm);
  const acrossKm = sites.read(orogens.acrossKm);
  const crestKm = sites.read(orogens.crestKm);
  const widthKm = sites.read(orogens.widthKm);
  const rangeM = sites.read(orogens.rangeM);
  const plateauM = sites.read(orogens.plateauM);
  const stress = sites.read(orogens.stress);
  const foreland = sites.read(orogens.foreland);
  const folded = foldSpace(sites.xyz, sites.read(orogens.awayKm));
  const chains = noise.fractal(folded, { name: 'chains', longestKm: 620 });
  const girths = noise.fractal(sites.xyz, { name: 'girth', longestKm: 1300 });
  const folds = noise.ridged(folded, { name: 'folds', longestKm: 270, shortestKm: 40, gain: 0.64 });
  const peaks = noise.ridged(sites.xyz, { name: 'peaks', longestKm: 260, shortestKm: 25, gain: 0.64 });
  const [upliftM, foldM, peakM] = [new Float32Array(count), new Float32Array(count), new Float32Array(count)];
  for (let i = 0; i < count; i++) {
    const behindKm = acrossKm[i] - crestKm[i];
    const girth = mix(0.7, 1.45, smoothstep(-1.3, 1.3, girths[i]));
    const front = bell(behindKm / (behindKm < 0 ? FRONT_KM : girth * REAR_KM));
    const back =
      0.72 * smoothstep(80, 300, widthKm[i]) * bell((behindKm - widthKm[i] - 60 * girths[i]) / (girth * 230));
    const beltM = rangeM[i] * (front + back - front * back);
    const outlying =
      smoothstep(0.45, 1.6, chains[i] + 0.2 * folds[i]) * Math.sqrt(stress[i]) * smoothstep(0.06, 0.32, stress[i]);
    const mountainM = beltM + HINTERLAND_RANGE_M * outlying * Math.max(0, 1 - 1.2 * foreland[i] - beltM / 3500);
    const highM =
      plateauM[i] * smoothstep(300, 2000, plateauM[i] + 160 * peaks[i] + 260 * girths[i]) +
      HINTERLAND_SWELL_M * stress[i];
    // Ranges run on into the sea as peninsulas and islands.
    const ashore = smoothstep(-190, 90, inlandKm[i]);
    upliftM[i] = ashore * (0.8 * mountainM + highM * (1 - mountainM / 5400));
    const ruggedM = ashore * (mountainM * (1 - highM / 9000) + 0.12 * highM);
    foldM[i] = 0.22 * ruggedM * folds[i];
    peakM[i] = 0.08 * ruggedM * roughness * peaks[i];
  }
  patch.raise('tectonic', upliftM);
  patch.raise('foldRidge', foldM);
  patch.raise('noise', peakM);
}

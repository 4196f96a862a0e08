// Narrow belts of folded hills: old worn ranges, and young ones on slowly closing borders.
import { bell, smoothstep } from '../../core/math.ts';
import { foldSpace } from './folds.ts';
import { type Ground, patchWhere } from './ground.ts';

interface Belt {
  name: string;
  acrossKm: Float32Array;
  strength: Float32Array;
  metresPerUnit: number;
  steepSideKm: number;
  gentleSideKm: number;
}

function raiseBelt(ground: Ground, belt: Belt): void {
  const patch = patchWhere(ground, belt.strength, 8 / belt.metresPerUnit);
  const { sites, count } = patch;
  const inlandKm = patch.take(ground.inlandKm);
  const acrossKm = sites.read(belt.acrossKm);
  const upliftM = sites.read(belt.strength);
  const foldM = ground.noise.ridged(foldSpace(sites.xyz, acrossKm), {
    name: belt.name,
    longestKm: 200,
    shortestKm: 35,
    gain: 0.7,
  });
  const massifs = ground.noise.fractal(sites.xyz, {
    name: `${belt.name} massifs`,
    longestKm: 800,
    shortestKm: 350,
    gain: 0.7,
  });
  for (let i = 0; i < count; i++) {
    const km = acrossKm[i] + 28 * massifs[i];
    const profile =
      bell(km / (km < 0 ? belt.steepSideKm : belt.gentleSideKm)) * (0.45 + 0.6 * smoothstep(-1.6, 1.4, massifs[i]));
    upliftM[i] *= belt.metresPerUnit * profile * smoothstep(-220, 50, inlandKm[i]);
    foldM[i] *= 0.3 * upliftM[i];
  }
  patch.raise('tectonic', upliftM);
  patch.raise('foldRidge', foldM);
}

export function raiseOldBelts(ground: Ground): void {
  const { acrossKm, heightM } = ground.setting.oldBelts;
  raiseBelt(ground, {
    name: 'old belts',
    acrossKm,
    strength: heightM,
    metresPerUnit: 1,
    steepSideKm: 170,
    gentleSideKm: 310,
  });
}

export function raiseLesserRanges(ground: Ground): void {
  const { acrossKm, squeeze } = ground.setting.faults;
  raiseBelt(ground, {
    name: 'lesser ranges',
    acrossKm,
    strength: squeeze,
    metresPerUnit: 2700,
    steepSideKm: 140,
    gentleSideKm: 240,
  });
}

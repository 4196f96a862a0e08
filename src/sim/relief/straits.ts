// Arcs, ranges and shoals may reach across the sea between two continents. A strait always stays open through them.
import { smoothstep } from '../../core/math.ts';
import { type Ground, patchWhere } from './ground.ts';

const SILL_M = -260;

export function keepStraitsOpen(ground: Ground): void {
  const patch = patchWhere(ground, ground.setting.strait, 0.01);
  const strait = patch.sites.read(ground.setting.strait);
  const cutM = patch.take(ground.heightM);
  for (let i = 0; i < patch.count; i++) cutM[i] = Math.min(0, SILL_M - cutM[i]) * smoothstep(0, 0.6, strait[i]);
  patch.raise('coastal', cutM);
}

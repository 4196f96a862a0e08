// Hotspot swells, and the shield volcanoes of their trails.
import { bell, cos, cusp, mix, smoothstep } from '../../core/math.ts';
import { dot, RADIUS_KM } from '../../core/vector.ts';
import type { Volcano } from '../tectonics/hotspots.ts';
import { type Ground, Patch, patchWhere } from './ground.ts';

const CALDERA_SHARE = 0.13;
/** Thick continental crust lets a smaller cone through. */
const ON_LAND = 0.3;
const TRAIL_MARGIN_KM = 260;

export function raiseSwells(ground: Ground): void {
  const patch = patchWhere(ground, ground.setting.hotspots.swellM, 1);
  const inlandKm = patch.take(ground.inlandKm);
  const heightM = patch.take(ground.heightM);
  const swellM = patch.sites.read(ground.setting.hotspots.swellM);
  // Shelves and shores are spared, so a swell does not move the coast.
  for (let i = 0; i < patch.count; i++)
    swellM[i] *= smoothstep(-400, -3000, heightM[i]) + 0.7 * smoothstep(0, 300, inlandKm[i]);
  patch.raise('hotspot', swellM);
}

/** Keeps, for each point, the height of the tallest cone over it. */
function stampCones(coneM: Float32Array, xyz: Float32Array, trail: Volcano[]): void {
  const middle = trail[trail.length >> 1].centre;
  const farthest = Math.min(...trail.map(({ centre }) => dot(centre, middle)));
  const rim =
    farthest * cos(TRAIL_MARGIN_KM / RADIUS_KM) - (Math.sqrt(1 - farthest * farthest) * TRAIL_MARGIN_KM) / RADIUS_KM;
  const [middleX, middleY, middleZ] = middle;
  for (let i = 0; i < coneM.length; i++) {
    const x = xyz[3 * i];
    const y = xyz[3 * i + 1];
    const z = xyz[3 * i + 2];
    if (x * middleX + y * middleY + z * middleZ < rim) continue;
    for (let k = 0; k < trail.length; k++) {
      const { centre, radiusKm, heightM, active } = trail[k];
      const dx = x - centre[0];
      const dy = y - centre[1];
      const dz = z - centre[2];
      const out = (RADIUS_KM * Math.sqrt(dx * dx + dy * dy + dz * dz)) / radiusKm;
      if (out >= 1) continue;
      const caldera = active ? 0.24 * bell(out / CALDERA_SHARE) : 0;
      coneM[i] = Math.max(coneM[i], heightM * (mix(bell(out), cusp(out), 0.35) - caldera));
    }
  }
}

export function raiseVolcanoes(ground: Ground): void {
  const allConesM = new Float32Array(ground.sites.count);
  for (const trail of ground.setting.hotspots.trails) stampCones(allConesM, ground.sites.xyz, trail);
  const patch = new Patch(ground, allConesM, 0);
  const heightM = patch.take(ground.heightM);
  const coneM = patch.take(allConesM);
  const flanks = ground.noise.ridged(patch.sites.xyz, { name: 'rift zones', longestKm: 110, shortestKm: 25 });
  for (let i = 0; i < patch.count; i++)
    coneM[i] *=
      mix(ON_LAND, mix(0.6, 1, ground.setting.emergence), smoothstep(-300, -3800, heightM[i])) * (1 + 0.06 * flanks[i]);
  patch.raise('hotspot', coneM);
}

// Hotspot swells, and the shield volcanoes of their trails.
import { bell, cusp, mix, smoothstep } from '../../core/math.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import type { Volcano } from '../tectonics/hotspots.ts';
import { type Ground, patchWhere } from './ground.ts';

const CALDERA_SHARE = 0.13;
/** Thick continental crust lets a smaller cone through. */
const ON_LAND = 0.3;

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
function stampCone(coneM: Float32Array, xyz: Float32Array, { centre, radiusKm, heightM, active }: Volcano): void {
  const centreX = centre[0];
  const centreY = centre[1];
  const centreZ = centre[2];
  const perRadius = RADIUS_KM / radiusKm;
  for (let i = 0; i < coneM.length; i++) {
    const z = (xyz[3 * i + 2] - centreZ) * perRadius;
    if (z * z >= 1) continue;
    const x = (xyz[3 * i] - centreX) * perRadius;
    const y = (xyz[3 * i + 1] - centreY) * perRadius;
    const out = Math.sqrt(x * x + y * y + z * z);
    const caldera = active ? 0.24 * bell(out / CALDERA_SHARE) : 0;
    coneM[i] = Math.max(coneM[i], heightM * (mix(bell(out), cusp(out), 0.35) - caldera));
  }
}

/** The volcanoes within the latitudes that the points span. A run of cells is a band of latitude, so they are few. */
function volcanoesNear(xyz: Float32Array, trails: Volcano[][]): Volcano[] {
  let south = 1;
  let north = -1;
  for (let at = 2; at < xyz.length; at += 3) {
    south = Math.min(south, xyz[at]);
    north = Math.max(north, xyz[at]);
  }
  return trails
    .flat()
    .filter(({ centre, radiusKm }) => Math.max(south - centre[2], centre[2] - north) < radiusKm / RADIUS_KM);
}

export function raiseVolcanoes(ground: Ground): void {
  const patch = patchWhere(ground, ground.setting.hotspots.volcanic, 0);
  const heightM = patch.take(ground.heightM);
  const coneM = new Float32Array(patch.count);
  const { xyz } = patch.sites;
  for (const volcano of volcanoesNear(xyz, ground.setting.hotspots.trails)) stampCone(coneM, xyz, volcano);
  const flanks = ground.noise.ridged(patch.sites.xyz, { name: 'rift zones', longestKm: 110, shortestKm: 25 });
  for (let i = 0; i < patch.count; i++)
    coneM[i] *=
      mix(ON_LAND, mix(0.6, 1, ground.setting.emergence), smoothstep(-300, -3800, heightM[i])) * (1 + 0.06 * flanks[i]);
  patch.raise('hotspot', coneM);
}

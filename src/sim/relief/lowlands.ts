// The quiet body of a continent: coastal plains, swells, tablelands, shields and foreland basins.
import { mix, smoothstep } from '../../core/math.ts';
import { type Ground, Patch } from './ground.ts';

const TABLELAND_M = 580;
const ISTHMUS_M = 130;
const PLAIN_HILLS_M = 20;
const SHIELD_HILLS_M = 140;

export function raiseLowlands(ground: Ground): void {
  const { setting, noise, roughness } = ground;
  const patch = new Patch(ground, ground.inlandKm, 0);
  const { sites, count } = patch;
  const inlandKm = patch.take(ground.inlandKm);
  const platformM = sites.read(setting.interior.platformM);
  const upland = sites.read(setting.interior.upland);
  const hilliness = sites.read(setting.interior.hilliness);
  const foreland = sites.read(setting.orogens.foreland);
  const ragged = sites.read(setting.margins.ragged);
  const neck = sites.read(setting.neck);
  const hills = noise.fractal(sites.xyz, { name: 'hills', longestKm: 720, shortestKm: 30, gain: 0.64 });
  const [coastalM, interiorM, hillsM, basinM] = Array.from({ length: 4 }, () => new Float32Array(count));
  for (let i = 0; i < count; i++) {
    const km = inlandKm[i];
    const ashore = km / (km + 45);
    coastalM[i] = 1 + ashore * (45 + (210 * ragged[i] * hilliness[i] + ISTHMUS_M * neck[i]) * smoothstep(380, 60, km));
    const tableM = TABLELAND_M * smoothstep(-0.2, 0.45, upland[i] + 0.11 * hills[i]) * smoothstep(10, 190, km);
    interiorM[i] = (platformM[i] * km) / (km + 330) + tableM;
    // Hills stand on the plain rather than pitting it.
    const relief = 0.5 * (hills[i] + Math.sqrt(hills[i] * hills[i] + 2.5));
    hillsM[i] = ashore * roughness * relief * 1.6 * mix(PLAIN_HILLS_M, SHIELD_HILLS_M, hilliness[i]);
    basinM[i] = -0.7 * Math.min(1, 1.3 * foreland[i]) * (interiorM[i] + hillsM[i]);
  }
  patch.raise('coastal', coastalM);
  patch.raise('interior', interiorM);
  patch.raise('noise', hillsM);
  patch.raise('tectonic', basinM);
}

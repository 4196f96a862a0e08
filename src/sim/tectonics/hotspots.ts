// Mantle plumes stay put while plates slide over them, and leave trails of volcanoes that sink as they age.
import { range } from '../../core/arrays.ts';
import { bell, cos, exp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { add, cross, dotAt, normalize, RADIUS_KM, tangentAt, travel, type Vector } from '../../core/vector.ts';
import { soften } from '../../mesh/blur.ts';
import { nearestCell } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { velocityMmYr } from './motion.ts';
import type { Plates } from './plates.ts';

export interface Volcano {
  centre: Vector;
  radiusKm: number;
  /** Above a floor of average depth. */
  heightM: number;
  /** Only the one over the plume has a caldera. */
  active: boolean;
}

export interface Hotspots {
  /** Each from the youngest volcano to the oldest. */
  trails: Volcano[][];
  swellM: Float32Array;
  /** Above 0 wherever a volcano may reach. */
  volcanic: Float32Array;
}

const PLUMES = 15;
const SWELL_M = 1000;
const SWELL_RADIUS_KM = 750;

function layTrail(reference: SphereMesh, { list, cellPlate }: Plates, random: Random): Volcano[] {
  let point = random.direction();
  const plate = list[cellPlate[nearestCell(reference, point)]];
  const heightM = random.between(4300, 7200);
  const [lengthKm, spacingKm] = [random.between(900, 4200), random.between(130, 220)];
  // The plate once moved another way, as the bend in the Hawaiian trail records.
  const [bendKm, bend] = [lengthKm * random.between(0.45, 1), random.between(-1.1, 1.1)];
  const trail: Volcano[] = [];
  for (let km = 0; km < lengthKm;) {
    const drift = normalize(velocityMmYr(plate, point));
    const sideways = cross(point, drift);
    const youth = exp((-1.1 * km) / lengthKm);
    trail.push({
      centre: travel(point, sideways, random.between(-60, 60)),
      radiusKm: random.between(115, 175) * (0.6 + 0.4 * youth),
      heightM: heightM * youth * (km === 0 ? 1 : random.between(0.5, 1)),
      active: km === 0,
    });
    const stepKm = spacingKm * (random.next() < 0.2 ? random.between(1.6, 3) : random.between(0.35, 1));
    point = travel(point, tangentAt(point, add(drift, sideways, km > bendKm ? bend : 0)), stepKm);
    km += stepKm;
  }
  return trail;
}

function addSwell(swellM: Float32Array, xyz: Float32Array, centre: Vector, heightM: number): void {
  const rim = cos(SWELL_RADIUS_KM / RADIUS_KM);
  for (let cell = 0; cell < swellM.length; cell++) {
    const nearness = dotAt(xyz, cell, centre);
    if (nearness > rim) swellM[cell] += heightM * bell(Math.sqrt(Math.abs(1 - nearness) / (1 - rim)));
  }
}

export function placeHotspots(reference: SphereMesh, plates: Plates, random: Random): Hotspots {
  return hotspotsOf(
    reference,
    range(PLUMES).map(() => layTrail(reference, plates, random)),
    random,
  );
}

export function hotspotsOf(reference: SphereMesh, trails: Volcano[][], random: Random): Hotspots {
  const swellM = new Float32Array(reference.count);
  for (const trail of trails) {
    // A second, lower dome draws the swell out along the trail.
    addSwell(swellM, reference.xyz, trail[0].centre, SWELL_M * random.between(0.55, 1));
    addSwell(swellM, reference.xyz, trail[Math.min(4, trail.length - 1)].centre, SWELL_M * 0.4);
  }
  const vents = new Float32Array(reference.count);
  let cell = 0;
  for (const { centre } of trails.flat()) vents[(cell = nearestCell(reference, centre, cell))] = 1;
  return { trails, swellM, volcanic: soften(reference, vents, 2) };
}

// Brushes and drawn ranges, as a function of position. They act on bedrock, so erosion makes them natural.
import { range } from '../../core/arrays.ts';
import { bell, clamp, mix, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import {
  arcKm,
  cross,
  dot,
  fromLonLat,
  normalize,
  RADIUS_KM,
  tangentAt,
  travel,
  type Vector,
  vectorAt,
} from '../../core/vector.ts';
import { blurAmong } from '../../mesh/blur.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { foldSpace } from '../relief/folds.ts';
import type { Sculpt } from './edit.ts';

/** For each step of strength. */
const [BRUSH_M, RANGE_M] = [240, 800];
/** Noise pushes a stroke's edge out by this share of its radius at most. */
const FRAY = 0.35;
/** However deep the sea, this much rise brings it to the surface, so that one stroke can make land. */
const [ABYSS_RISE_M, ABYSS_KNEE_M] = [620, 900];
const [HIGHEST_M, DEEPEST_M] = [9500, 11_000];
const BLOCK = 32;

/** The radius of each run of points round its first, so that a stroke can pass over those that are far from it. */
function blockReachesKm(xyz: Float32Array): Float32Array {
  const reachKm = new Float32Array(Math.ceil(xyz.length / 3 / BLOCK));
  for (let at = 0; at < xyz.length; at += 3) {
    const block = Math.floor(at / 3 / BLOCK);
    const x = xyz[at] - xyz[3 * BLOCK * block];
    const y = xyz[at + 1] - xyz[3 * BLOCK * block + 1];
    const z = xyz[at + 2] - xyz[3 * BLOCK * block + 2];
    reachKm[block] = Math.max(reachKm[block], RADIUS_KM * Math.sqrt(x * x + y * y + z * z));
  }
  return reachKm;
}

/**
 * Lowers `gapKm` to each point's distance from `centre` where that is under `reachKm`, and lists points as it first
 * meets them.
 */
function measure(
  xyz: Float32Array,
  blocksKm: Float32Array,
  [x, y, z]: Vector,
  reachKm: number,
  gapKm: Float32Array,
  met: number[],
): void {
  const awayKm = (i: number): number =>
    RADIUS_KM * Math.sqrt(Math.abs(2 - 2 * (x * xyz[3 * i] + y * xyz[3 * i + 1] + z * xyz[3 * i + 2])));
  for (let block = 0; block < blocksKm.length; block++) {
    if (awayKm(BLOCK * block) > reachKm + blocksKm[block] + 5) continue;
    for (let i = BLOCK * block; i < Math.min(gapKm.length, BLOCK * (block + 1)); i++) {
      const km = awayKm(i);
      if (km >= reachKm || km >= gapKm[i]) continue;
      if (gapKm[i] === Infinity) met.push(i);
      gapKm[i] = km;
    }
  }
}

/** Points a quarter of a radius apart along the stroke. */
function dabsOf({ places, radiusKm }: Sculpt): Vector[] {
  const points = places.map(fromLonLat);
  return points.flatMap((to, i) => {
    const from = points[Math.max(0, i - 1)];
    const steps = Math.ceil((4 * arcKm(from, to)) / radiusKm) || 1;
    return range(steps).map((step) => travel(from, tangentAt(from, to), (arcKm(from, to) * (step + 1)) / steps));
  });
}

function raised(heightM: number, riseM: number): number {
  const level = riseM + (heightM > 0 ? heightM : (ABYSS_RISE_M * heightM) / (ABYSS_KNEE_M - heightM));
  if (level <= 0) return (ABYSS_KNEE_M * level) / (ABYSS_RISE_M + level);
  const footM = Math.max(0, heightM);
  return mix(footM, level, smoothstep(HIGHEST_M, 0.3 * HIGHEST_M, footM));
}

/** Under the sea it sinks three times as fast. */
function lowered(heightM: number, dropM: number): number {
  const drownedM = dropM - clamp(heightM, 0, dropM);
  return heightM - (dropM + 2 * drownedM) * smoothstep(-DEEPEST_M, -0.4 * DEEPEST_M, heightM);
}

/** The share of its full height that a range has at each point: it winds, tapers to its ends, and is folded. */
function rangeShares(
  { places, radiusKm }: Sculpt,
  points: Float32Array,
  gapsKm: Float32Array,
  noise: Noise,
): Float32Array {
  const [from, to] = [places[0], places[places.length - 1]].map(fromLonLat);
  const left = normalize(cross(from, to));
  const bends = noise.fractal(points, { name: `bends ${radiusKm}`, longestKm: 6 * radiusKm, shortestKm: 2 * radiusKm });
  const acrossKm = bends.map(
    (bend, i) => RADIUS_KM * dot(left, vectorAt(points, i)) + FRAY * radiusKm * clamp(0.55 * bend, -1, 1),
  );
  const folds = noise.ridged(foldSpace(points, acrossKm), {
    name: 'folds',
    longestKm: 270,
    shortestKm: 40,
    gain: 0.64,
  });
  const massifs = noise.fractal(points, { name: 'massifs', longestKm: 900, shortestKm: 200, gain: 0.6 });
  return acrossKm.map((km, i) => {
    const endKm = Math.min(arcKm(from, vectorAt(points, i)), arcKm(to, vectorAt(points, i)));
    const taper =
      mix(0.55, 1, smoothstep(0, 3 * radiusKm, endKm)) * smoothstep((1 + FRAY) * radiusKm, 0.5 * radiusKm, gapsKm[i]);
    return bell(km / radiusKm) * taper * Math.max(0.15, 0.95 + 0.13 * massifs[i] + 0.2 * folds[i]);
  });
}

/** `xyz` are the planet's own points. Smoothing needs them to be the cells of `mesh`, and is left out without one. */
export function applySculpts(
  beforeM: Float32Array,
  xyz: Float32Array,
  sculpts: readonly Sculpt[],
  noise: Noise,
  mesh?: SphereMesh,
): Float32Array {
  if (sculpts.length === 0) return beforeM;
  const heightM = beforeM.slice();
  const blocksKm = blockReachesKm(xyz);
  const gapKm = new Float32Array(heightM.length).fill(Infinity);
  for (const sculpt of sculpts) {
    const { kind, radiusKm, strength } = sculpt;
    const met: number[] = [];
    for (const dab of dabsOf(sculpt)) measure(xyz, blocksKm, dab, (1 + FRAY) * radiusKm, gapKm, met);
    const near = Int32Array.from(met).toSorted();
    const points = pickPoints(xyz, near);
    const gapsKm = Float32Array.from(near, (i) => gapKm[i]);
    const shares =
      kind === 'range'
        ? rangeShares(sculpt, points, gapsKm, noise)
        : noise
            .fractal(points, { name: `fray ${radiusKm}`, longestKm: 2.2 * radiusKm, shortestKm: 30, gain: 0.62 })
            .map(
              (fray, i) =>
                bell(gapsKm[i] / radiusKm / (1 + FRAY * clamp(0.5 * fray, -1, 1))) * clamp(1 + 0.16 * fray, 0.4, 1.6),
            );
    const meanM = kind === 'smooth' && mesh ? blurAmong(mesh, near, radiusKm / 3)(heightM) : heightM;
    for (const [i, at] of near.entries()) {
      gapKm[at] = Infinity;
      if (shares[i] === 0) continue;
      if (kind === 'smooth') heightM[at] = mix(heightM[at], meanM[at], Math.min(1, (shares[i] * strength) / 6));
      else if (kind === 'lower') heightM[at] = lowered(heightM[at], BRUSH_M * strength * shares[i]);
      else heightM[at] = raised(heightM[at], (kind === 'range' ? RANGE_M : BRUSH_M) * strength * shares[i]);
    }
  }
  return heightM;
}

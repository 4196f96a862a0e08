// How readily each reference cell becomes land. Continents keep away from spreading ridges, ride up to trenches,
// meet across some closing borders, and break off along the edges of old crustal blocks.
import { hashToUnit } from '../../core/hash.ts';
import { bell, mix, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import type { Random } from '../../core/random.ts';
import { RADIUS_KM, scale } from '../../core/vector.ts';
import { soften } from '../../mesh/blur.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Boundaries } from './boundaries.ts';

const RIDGE_REPULSION = 1.7;
const RIDGE_REACH_KM = 1700;
const UPPER_PLATE_PULL = 1.7;
const TRENCH_REPULSION = 3;
const COLLISION_PULL = 1.9;
/** Flat maps swell polar land, so it is made a little rarer. */
const POLAR_REPULSION = 1.3;
const BLOCKS = [
  { widthKm: 3400, pull: 0.9 },
  { widthKm: 1500, pull: 0.36 },
];

/** Adds a step of random height for each block of a skewed lattice, which gives coasts straight runs and corners. */
function addBlocks(
  affinity: Float32Array,
  positions: Float32Array,
  widthKm: number,
  pull: number,
  random: Random,
): void {
  const frame = Float64Array.from(random.axes().flatMap((axis) => scale(axis, RADIUS_KM / widthKm)));
  const salt = random.index(1 << 20);
  for (let cell = 0; cell < affinity.length; cell++) {
    const x = positions[3 * cell];
    const y = positions[3 * cell + 1];
    const z = positions[3 * cell + 2];
    // Each course of blocks slides past the last, as in a brick wall.
    const course = (frame[0] * x + frame[1] * y + frame[2] * z + 40.3) | 0;
    const row = (frame[3] * x + frame[4] * y + frame[5] * z + 40 + 0.38 * course) | 0;
    const column = (frame[6] * x + frame[7] * y + frame[8] * z + 40 + 0.62 * row + 0.27 * course) | 0;
    affinity[cell] += pull * (2 * hashToUnit(salt + course + 128 * row + 16384 * column) - 1);
  }
}

function tectonicPull({ major, vigour, nearConvergent, nearRidge }: Boundaries, noise: Noise): Float32Array {
  const style = noise.fractal(major.xyz, { name: 'margin style', longestKm: 15000 });
  const pull = new Float32Array(nearRidge.km.length);
  for (let cell = 0; cell < pull.length; cell++) {
    pull[cell] = -RIDGE_REPULSION * smoothstep(RIDGE_REACH_KM, -300, nearRidge.km[cell]);
    const node = nearConvergent.node[cell];
    if (node < 0) continue;
    const inlandKm = major.leftLightness[node] > 0 ? nearConvergent.leftKm[cell] : -nearConvergent.leftKm[cell];
    const upper = UPPER_PLATE_PULL * bell((inlandKm - 300) / 2100) * smoothstep(-1.3, -0.7, style[node]);
    const subduction = mix(-TRENCH_REPULSION * bell(inlandKm / 1800), upper, smoothstep(30, 200, inlandKm));
    const collision = COLLISION_PULL * bell(inlandKm / 2700);
    const strength = nearConvergent.abreast[cell] * Math.sqrt(vigour[node]);
    pull[cell] += strength * mix(subduction, collision, smoothstep(0.2, 0.6, style[node]));
  }
  return pull;
}

export function landAffinity(
  reference: SphereMesh,
  crumpled: Float32Array,
  boundaries: Boundaries,
  random: Random,
): Float32Array {
  const noise = new Noise(random.seed, reference.spacingKm);
  const blocky = tectonicPull(boundaries, noise);
  for (const { widthKm, pull } of BLOCKS) addBlocks(blocky, crumpled, widthKm, pull, random);
  const affinity = soften(reference, blocky);
  const broad = noise.fractal(crumpled, { name: 'lobes', longestKm: 7000, shortestKm: 3000, gain: 0.85 });
  const fine = noise.fractal(crumpled, { name: 'gulfs', longestKm: 1700, shortestKm: 700, gain: 0.6 });
  const raggedness = noise.fractal(crumpled, { name: 'raggedness', longestKm: 8000 });
  for (let cell = 0; cell < affinity.length; cell++) {
    affinity[cell] -= POLAR_REPULSION * smoothstep(0.75, 1, Math.abs(reference.xyz[3 * cell + 2]));
    affinity[cell] += 0.42 * broad[cell] + fine[cell] * mix(0.05, 0.55, smoothstep(-0.4, 1.2, raggedness[cell]));
  }
  return affinity;
}

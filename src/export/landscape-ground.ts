// One block of a landscape's vertices. Each is found from its place in the whole window, never in its tile.
import { createNoise3D } from 'simplex-noise';
import { clamp, cos, mix, RADIANS_PER_DEGREE, sin, smoothstep } from '../core/math.ts';
import { Random } from '../core/random.ts';
import { scratch } from '../core/scratch.ts';
import { RADIUS_KM } from '../core/vector.ts';
import { COVER_NEEDS, coverOf } from '../maps/land-cover.ts';
import { pointsOf } from '../maps/window.ts';
import { cubicWeights } from '../sim/heightmap/pyramid.ts';
import { sampleSurface } from '../sim/surface/surface.ts';
import { type Fields, SURFACE_NEEDS } from '../world/fields.ts';
import type { Block } from './blocks.ts';
import type { LandscapePlan } from './landscape-plan.ts';

export const LANDSCAPE_NEEDS = [...SURFACE_NEEDS, ...COVER_NEEDS] as const;
export const PAINT_LAYERS = ['Grass', 'Rock', 'Sand'] as const;

export interface Ground {
  /** In the landscape's own metres. */
  heightM: Float32Array;
  /** Weights from 0 to 255. Grass has what they leave. */
  rock: Uint8Array;
  sand: Uint8Array;
}

/** Points of the surface are rounded to 40 cm on the planet, so it is never read more finely than this. */
const FINEST_SAMPLE_M = 12;
/** Below the finest valleys, ground is roughened by noise from this wavelength down. */
const ROUGHNESS_M = 90;
const ROUGHNESS = 0.05;

/** Every `stride`th vertex of the window, round a block. */
interface Lattice extends Block {
  stride: number;
}

function latticeRound({ left, top, width, height }: Block, stride: number): Lattice {
  const [first, upper] = [left, top].map((start) => Math.floor(start / stride) - 1);
  const [last, lower] = [left + width, top + height].map((end) => Math.floor((end - 1) / stride) + 2);
  return { stride, left: first, top: upper, width: last - first + 1, height: lower - upper + 1 };
}

function interpolate(values: Float32Array, lattice: Lattice, block: Block): Float32Array {
  const { stride } = lattice;
  const weights = Array.from({ length: stride }, (_, step) => {
    const four = new Float64Array(4);
    cubicWeights(step / stride, four);
    return four;
  });
  const result = scratch(Float32Array, block.width * block.height);
  for (let y = block.top, at = 0; y < block.top + block.height; y++) {
    const row = Math.floor(y / stride);
    const down = weights[y - row * stride];
    for (let x = block.left; x < block.left + block.width; x++, at++) {
      const column = Math.floor(x / stride);
      const across = weights[x - column * stride];
      let total = 0;
      for (
        let i = 0, tap = (row - 1 - lattice.top) * lattice.width + column - 1 - lattice.left;
        i < 4;
        i++, tap += lattice.width
      )
        total +=
          down[i] *
          (across[0] * values[tap] +
            across[1] * values[tap + 1] +
            across[2] * values[tap + 2] +
            across[3] * values[tap + 3]);
      result[at] = total;
    }
  }
  return result;
}

/** Adds the planet's smallest bumps, in place. Simplex noise takes the exact place, which the surface cannot. */
function roughen(heightM: Float32Array, slopes: Float32Array, plan: LandscapePlan, block: Block, seed: number): void {
  const random = new Random(seed, 'ground');
  const noise = createNoise3D(() => random.next());
  const sampleM = plan.sampleM / plan.groundScale;
  if (ROUGHNESS_M <= 2.5 * sampleM) return;
  for (let y = 0, at = 0; y < block.height; y++) {
    const lat = (plan.window.northDeg - (block.top + y) * plan.latStepDeg) * RADIANS_PER_DEGREE;
    const [ringM, zM] = [1000 * RADIUS_KM * cos(lat), 1000 * RADIUS_KM * sin(lat)];
    for (let x = 0; x < block.width; x++, at++) {
      const lon = (plan.window.westDeg + (block.left + x) * plan.lonStepDeg) * RADIANS_PER_DEGREE;
      const xM = ringM * cos(lon);
      const yM = ringM * sin(lon);
      let bumpsM = 0;
      for (let waveM = ROUGHNESS_M; waveM > 2.5 * sampleM; waveM /= 2.1)
        bumpsM += waveM * noise(xM / waveM, yM / waveM, zM / waveM);
      const wantedM = ROUGHNESS * clamp(slopes[at], 0, 0.8) * bumpsM;
      heightM[at] += (wantedM * Math.abs(heightM[at])) / (Math.abs(heightM[at]) + Math.abs(wantedM) + 1e-6);
    }
  }
}

/** The slope of the hills at each point of a lattice, and none on level water. */
function latticeSlopes(elevationM: Float32Array, width: number, stepM: number): Float32Array {
  const slopes = scratch(Float32Array, elevationM.length);
  for (let i = width; i < slopes.length - width; i++) {
    const east = elevationM[i + 1] - elevationM[i - 1];
    const south = elevationM[i + width] - elevationM[i - width];
    slopes[i] = Math.sqrt(east * east + south * south) / (2 * stepM);
  }
  return slopes;
}

export function landscapeGround(fields: Fields, plan: LandscapePlan, block: Block): Ground {
  const quadM = plan.quadCm / 100;
  const stride = Math.max(Math.round(plan.sampleM / quadM), Math.ceil((FINEST_SAMPLE_M * plan.groundScale) / quadM));
  // Paint reads slope, so the block gets a margin of one vertex, and its lattice one more for slopes of its own.
  const padded = { left: block.left - 1, top: block.top - 1, width: block.width + 2, height: block.height + 2 };
  const inner = latticeRound(padded, stride);
  const lattice = {
    stride,
    left: inner.left - 1,
    top: inner.top - 1,
    width: inner.width + 2,
    height: inner.height + 2,
  };
  const [lonStepDeg, latStepDeg] = [stride * plan.lonStepDeg, stride * plan.latStepDeg];
  const corner = {
    westDeg: plan.window.westDeg + lattice.left * lonStepDeg,
    northDeg: plan.window.northDeg - lattice.top * latStepDeg,
  };
  const stepM = (stride * quadM) / plan.groundScale;
  const samples = sampleSurface(fields, pointsOf({ ...lattice, ...corner, lonStepDeg, latStepDeg }), stepM / 1000);
  const cover = coverOf(samples, fields);
  const loose = scratch(Float32Array, cover.plants.length);
  for (let i = 0; i < loose.length; i++)
    loose[i] = Math.max(
      1 - 1.3 * cover.plants[i],
      samples.streams.cover[i],
      smoothstep(-0.1, 0, samples.lakes.wetness[i]),
    );
  const [planetM, slopes, bare, ice] = [
    samples.elevationM,
    latticeSlopes(samples.elevationM, lattice.width, stepM),
    loose,
    cover.ice,
  ].map((values) => interpolate(values, lattice, padded));
  roughen(planetM, slopes, plan, padded, fields.surface.noiseSeed);
  const paddedM = scratch(Float32Array, planetM.length);
  for (let i = 0; i < paddedM.length; i++)
    paddedM[i] = planetM[i] * plan.heightScale * (planetM[i] < 0 ? plan.seaScale : 1);

  const count = block.width * block.height;
  const ground = { heightM: new Float32Array(count), rock: new Uint8Array(count), sand: new Uint8Array(count) };
  for (let y = 0, i = 0; y < block.height; y++) {
    for (let at = (y + 1) * padded.width + 1, end = at + block.width; at < end; at++, i++) {
      const east = paddedM[at + 1] - paddedM[at - 1];
      const south = paddedM[at + padded.width] - paddedM[at - padded.width];
      const steep = smoothstep(0.45, 0.85, Math.sqrt(east * east + south * south) / (2 * quadM));
      const rock = planetM[at] > 0 ? mix(steep, 1, clamp(ice[at], 0, 1)) : steep;
      ground.heightM[i] = paddedM[at];
      ground.rock[i] = Math.round(255 * rock);
      ground.sand[i] = Math.round(
        (255 - ground.rock[i]) * clamp(Math.max(bare[at], smoothstep(4, 1, planetM[at])), 0, 1),
      );
    }
  }
  return ground;
}

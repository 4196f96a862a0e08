// Passes that compare each cell with the mean height around it. Their reach is in km, so Detail does not change it.
import { smoothstep } from '../../core/math.ts';
import { blurAmong } from '../../mesh/blur.ts';
import type { Terrain } from './land.ts';

const SMOOTHING_KM = 95;
/** A step much higher than this is an edge, and is kept. */
const EDGE_M = 650;

/** Edge-keeping smoothing: evens out small bumps, and spares range fronts, escarpments and the coast. */
export function smoothLand({ mesh, heightM, land }: Terrain, amount: number): Float32Array {
  const result = blurAmong(mesh, land, SMOOTHING_KM)(heightM);
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    const gapM = result[cell] - heightM[cell];
    const ashore = smoothstep(0, 60, heightM[cell]);
    result[cell] = heightM[cell] + (amount * ashore * gapM) / (1 + (gapM * gapM) / (EDGE_M * EDGE_M));
  }
  return result;
}

const TALUS_KM = 65;
/** Ground that stands higher than this over its surroundings is past the angle at which it rests, at this scale. */
const TALUS_M = 45;

/** Thermal erosion: rock falls from steep ground and gathers in the hollows beside it. */
export function slumpTalus({ mesh, heightM, land }: Terrain, amount: number): Float32Array {
  const blur = blurAmong(mesh, land, TALUS_KM);
  const meanM = blur(heightM);
  const fallenM = new Float32Array(mesh.count);
  const hollowM = new Float32Array(mesh.count);
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    fallenM[cell] = amount * Math.max(0, heightM[cell] - meanM[cell] - TALUS_M);
    hollowM[cell] = Math.max(0, meanM[cell] - heightM[cell]);
  }
  const [supplyM, roomM] = [blur(fallenM), blur(hollowM)];
  const result = heightM.slice();
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    result[cell] += hollowM[cell] * Math.min(1, supplyM[cell] / (roomM[cell] + 1)) - fallenM[cell];
  }
  return result;
}

const RIDGE_KM = 80;
const GREATEST_SHARPENING_M = 1100;

/** Lifts ridges that already stand above their surroundings, the more so in high country. */
export function sharpenRidges({ mesh, heightM, land }: Terrain, amount: number): Float32Array {
  const result = blurAmong(mesh, land, RIDGE_KM)(heightM);
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    const liftM = 1.1 * amount * Math.max(0, heightM[cell] - result[cell]) * smoothstep(150, 1400, heightM[cell]);
    result[cell] = heightM[cell] + liftM / (1 + liftM / GREATEST_SHARPENING_M);
  }
  return result;
}

const CREEP_KM = 4;

/** Soil creep: linear diffusion, which rounds off the sharpest corners. */
export function creepSoil({ mesh, heightM, land }: Terrain): Float32Array {
  return blurAmong(mesh, land, CREEP_KM)(heightM);
}

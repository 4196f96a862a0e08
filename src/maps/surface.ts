// The one function of position that tiles, hover and exports all read, so that they agree.
import { pickTriples } from '../core/arrays.ts';
import { smoothstep } from '../core/math.ts';
import { Noise } from '../core/noise.ts';
import type { Sites } from '../mesh/sites.ts';
import { type Base, type BaseFields, BaseReader } from '../sim/surface/base.ts';
import type { Channels } from '../sim/surface/channels.ts';
import { hillsideShare, readBeds } from '../sim/surface/hillsides.ts';
import { findLakes, floodLakes, type LakeSamples, noLakes, shapeShores } from '../sim/surface/lake-shores.ts';
import { Frame, NearPoints } from '../sim/surface/nearby.ts';
import type { Network } from '../sim/surface/network.ts';
import { LEAST_VALLEY_PX, refineStreams } from '../sim/surface/refine.ts';
import { drawStreams, levelPlains, noStreams, type StreamSamples } from '../sim/surface/rivers.ts';

/** Enough for a first picture. Valleys, rivers and lakes wait for the climate. */
export const DRY_SURFACE_NEEDS = ['mesh', 'pyramid', 'surface'] as const;
export const SURFACE_NEEDS = [...DRY_SURFACE_NEEDS, 'channels'] as const;

export interface SurfaceFields extends BaseFields {
  channels?: Channels;
}

export interface Samples {
  pixelKm: number;
  /** Where to read any other field of the cells. */
  sites: Sites;
  /** On a lake above the sea, its surface. */
  elevationM: Float32Array;
  /** The smooth ground under it. */
  base: Base;
  streams: StreamSamples;
  lakes: LakeSamples;
  /** The share of each point's water that is under ice. A layer that knows the season fills it in. */
  frozen: Float32Array;
}

/** The size of pixel that holds all of the surface's detail. */
export const FINEST_KM = 0.1;
/** The height of the sea floor's hills, as a share of the steps between cells. */
const SEA_DETAIL = 0.1;
const GRIT = 0.3;
/** The coast's own noise reaches this many times `shoreM` above and below the sea. */
const FRAYED = 6;

/** Ridged noise for the points under water or beside it, and 0 for the rest. */
function waterNoise(
  reader: BaseReader,
  { heightM, shoreM, xyz }: Base,
  lakes: LakeSamples,
  pixelKm: number,
): Float32Array {
  const wet = new Int32Array(heightM.length);
  let count = 0;
  for (let i = 0; i < heightM.length; i++)
    if (heightM[i] < FRAYED * shoreM[i] || lakes.wetness[i] > -1) wet[count++] = i;
  const picked = new Noise(reader.fields.surface.noiseSeed, pixelKm).ridged(
    pickTriples(xyz, wet.subarray(0, count), new Float32Array(3 * count)),
    {
      name: 'detail',
      longestKm: 1.2 * Math.min(reader.grainKm, reader.fields.mesh.spacingKm),
      shortestKm: 0.4,
      gain: 0.63,
    },
  );
  const noise = new Float32Array(heightM.length);
  for (let i = 0; i < count; i++) noise[wet[i]] = picked[i];
  return noise;
}

/** How far the valleys and the ridges between them depart from the smooth ground. */
function valleysM(network: Network, near: NearPoints, base: Base, reader: BaseReader, pixelKm: number): Float32Array {
  const { spacingKm } = network;
  // The finest hillsides come in gently, as they would in a picture that is scaled down.
  const resolved = Math.min(1, spacingKm / pixelKm / 9);
  const { offsetM, gapKm } = readBeds(network, near, base.heightM.length, spacingKm);
  const hillsM = reader.hillsM(base, spacingKm);
  const invented = reader.invented(spacingKm);
  const sunk = invented * (spacingKm === reader.fields.mesh.spacingKm ? resolved : 1);
  // Stands in for the next finer valleys.
  const grit = new Noise(reader.fields.surface.noiseSeed, 0).ridged(base.xyz, {
    name: 'grit',
    longestKm: 0.62 * spacingKm,
  });
  for (let i = 0; i < offsetM.length; i++) {
    const share = hillsideShare(gapKm[i] / spacingKm, base.hardness[i]);
    offsetM[i] = sunk * offsetM[i] + resolved * hillsM[i] * share * (1 + GRIT * grit[i]);
  }
  return offsetM;
}

/** Adds the detail, held back so that it crosses sea level only within a short way of the smooth coast. */
function addDetail({ heightM, shoreM, ruggedM }: Base, landM: Float32Array, noise: Float32Array): Float32Array {
  const elevationM = new Float32Array(heightM.length);
  for (let i = 0; i < heightM.length; i++) {
    const groundM = heightM[i];
    const roomM = shoreM[i] + 1e-3;
    const ashore = smoothstep(-2 * roomM, 0, groundM);
    const wantedM = ashore * landM[i] + (1 - ashore) * SEA_DETAIL * noise[i] * ruggedM[i];
    const isOutward = wantedM > 0 === groundM > 0;
    const mostM = isOutward ? 0.6 * roomM + 3 * Math.abs(groundM) : Math.max(0.6 * roomM, 0.97 * Math.abs(groundM));
    const ratio = (wantedM * wantedM) / (mostM * mostM);
    const frayM = 0.8 * noise[i] * roomM * smoothstep(FRAYED * roomM, 0, Math.abs(groundM));
    elevationM[i] = groundM + frayM + wantedM / Math.sqrt(Math.sqrt(1 + ratio * ratio));
  }
  return elevationM;
}

/** For points near a lake's shore, above 0 in the water. It is far quicker than the whole surface. */
export function lakeWetness(fields: Required<SurfaceFields>, xyz: Float32Array): Float32Array {
  const reader = new BaseReader(fields);
  const base = reader.read(xyz);
  const lakes = findLakes(fields.channels, base.sites);
  shapeShores(fields.channels, lakes, waterNoise(reader, base, lakes, FINEST_KM), base.heightM);
  return lakes.wetness;
}

/** Reads the planet at points that lie close together, with all the detail that pixels of `pixelKm` can show. */
export function sampleSurface(fields: SurfaceFields, xyz: Float32Array, pixelKm: number): Samples {
  const { channels } = fields;
  const reader = new BaseReader(fields);
  const base = reader.read(xyz, pixelKm);
  const { count } = base.sites;
  const lakes = channels ? findLakes(channels, base.sites) : noLakes(count);
  const noise = waterNoise(reader, base, lakes, pixelKm);
  const streams = noStreams(count);
  const frame = new Frame(xyz);
  const network = channels && refineStreams(channels, reader, frame, pixelKm);
  const near =
    network && network.count > 0 && new NearPoints(xyz, frame, Math.max(2 * pixelKm, 0.4 * network.spacingKm));
  const hasValleys = near && network.spacingKm >= LEAST_VALLEY_PX * pixelKm;
  const elevationM = addDetail(
    base,
    hasValleys ? valleysM(network, near, base, reader, pixelKm) : new Float32Array(count),
    noise,
  );
  if (channels) shapeShores(channels, lakes, noise, elevationM);
  if (near) {
    levelPlains(network, near, elevationM, pixelKm);
    drawStreams(network, near, streams, pixelKm);
  }
  if (channels) floodLakes(channels, lakes, elevationM);
  return { pixelKm, sites: base.sites, elevationM, base, streams, lakes, frozen: new Float32Array(count) };
}

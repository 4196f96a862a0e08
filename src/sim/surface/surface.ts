// The one function of position that tiles, hover and exports all read, so that they agree.
import { smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import { scratch } from '../../core/scratch.ts';
import type { Sites } from '../../mesh/sites.ts';
import { type Base, type BaseFields, BaseReader } from './base.ts';
import type { Channels } from './channels.ts';
import { hillsideShare, readBeds } from './hillsides.ts';
import { findLakes, floodLakes, type LakeSamples, noLakes, shapeShores } from './lake-shores.ts';
import { Frame, NearPoints } from './nearby.ts';
import type { Network } from './network.ts';
import { LEAST_VALLEY_PX, refineStreams } from './refine.ts';
import { drawStreams, levelPlains, noStreams, type StreamSamples } from './rivers.ts';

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

/** The size of pixel at which single places are read: that of the closest view. */
export const FINEST_KM = 0.1;
/** The height of the sea floor's hills, as a share of the steps between cells. */
const SEA_DETAIL = 0.1;
const GRIT = 0.3;
/** The coast's own noise reaches this many times `shoreM` above and below the sea. */
const FRAYED = 6;

function listWet({ heightM, shoreM }: Base, { wetness }: LakeSamples, wet: Int32Array): number {
  let count = 0;
  for (let i = 0; i < heightM.length; i++) if (heightM[i] < FRAYED * shoreM[i] || wetness[i] > -1) wet[count++] = i;
  return count;
}

function waterNoise({ fields, grainKm }: BaseReader, xyz: Float32Array, pixelKm: number): Float32Array {
  return new Noise(fields.surface.noiseSeed, pixelKm).ridged(xyz, {
    name: 'detail',
    longestKm: 1.2 * Math.min(grainKm, fields.mesh.spacingKm),
    shortestKm: Math.max(0.4, 1.45 * pixelKm),
    gain: 0.63,
  });
}

/** That noise for the points under water or beside it, and 0 for the rest. */
function noiseWhereWet(reader: BaseReader, base: Base, lakes: LakeSamples, pixelKm: number): Float32Array {
  const room = scratch(Int32Array, base.heightM.length);
  const wet = room.subarray(0, listWet(base, lakes, room));
  const picked = waterNoise(reader, pickPoints(base.xyz, wet), pixelKm);
  const noise = scratch(Float32Array, room.length);
  for (let i = 0; i < wet.length; i++) noise[wet[i]] = picked[i];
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

/** Valleys, deltas and estuaries never reach ground this deep. */
function isOpenSea({ heightM, shoreM }: Base): boolean {
  for (let i = 0; i < heightM.length; i++) if (heightM[i] > -300 - 2 * shoreM[i]) return false;
  return true;
}

/** Adds the detail, held back so that it crosses sea level only within a short way of the smooth coast. */
function addDetail({ heightM, shoreM, ruggedM }: Base, landM: Float32Array, noise: Float32Array): Float32Array {
  const elevationM = scratch(Float32Array, heightM.length);
  for (let i = 0; i < heightM.length; i++) {
    const groundM = heightM[i];
    const roomM = shoreM[i] + 1e-3;
    const seaM = SEA_DETAIL * noise[i] * ruggedM[i];
    // Far under the sea nothing needs holding back.
    if (groundM < -FRAYED * roomM && groundM < -8 * Math.abs(seaM)) {
      elevationM[i] = groundM + seaM;
      continue;
    }
    const ashore = smoothstep(-2 * roomM, 0, groundM);
    const wantedM = ashore * landM[i] + (1 - ashore) * seaM;
    const frayedM = groundM + 0.8 * noise[i] * roomM * smoothstep(FRAYED * roomM, 0, Math.abs(groundM));
    const isOutward = wantedM > 0 === groundM > 0;
    const spareM = Math.max(0, Math.min(Math.abs(groundM), Math.sign(groundM) * frayedM));
    const mostM = isOutward ? 0.6 * roomM + 3 * Math.abs(groundM) : Math.max(0.6 * roomM, 0.97 * spareM);
    const ratio = (wantedM * wantedM) / (mostM * mostM);
    elevationM[i] = frayedM + wantedM / Math.sqrt(Math.sqrt(1 + ratio * ratio));
  }
  return elevationM;
}

/** The lakes above the sea, for points near their shores. It is far quicker than the whole surface. */
export function sampleLakes(fields: Required<SurfaceFields>, xyz: Float32Array, pixelKm = FINEST_KM): LakeSamples {
  const reader = new BaseReader(fields);
  const base = reader.read(xyz);
  const lakes = findLakes(fields.channels, base.sites);
  shapeShores(fields.channels, lakes, noiseWhereWet(reader, base, lakes, pixelKm), base.heightM);
  return lakes;
}

/** Reads the planet at points that lie close together, with all the detail that pixels of `pixelKm` can show. */
export function sampleSurface(fields: SurfaceFields, xyz: Float32Array, pixelKm: number): Samples {
  const { channels } = fields;
  const reader = new BaseReader(fields);
  const base = reader.read(xyz, pixelKm);
  const { count } = base.sites;
  const lakes = channels ? findLakes(channels, base.sites) : noLakes(count);
  const isDeep = isOpenSea(base);
  const noise = isDeep ? waterNoise(reader, xyz, pixelKm) : noiseWhereWet(reader, base, lakes, pixelKm);
  const streams = noStreams(count);
  const frame = channels && !isDeep && new Frame(xyz);
  const network = frame && refineStreams(channels, reader, frame, pixelKm);
  const near =
    network && network.count > 0 && new NearPoints(xyz, frame, Math.max(1.3 * pixelKm, 0.25 * network.spacingKm));
  const hasValleys = near && network.spacingKm >= LEAST_VALLEY_PX * pixelKm;
  const elevationM = addDetail(
    base,
    hasValleys ? valleysM(network, near, base, reader, pixelKm) : scratch(Float32Array, count),
    noise,
  );
  if (channels) shapeShores(channels, lakes, noise, elevationM);
  if (near) {
    levelPlains(network, near, elevationM, pixelKm);
    drawStreams(network, near, streams, pixelKm);
  }
  if (channels) floodLakes(channels, lakes, elevationM);
  return { pixelKm, sites: base.sites, elevationM, base, streams, lakes, frozen: scratch(Float32Array, count) };
}

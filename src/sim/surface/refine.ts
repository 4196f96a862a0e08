// The streams round a run of points, with tributaries added until valleys are a few pixels apart.
import { chordKm, RADIUS_KM } from '../../core/vector.ts';
import type { BaseReader } from './base.ts';
import { bendStreams } from './bends.ts';
import type { Channels } from './channels.ts';
import { HILLSIDE_REACH } from './hillsides.ts';
import type { Frame } from './nearby.ts';
import { type Network, NO_NODE, selectNodes } from './network.ts';
import { bankKm } from './rivers.ts';
import { addTributaries, springsNear } from './tributaries.ts';

/** Valleys closer together than this many pixels are not cut. */
export const LEAST_VALLEY_PX = 3;
const FINEST_VALLEY_KM = 0.04;
/** Each finer level depends on the streams within this many of its own spacings. */
const DEPENDS = 4.4;
/** The cells' order strays from south-to-north by less than this many spacings, a reach included. */
const DISORDER = 6;

/** About the first node north of `z`. */
function nodeAt({ xyz, count }: Network, z: number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (xyz[3 * middle + 2] < z) low = middle + 1;
    else high = middle;
  }
  return low;
}

function within(network: Network, frame: Frame, marginKm: number, first?: number, end?: number): Network {
  const { xyz, next, plainKm, spacingKm } = network;
  const keep = (node: number): boolean => {
    const km = marginKm + bankKm(plainKm[node]);
    if (!frame.reaches(xyz, node, km + 3 * spacingKm)) return false;
    return frame.reaches(xyz, node, km + (next[node] === NO_NODE ? 0 : chordKm(xyz, node, next[node])));
  };
  return selectNodes(network, keep, first, end);
}

export function refineStreams(channels: Channels, reader: BaseReader, frame: Frame, pixelKm: number): Network {
  const whole = channels.network;
  let finestKm = whole.spacingKm;
  while (finestKm / 2 >= Math.max(FINEST_VALLEY_KM, LEAST_VALLEY_PX * pixelKm)) finestKm /= 2;
  const marginKm = (spacingKm: number): number =>
    Math.max(HILLSIDE_REACH * finestKm, 2 * pixelKm) + DEPENDS * (spacingKm - finestKm);
  const slack = frame.spanKm(marginKm(whole.spacingKm) + DISORDER * whole.spacingKm) / RADIUS_KM;
  const [first, end] = [nodeAt(whole, frame.up[2] - slack), nodeAt(whole, frame.up[2] + slack)];
  let network = within(whole, frame, marginKm(whole.spacingKm), first, end);
  while (network.spacingKm > finestKm && network.count > 0) {
    const spacingKm = network.spacingKm / 2;
    const springs = springsNear(frame, marginKm(spacingKm) + 2 * spacingKm, spacingKm);
    network = bendStreams(network, reader, springs.key.length);
    addTributaries(network, springs, reader, channels.yieldM3sPerKm2);
    network = within(network, frame, marginKm(spacingKm));
  }
  return network;
}

// Streams as nodes, each of which owns the reach down to the next.
import { setUnit } from '../../core/points.ts';
import { scratch } from '../../core/scratch.ts';
import { RADIUS_KM } from '../../core/vector.ts';

export const NO_NODE = -1;

export interface Network {
  count: number;
  /** How far apart its valleys are. */
  spacingKm: number;
  xyz: Float32Array;
  /** The unit direction in which the stream leaves each node. */
  heading: Float32Array;
  /** The node downstream, or `NO_NODE`. */
  next: Int32Array;
  /** The node's own random key, the same in every window. */
  key: Int32Array;
  /** 1 if the reach ends on the side of another stream. */
  joins: Uint8Array;
  /** 1 if the reach is a river, which has a level plain and never climbs. */
  isRiver: Uint8Array;
  /** From 0 to 1: how freely the reach may bend, without crossing another that ends where it does. */
  room: Float32Array;
  heightM: Float32Array;
  /** The height above the smooth ground. */
  offsetM: Float32Array;
  dischargeM3s: Float32Array;
  /** The half width of the level floor of its valley. */
  plainKm: Float32Array;
}

export function emptyNetwork(capacity: number, spacingKm: number): Network {
  return {
    count: 0,
    spacingKm,
    xyz: scratch(Float32Array, 3 * capacity),
    heading: scratch(Float32Array, 3 * capacity),
    next: scratch(Int32Array, capacity).fill(NO_NODE),
    key: scratch(Int32Array, capacity),
    joins: new Uint8Array(capacity),
    isRiver: new Uint8Array(capacity),
    room: scratch(Float32Array, capacity).fill(1),
    heightM: scratch(Float32Array, capacity),
    offsetM: scratch(Float32Array, capacity),
    dischargeM3s: scratch(Float32Array, capacity),
    plainKm: scratch(Float32Array, capacity),
  };
}

/** Appends a copy of a node, without its link, and gives its index. */
export function copyNode(from: Network, node: number, to: Network): number {
  const copy = to.count++;
  for (let axis = 0; axis < 3; axis++) {
    to.xyz[3 * copy + axis] = from.xyz[3 * node + axis];
    to.heading[3 * copy + axis] = from.heading[3 * node + axis];
  }
  to.key[copy] = from.key[node];
  to.joins[copy] = from.joins[node];
  to.isRiver[copy] = from.isRiver[node];
  to.room[copy] = from.room[node];
  to.heightM[copy] = from.heightM[node];
  to.offsetM[copy] = from.offsetM[node];
  to.dischargeM3s[copy] = from.dischargeM3s[node];
  to.plainKm[copy] = from.plainKm[node];
  return copy;
}

/** The nodes from `first` up to `end` for which `keep` holds, and the nodes that they lead to. */
export function selectNodes(
  network: Network,
  keep: (node: number) => boolean,
  first = 0,
  end = network.count,
): Network {
  const { next } = network;
  // 2 marks a node that keeps its reach, and 1 a node that only ends one.
  const role = new Uint8Array(end - first);
  for (let node = first; node < end; node++) {
    if ((next[node] !== NO_NODE && (next[node] < first || next[node] >= end)) || !keep(node)) continue;
    role[node - first] = 2;
    if (next[node] !== NO_NODE) role[next[node] - first] ||= 1;
  }
  const copyOf = scratch(Int32Array, end - first);
  let count = 0;
  for (let i = 0; i < role.length; i++) if (role[i]) copyOf[i] = count++;
  const chosen = emptyNetwork(count, network.spacingKm);
  for (let node = first; node < end; node++) {
    if (!role[node - first]) continue;
    const copy = copyNode(network, node, chosen);
    if (role[node - first] === 2 && next[node] !== NO_NODE) chosen.next[copy] = copyOf[next[node] - first];
  }
  return chosen;
}

/** Heads a node along the line from one node to another. */
export function aim({ xyz, heading }: Network, node: number, from: number, to: number): void {
  setUnit(
    heading,
    node,
    xyz[3 * to] - xyz[3 * from],
    xyz[3 * to + 1] - xyz[3 * from + 1],
    xyz[3 * to + 2] - xyz[3 * from + 2],
  );
}

/** From the width of rivers against their flow (Leopold and Maddock 1953). */
export function channelKm(dischargeM3s: number): number {
  return 0.008 * Math.sqrt(dischargeM3s);
}

export const PER_KM = 1 / RADIUS_KM;

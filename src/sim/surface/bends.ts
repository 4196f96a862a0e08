// Halves every reach at a point pushed aside, so that streams wind at every scale down to their own width.
import { hashToUnit, scramble } from '../../core/hash.ts';
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { setUnit } from '../../core/points.ts';
import { chordKm } from '../../core/vector.ts';
import type { BaseReader } from './base.ts';
import { channelKm, copyNode, emptyNetwork, type Network, NO_NODE, PER_KM } from './network.ts';

/** The greatest push, as a share of the reach's length, for a steep and for a gentle stream. */
const STEEP_BEND = 0.15;
const GENTLE_BEND = 0.24;
/** The share of a head stream's fall that lies in its lower half. */
const HEADWATER_FALL = 0.3;
const HEADWATER_FLOW = 0.35;
/** The half width of its valley's floor, in spacings. */
const HEADWATER_FLOOR = 0.018;

/** Writes the middle of a curve that leaves and arrives on its nodes' headings (Hermite's), and its way to the left. */
function placeMiddle(
  network: Network,
  a: number,
  b: number,
  middle: number,

  left: Float32Array,
): void {
  const { xyz, heading, key } = network;
  const km = chordKm(xyz, a, b);
  const span = km * PER_KM;
  const [dx, dy, dz] = [xyz[3 * b] - xyz[3 * a], xyz[3 * b + 1] - xyz[3 * a + 1], xyz[3 * b + 2] - xyz[3 * a + 2]];
  // A tributary keeps its own course to the end.
  const keep = network.joins[a];
  const follow = (1 - keep) * span;
  const [ax, ay, az] = [span * heading[3 * a], span * heading[3 * a + 1], span * heading[3 * a + 2]];
  const bx = follow * heading[3 * b] + keep * dx;
  const by = follow * heading[3 * b + 1] + keep * dy;
  const bz = follow * heading[3 * b + 2] + keep * dz;
  const [x, y, z] = [xyz[3 * a] + dx / 2, xyz[3 * a + 1] + dy / 2, xyz[3 * a + 2] + dz / 2];
  const [leftX, leftY, leftZ] = [y * dz - z * dy, z * dx - x * dz, x * dy - y * dx];
  const slope = Math.abs(network.heightM[a] - network.heightM[b]) / (km + 1e-6);
  const chance = 2 * hashToUnit(key[middle]) - 1;
  const push =
    Math.sign(chance) *
    Math.sqrt(Math.abs(chance)) *
    mix(GENTLE_BEND, STEEP_BEND, smoothstep(0.3, 6, slope)) *
    smoothstep(2, 7, km / (channelKm(network.dischargeM3s[a]) + 0.01)) *
    mix(1, 0.6, smoothstep(12, 40, km)) *
    network.room[a];
  const sway = network.room[a] / 8;
  setUnit(
    xyz,
    middle,
    x + (ax - bx) * sway + push * leftX,
    y + (ay - by) * sway + push * leftY,
    z + (az - bz) * sway + push * leftZ,
  );
  setUnit(heading, middle, 6 * dx - ax - bx, 6 * dy - ay - by, 6 * dz - az - bz);
  left[3 * middle] = leftX;
  left[3 * middle + 1] = leftY;
  left[3 * middle + 2] = leftZ;
}

/** Where a picture shows the valleys, each new node moves to the lowest of a few points across its reach. */
function seekValleys({ xyz, count, room }: Network, first: number, left: Float32Array, reader: BaseReader): void {
  const start = xyz.slice(3 * first, 3 * count);
  const lowestM = reader.read(start).heightM;
  for (const push of [-0.16, 0.16]) {
    const tried = start.map(
      (value, i) => value + push * Math.floor(room[first + Math.floor(i / 3)]) * left[3 * first + i],
    );
    const { heightM } = reader.read(tried);
    for (let i = 0; i < heightM.length; i++) {
      if (heightM[i] >= lowestM[i] - 1 || heightM[i] <= 0) continue;
      lowestM[i] = heightM[i];
      setUnit(xyz, first + i, tried[3 * i], tried[3 * i + 1], tried[3 * i + 2]);
    }
  }
}

/** The same streams with twice the nodes, and room for `spare` more. Old nodes keep their places and heights. */
export function bendStreams(coarse: Network, reader: BaseReader, spare = 0): Network {
  const network = emptyNetwork(2 * coarse.count + spare, coarse.spacingKm / 2);
  const { next, heightM, offsetM, dischargeM3s, plainKm } = network;
  for (let node = 0; node < coarse.count; node++) copyNode(coarse, node, network);
  const left = new Float32Array(6 * coarse.count);
  const owners: number[] = [];
  for (let a = 0; a < coarse.count; a++) {
    const b = coarse.next[a];
    if (b === NO_NODE) continue;
    const middle = copyNode(coarse, a, network);
    network.key[middle] = scramble(coarse.key[a] + Math.round(1e3 * coarse.spacingKm));
    placeMiddle(network, a, b, middle, left);
    [next[a], next[middle], network.joins[a]] = [middle, b, 0];
    // Bends die away toward a junction, so that the angle between its streams holds at every scale.
    if (network.room[a] < 1) network.room[middle] *= 0.45;
    network.room[a] = Math.min(1, 3 * network.room[a]);
    owners.push(a);
  }
  const invented = reader.invented(network.spacingKm);
  if (invented < 1) seekValleys(network, coarse.count, left, reader);
  const groundM = reader.read(network.xyz.subarray(3 * coarse.count, 3 * network.count)).heightM;
  for (let i = 0; i < owners.length; i++) {
    const [a, middle] = [owners[i], coarse.count + i];
    const b = next[middle];
    const isHead = plainKm[a] < 0;
    const followingM = groundM[i] + (offsetM[a] + offsetM[b]) / 2;
    const gradedM = mix(heightM[b], heightM[a], isHead ? HEADWATER_FALL : 0.45);
    const wantedM = mix(followingM, gradedM, invented);
    heightM[middle] = network.isRiver[a]
      ? clamp(wantedM, mix(heightM[b], heightM[a], 0.02), mix(heightM[b], heightM[a], 0.98))
      : wantedM;
    offsetM[middle] = heightM[middle] - groundM[i];
    plainKm[middle] = isHead
      ? HEADWATER_FLOOR * coarse.spacingKm
      : coarse.joins[a]
        ? plainKm[a]
        : (plainKm[a] + plainKm[b]) / 2;
    if (isHead) dischargeM3s[a] *= HEADWATER_FLOW;
  }
  return network;
}

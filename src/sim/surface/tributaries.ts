// New streams rise on the hillsides between the old ones, and run down to them (after Gaillard and others 2019).
// Their springs lie on a jittered lattice that is fixed to the planet, so every window finds the same ones.
import { hashToUnit, scramble } from '../../core/hash.ts';
import { asin, atan2, clamp, cos, mix, PI, sin, TAU } from '../../core/math.ts';
import { pickPoints, setUnit } from '../../core/points.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import type { BaseReader } from './base.ts';
import { HILLSIDE_REACH, hillsideShare, readBeds } from './hillsides.ts';
import { Frame, NearPoints } from './nearby.ts';
import { aim, type Network, NO_NODE } from './network.ts';

const JITTER = 0.8;
/** In spacings of the new streams. */
const NEAREST_SPRING = 0.5;
const LONGEST_STREAM = 2.3;
/** A spring keeps this share of its hillside's height above the stream that it feeds. */
const SPRING_HEIGHT = 0.85;
/** Marks a node that nothing flows into, in place of the width of its plain. */
const HEAD = -1e-6;

export interface Springs {
  xyz: Float32Array;
  key: Int32Array;
}

/** The lattice's points within `marginKm` of a frame. */
export function springsNear(frame: Frame, marginKm: number, spacingKm: number): Springs {
  const rings = Math.ceil((PI * RADIUS_KM) / spacingKm);
  const span = 2 * asin(Math.min(1, frame.spanKm(marginKm + spacingKm) / (2 * RADIUS_KM)));
  const [fromSouth, turn] = [PI / 2 + asin(clamp(frame.up[2], -1, 1)), atan2(frame.up[1], frame.up[0]) / TAU];
  const holdsPole = span >= Math.min(fromSouth, PI - fromSouth);
  const halfTurn = holdsPole ? 0.5 : asin(Math.min(1, sin(span) / sin(fromSouth))) / TAU;
  const [xyz, keys]: number[][] = [[], []];
  const point = new Float32Array(3);
  const lastRing = Math.min(rings - 1, Math.floor(((fromSouth + span) / PI) * rings));
  for (let ring = Math.max(0, Math.floor(((fromSouth - span) / PI) * rings)); ring <= lastRing; ring++) {
    const columns = Math.ceil(2 * rings * sin((PI * (ring + 0.5)) / rings));
    const ringKey = scramble(ring + scramble(rings));
    const shift = hashToUnit(ringKey);
    const first = Math.floor((turn - halfTurn) * columns) - 1;
    for (let step = 0, steps = Math.min(columns, Math.ceil(2 * halfTurn * columns) + 3); step < steps; step++) {
      const column = (first + step + 2 * columns) % columns;
      const key = scramble(ringKey + column);
      const lon = (TAU * (column + shift + JITTER * (hashToUnit(key) - 0.5))) / columns;
      const colatitude = (PI * (ring + 0.5 + JITTER * (hashToUnit(key + 1) - 0.5))) / rings;
      const radius = sin(colatitude);
      point[0] = radius * cos(lon);
      point[1] = radius * sin(lon);
      point[2] = -cos(colatitude);
      if (!frame.reaches(point, 0, marginKm)) continue;
      xyz.push(point[0], point[1], point[2]);
      keys.push(key);
    }
  }
  return { xyz: Float32Array.from(xyz), key: Int32Array.from(keys) };
}

/** For each spring, the node that it falls to most steeply, with near ones favoured so that it crosses no stream. */
function steepestNodes(network: Network, xyz: Float32Array, heightM: Float32Array): Int32Array {
  const reachKm = LONGEST_STREAM * network.spacingKm;
  const near = new NearPoints(xyz, new Frame(xyz), reachKm / 2);
  const best = new Int32Array(heightM.length).fill(NO_NODE);
  const bestScore = new Float32Array(heightM.length);
  for (let node = 0; node < network.count; node++) {
    for (let i = 0, found = near.find(network.xyz, node, node, reachKm); i < found; i++) {
      const spring = near.point[i];
      const square = near.gapKm[i] * near.gapKm[i];
      // The small allowance lets streams form on level ground.
      const score = (heightM[spring] - network.heightM[node] + 0.01) / (square * near.gapKm[i]);
      if (score <= bestScore[spring]) continue;
      bestScore[spring] = score;
      best[spring] = node;
    }
  }
  return best;
}

/** Adds the springs that lie clear of the streams to `network`, which must have room for all. */
export function addTributaries(network: Network, all: Springs, reader: BaseReader, yields: Float32Array): void {
  const { spacingKm } = network;
  if (all.key.length === 0) return;
  const beds = readBeds(network, new NearPoints(all.xyz, new Frame(all.xyz), spacingKm), all.key.length, 2 * spacingKm);
  const clear = all.key
    .map((_, i) => i)
    .filter((i) => beds.gapKm[i] > NEAREST_SPRING * spacingKm && beds.gapKm[i] < 1.99 * HILLSIDE_REACH * spacingKm);
  if (clear.length === 0) return;
  const xyz = pickPoints(all.xyz, clear);
  const base = reader.read(xyz);
  const [hillsM, yieldM3sPerKm2] = [reader.hillsM(base, 2 * spacingKm), base.sites.read(yields)];
  const invented = reader.invented(spacingKm);
  const groundM = base.heightM.map((metres, i) => {
    const away = beds.gapKm[clear[i]] / (2 * spacingKm);
    return (
      metres +
      invented * beds.offsetM[clear[i]] +
      hillsM[i] * hillsideShare(away, base.hardness[i]) * (0.6 + 0.8 * hashToUnit(all.key[clear[i]] + 3))
    );
  });
  const targets = steepestNodes(network, xyz, groundM);
  for (let i = 0; i < clear.length; i++) {
    const target = targets[i];
    const isOffshore = base.heightM[i] < -2 * base.shoreM[i];
    if (isOffshore && beds.gapKm[clear[i]] > 1.6 * spacingKm) continue;
    const node = network.count++;
    setUnit(network.xyz, node, xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
    network.key[node] = all.key[clear[i]];
    network.heightM[node] = isOffshore ? base.heightM[i] : groundM[i];
    if (target !== NO_NODE && !isOffshore) {
      const cutM = Math.min((1 - SPRING_HEIGHT) * (groundM[i] - network.heightM[target]), 0.4 * hillsM[i]);
      network.heightM[node] -= mix(0, cutM, invented);
      network.next[node] = target;
      network.joins[node] = 1;
      network.room[node] = 0.9;
      network.plainKm[node] = HEAD;
      network.dischargeM3s[node] =
        yieldM3sPerKm2[i] * spacingKm * spacingKm * (0.6 + hashToUnit(network.key[node] + 2));
      aim(network, node, node, target);
    }
    network.offsetM[node] = network.heightM[node] - base.heightM[i];
  }
}

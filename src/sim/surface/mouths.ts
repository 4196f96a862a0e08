// Where streams meet the sea. A great river builds a delta on a shallow shelf, or else lies in a drowned estuary.
import { hashToUnit } from '../../core/hash.ts';
import { setUnit } from '../../core/points.ts';
import { add, cross, length, normalize, RADIUS_KM, type Vector, vectorAt } from '../../core/vector.ts';
import type { BaseReader } from './base.ts';
import { aim, type Network, PER_KM } from './network.ts';

const GREAT_RIVER_M3S = 2500;
const DEEPEST_DELTA_M = 600;
/** Each side arm's turn from the main one, as a tangent. */
const ARMS = [-1.3, -0.5, 0.55, 1.2];
const SHORE_SAMPLES = 10;
const MOUTH_M = -0.2;

/** How many nodes follow a stream's last cell. Those that its mouth does not use stay on that cell, unlinked. */
export function mouthNodes(isRiver: number, dischargeM3s: number): number {
  return !isRiver ? 1 : dischargeM3s < GREAT_RIVER_M3S ? 2 : 3 + 2 * ARMS.length;
}

/** Where the smooth ground first meets the sea, on the way from one point to another. */
function shoreBetween(reader: BaseReader, from: Vector, to: Vector): Vector {
  const steps = Array.from({ length: SHORE_SAMPLES }, (_, step) =>
    normalize(add(from, add(to, from, -1), (0.75 * (step + 1)) / SHORE_SAMPLES)),
  );
  const { heightM } = reader.read(Float32Array.from(steps.flat()));
  return steps[heightM.findIndex((metres, step) => metres <= 0 || step === SHORE_SAMPLES - 1)];
}

export function addMouth(network: Network, last: number, reader: BaseReader, seaCell: number, seaM: number): void {
  const { mesh } = reader.fields;
  const [flowM3s, plainKm] = [network.dischargeM3s[last], network.plainKm[last]];
  for (let node = last + 1; node <= last + mouthNodes(network.isRiver[last], flowM3s); node++) {
    network.xyz.copyWithin(3 * node, 3 * last, 3 * last + 3);
    network.heightM[node] = network.heightM[last];
    network.offsetM[node] = network.offsetM[last];
  }
  let free = last + 1;
  const put = (point: Vector, heightM: number, floorKm: number, share: number, from?: number): number => {
    const node = free++;
    setUnit(network.xyz, node, ...point);
    network.heightM[node] = heightM;
    network.offsetM[node] = 0;
    network.plainKm[node] = floorKm;
    network.isRiver[node] = network.isRiver[last];
    network.dischargeM3s[node] = share * flowM3s;
    if (from === undefined) return node;
    network.next[from] = node;
    aim(network, from, from, node);
    aim(network, node, from, node);
    return node;
  };
  const [start, sea] = [vectorAt(network.xyz, last), vectorAt(mesh.xyz, seaCell)];
  if (!network.isRiver[last]) return void put(sea, Math.max(seaM, -0.5 * network.heightM[last] - 1), 0, 1, last);
  const shore = shoreBetween(reader, start, sea);
  const seaward = normalize(add(sea, start, -1));
  const beyond = (from: Vector, km: number): Vector => add(from, seaward, km * PER_KM);
  const sizeKm = Math.min(0.5 * mesh.spacingKm, 0.26 * Math.sqrt(flowM3s));
  const isGreat = flowM3s >= GREAT_RIVER_M3S;
  if (!isGreat || seaM < -DEEPEST_DELTA_M || hashToUnit(network.key[last]) < 0.4) {
    const inlandKm = isGreat ? Math.min(sizeKm, 0.7 * RADIUS_KM * length(add(shore, start, -1))) : 0;
    const mouth = put(beyond(shore, -inlandKm), MOUTH_M, Math.min(plainKm, 0.05 * sizeKm), 1, last);
    put(beyond(shore, 0.3 * mesh.spacingKm), -12, (isGreat ? 0.4 : 0.2) * sizeKm, 1, mouth);
    return;
  }
  const apexM = Math.min(network.heightM[last], 3);
  const apex = put(shore, apexM, 0.3 * sizeKm, 0.5, last);
  const mouth = put(beyond(shore, sizeKm), MOUTH_M, 0.1 * sizeKm, 0.5, apex);
  put(beyond(shore, sizeKm + 0.15 * mesh.spacingKm), -12, 0.1 * sizeKm, 0.5, mouth);
  for (const [arm, turn] of ARMS.entries()) {
    const direction = normalize(add(seaward, cross(shore, seaward), turn));
    const tip = normalize(add(shore, direction, sizeKm * PER_KM * (0.65 + 0.4 * hashToUnit(network.key[last] + arm))));
    if (reader.read(Float32Array.from(tip)).heightM[0] > 0) continue;
    put(tip, MOUTH_M, 0.08 * sizeKm, 0.12, put(shore, apexM, 0.3 * sizeKm, 0.12));
  }
}

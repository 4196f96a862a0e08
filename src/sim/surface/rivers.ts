// Rivers on the surface: their level plains, which keep them from ever climbing, and the water itself.
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { scratch } from '../../core/scratch.ts';
import type { NearPoints } from './nearby.ts';
import { channelKm, type Network, NO_NODE } from './network.ts';

/** How far from a river its banks have climbed to the ground. */
export function bankKm(plainKm: number): number {
  return 2.4 * plainKm + 0.2;
}

/** Levels the ground along each river to the water's height, in place. */
export function levelPlains(network: Network, near: NearPoints, elevationM: Float32Array, pixelKm: number): void {
  const { point, gapKm, share } = near;
  const [weights, totalM, strength] = Array.from({ length: 3 }, () => scratch(Float32Array, elevationM.length));
  // On land a plain is about a pixel wide at least, so that a map of any width holds the river's own heights.
  const leastKm = Math.min(0.6 * pixelKm, 0.2 * network.spacingKm);
  for (let node = 0; node < network.count; node++) {
    const end = network.next[node];
    if (end === NO_NODE || !network.isRiver[node]) continue;
    const fromKm = network.plainKm[node];
    const toKm = network.joins[node] ? fromKm : network.plainKm[end];
    for (
      let i = 0, found = near.find(network.xyz, node, end, bankKm(Math.max(fromKm, toKm, leastKm)));
      i < found;
      i++
    ) {
      const at = point[i];
      const heightM = mix(network.heightM[node], network.heightM[end], share[i]);
      const plainKm = Math.max(mix(fromKm, toKm, share[i]), heightM > 0 && elevationM[at] > 0 ? leastKm : 0.02);
      const level = smoothstep(bankKm(plainKm), plainKm, gapKm[i]);
      const weight = level / (gapKm[i] * gapKm[i] * gapKm[i] + 1e-9);
      weights[at] += weight;
      totalM[at] += weight * heightM;
      strength[at] = Math.max(strength[at], level);
    }
  }
  for (let i = 0; i < elevationM.length; i++) {
    if (weights[i] === 0) continue;
    const waterM = totalM[i] / weights[i];
    // A channel under the sea only ever deepens it.
    if (waterM > 0 || waterM < elevationM[i]) elevationM[i] = mix(elevationM[i], waterM, strength[i]);
  }
}

export interface StreamSamples {
  /** The share of each pixel that is drawn as running water. */
  cover: Float32Array;
  /** The flow of the greatest stream there, or whose plain it lies on. */
  dischargeM3s: Float32Array;
  /** From 0 to 1: how much a stream waters the ground. */
  watered: Float32Array;
}

export function noStreams(count: number): StreamSamples {
  return {
    cover: scratch(Float32Array, count),
    dischargeM3s: scratch(Float32Array, count),
    watered: scratch(Float32Array, count),
  };
}

/** The least flow that is drawn, at pixels of 1 km. More tributaries show as pixels shrink. */
const FAINTEST_M3S = 4;

/** Streams are drawn at their true width, or as lines that thicken with their flow if that is wider. */
export function drawStreams(network: Network, near: NearPoints, streams: StreamSamples, pixelKm: number): void {
  const { point, gapKm } = near;
  const faintestM3s = FAINTEST_M3S * pixelKm * Math.sqrt(pixelKm) * Math.sqrt(Math.sqrt(Math.max(1, pixelKm / 2)));
  for (let node = 0; node < network.count; node++) {
    const flowM3s = network.dischargeM3s[node];
    if (network.next[node] === NO_NODE || flowM3s <= faintestM3s) continue;
    const rank = Math.sqrt(Math.sqrt(flowM3s / faintestM3s));
    const widthPx = Math.max(channelKm(flowM3s) / pixelKm, (3.4 * (rank - 1)) / (rank + 1.6));
    const ink = Math.min(1, widthPx);
    const halfPx = Math.max(0.5, widthPx / 2);
    const moistKm = Math.max((halfPx + 1.2) * pixelKm, 1.6 * network.plainKm[node]);
    for (let i = 0, found = near.find(network.xyz, node, network.next[node], moistKm); i < found; i++) {
      const at = point[i];
      const edgePx = halfPx + 0.5 - gapKm[i] / pixelKm;
      streams.cover[at] = Math.max(streams.cover[at], ink * clamp(edgePx, 0, 1));
      streams.watered[at] = Math.max(streams.watered[at], ink * smoothstep(moistKm, 0.3 * moistKm, gapKm[i]));
      if (edgePx > -0.7 || gapKm[i] < network.plainKm[node])
        streams.dischargeM3s[at] = Math.max(streams.dischargeM3s[at], flowM3s);
    }
  }
}

// Each river as a line from its source to its mouth, through points of the very streams that the surface is cut by.
import { add, type LonLat, normalize, toLonLat, type Vector, vectorAt } from '../core/vector.ts';
import { BaseReader } from '../sim/surface/base.ts';
import { bendStreams } from '../sim/surface/bends.ts';
import { type Network, NO_NODE, selectNodes } from '../sim/surface/network.ts';
import { sampleLakes } from '../sim/surface/surface.ts';
import { NONE } from '../sim/water/drainage.ts';
import { kindOfLake } from '../sim/water/kinds.ts';
import { riverSources } from '../sim/water/water.ts';
import { type Fields, SURFACE_NEEDS } from '../world/fields.ts';

export const RIVER_NEEDS = [...SURFACE_NEEDS, 'elevationM', 'water'] as const;
type RiverFields = Pick<Fields, (typeof RIVER_NEEDS)[number]>;

export interface RiverLine {
  points: LonLat[];
  /** At the lower end. */
  dischargeM3s: number;
  basinKm2: number;
  ends: 'sea' | 'lake' | 'sink' | 'river';
}

const POINT_SPACING_KM = 8;
const SHORE_HALVINGS = 6;

/** The last cell of the river that starts at `source`, and how it ends. */
function follow({ water, elevationM }: RiverFields, source: number): [last: number, ends: RiverLine['ends']] {
  for (let cell = source; ; cell = water.receiver[cell]) {
    const below = water.receiver[cell];
    const lake = water.lakeOf[below];
    if (lake !== NONE) return [cell, kindOfLake(water.lakes[lake]) === 'salt pan' ? 'sink' : 'lake'];
    if (elevationM[below] <= 0) return [cell, 'sea'];
    if (below === cell) return [cell, 'sink'];
    if (water.mainInflow[below] !== cell) return [cell, 'river'];
  }
}

/** Cuts a line that runs into a lake at its shore, just on the wet side. */
function cutAtShore(fields: RiverFields, points: Vector[]): Vector[] {
  const wetness = sampleLakes(fields, Float32Array.from(points.flat())).wetness;
  const lastDry = wetness.findLastIndex((value) => value <= 0);
  if (lastDry < 0 || lastDry === points.length - 1) return points;
  let [dry, wet] = [points[lastDry], points[lastDry + 1]];
  for (let step = 0; step < SHORE_HALVINGS; step++) {
    const middle = normalize(add(dry, wet));
    if (sampleLakes(fields, Float32Array.from(middle)).wetness[0] > 0.01) wet = middle;
    else dry = middle;
  }
  return [...points.slice(0, lastDry + 1), wet];
}

function windingRivers(fields: RiverFields): Network {
  const { network } = fields.channels;
  const reader = new BaseReader(fields);
  let rivers = selectNodes(network, (node) => network.isRiver[node] === 1);
  while (rivers.spacingKm > POINT_SPACING_KM) rivers = bendStreams(rivers, reader);
  return rivers;
}

export function traceRivers(fields: RiverFields): RiverLine[] {
  const { water, channels, elevationM } = fields;
  const rivers = windingRivers(fields);
  const nodeByKey = new Map<number, number>();
  // The cells' own nodes come first, and so win if a later key happens to be the same.
  for (let node = rivers.count - 1; node >= 0; node--) nodeByKey.set(rivers.key[node], node);
  const find = (node: number): number => nodeByKey.get(channels.network.key[node]) ?? NO_NODE;
  const outlets = new Set(water.outlets.map(([cell]) => cell));
  return Array.from(riverSources(water), (source): RiverLine => {
    const [last, ends] = follow(fields, source);
    const below = water.receiver[last];
    const end = elevationM[below] > 0 ? find(channels.nodeOf[below]) : NO_NODE;
    let node = find(channels.nodeOf[source] - Number(outlets.has(source)));
    let points = [vectorAt(rivers.xyz, node)];
    while (node !== end && rivers.next[node] !== NO_NODE) {
      node = rivers.next[node];
      points.push(vectorAt(rivers.xyz, node));
      if (rivers.heightM[node] <= 0) break;
    }
    if (water.lakeOf[source] !== NONE) points = cutAtShore(fields, points.toReversed()).toReversed();
    // A lake may also cover the place where two rivers meet.
    const endsWet = sampleLakes(fields, Float32Array.from(points[points.length - 1])).wetness[0] > 0;
    if (endsWet) points = cutAtShore(fields, points);
    return {
      points: points.map(toLonLat),
      dischargeM3s: water.dischargeM3s[last],
      basinKm2: channels.basinKm2[last],
      ends: endsWet && ends === 'river' ? 'lake' : ends,
    };
  });
}

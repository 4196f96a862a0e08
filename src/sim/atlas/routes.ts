// Roads by least cost, from the highways down, each drawn to those before it.
import { sum } from '../../core/arrays.ts';
import { mix } from '../../core/math.ts';
import { arcKm, chordKm, fromLonLat, pointBetween, toLonLat, type Vector, vectorAt } from '../../core/vector.ts';
import { Search, type StepCost } from '../../mesh/least-cost.ts';
import { slotOf } from '../../mesh/sphere-mesh.ts';
import { type Found, type Route, SETTLED_KINDS } from './atlas.ts';
import { areDry, type Country } from './country.ts';
import { WALKING_KMH } from './travel.ts';

/**
 * For the ways between cities, then towns, then villages: the most hours to half way, and the detour that makes a way
 * needless.
 */
const GRADES = [
  { kind: 'highway', reachHours: 330, detour: 1.45 },
  { kind: 'road', reachHours: 130, detour: 1.5 },
  { kind: 'track', reachHours: 70, detour: 2 },
] as const;
/** A road takes this share of what the country adds to a walk on the level. */
const ROAD_SHARE = 0.3;

/**
 * Each corner is cut by a curve between the middles of its sides. `straight` has the same points on the sides
 * themselves.
 */
function roundCorners(corners: Vector[]): { curved: Vector[]; straight: Vector[] } {
  const [curved, straight] = [[corners[0]], [corners[0]]];
  for (let i = 1; i < corners.length - 1; i++) {
    const [from, to] = [corners[i - 1], corners[i + 1]].map((end) => pointBetween(end, corners[i], 0.5));
    for (const share of [0, 0.25, 0.5, 0.75, 1].slice(i > 1 ? 1 : 0)) {
      const [early, late] = [pointBetween(from, corners[i], share), pointBetween(corners[i], to, share)];
      curved.push(pointBetween(early, late, share));
      straight.push(
        share < 0.5 ? pointBetween(from, corners[i], 2 * share) : pointBetween(corners[i], to, 2 * share - 1),
      );
    }
  }
  for (const line of [curved, straight]) line.push(corners[corners.length - 1]);
  return { curved, straight };
}

interface Way extends Omit<Route, 'points'> {
  cells: number[];
}

/** A curve that would get wet keeps to its corner. */
function drawRoads(country: Country, features: readonly Found[], ways: Way[]): Route[] {
  const lines = ways.map(({ from, to, cells }) => {
    const [start, end] = [from, to].map((index) => fromLonLat(features[index].place));
    const corners = cells.map((cell) => vectorAt(country.anchors, cell));
    const isApart = (place: Vector, corner: Vector): boolean => arcKm(place, corner) > 1;
    return roundCorners([
      ...(isApart(start, corners[0]) ? [start] : []),
      ...corners,
      ...(isApart(end, corners[corners.length - 1]) ? [end] : []),
    ]);
  });
  const isDry = areDry(country, Float32Array.from(lines.flatMap(({ curved }) => curved).flat()));
  let at = 0;
  return ways.map(({ from, to, kind, hours }, way) => {
    const { curved, straight } = lines[way];
    const points = curved.map((point, i) => toLonLat(isDry[at++] ? point : straight[i]));
    return { from, to, kind, hours, points: [features[from].place, ...points.slice(1, -1), features[to].place] };
  });
}

/** It lowers `hours`, in place, along the roads. */
export function buildRoads(country: Country, features: readonly Found[], hours: Float32Array): Route[] {
  const { mesh, scale } = country;
  const search = new Search(mesh);
  const isPaved = new Uint8Array(hours.length);
  const step: StepCost = (slot) => hours[slot];
  const tiers = features.map(({ kind }) => SETTLED_KINDS.indexOf(kind));
  const placeAt = new Map(features.flatMap(({ cell }, index) => (tiers[index] < 0 ? [] : [[cell, index] as const])));
  const ways = new Map<string, Way>();
  const pave = (cell: number, other: number): number => {
    const [slot, back] = [slotOf(mesh, cell, other), slotOf(mesh, other, cell)];
    if (!isPaved[slot])
      hours[slot] = hours[back] = mix((scale * chordKm(mesh.xyz, cell, other)) / WALKING_KMH, hours[slot], ROAD_SHARE);
    isPaved[slot] = isPaved[back] = 1;
    return hours[slot];
  };
  for (const [tier, { kind, reachHours, detour }] of GRADES.entries()) {
    const ends = [...placeAt].filter(([, index]) => tiers[index] <= tier).map(([cell]) => cell);
    for (const { a, b } of search.run(ends, step, reachHours * scale).neighbourPairs(step, detour)) {
      const path = search.run([ends[a]], step, Infinity, ends[b], scale / WALKING_KMH).pathTo(ends[b]);
      // A road ends at each place on its way.
      for (let start = 0, i = 1; i < path.length; i++) {
        const [from, to] = [placeAt.get(path[start]), placeAt.get(path[i])];
        if (from === undefined || to === undefined) continue;
        const [cells, key] = [path.slice(start, i + 1), `${Math.min(from, to)} ${Math.max(from, to)}`];
        if (!ways.has(key))
          ways.set(key, { from, to, kind, cells, hours: sum(cells.slice(1).map((cell, j) => pave(cells[j], cell))) });
        start = i;
      }
    }
  }
  // In the order of the cells, so that the surface is read in runs.
  return drawRoads(
    country,
    features,
    [...ways.values()].toSorted((a, b) => a.cells[0] - b.cells[0]),
  );
}

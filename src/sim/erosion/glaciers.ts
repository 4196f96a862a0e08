// Ice-age erosion. Ice gathers above a snow line that falls toward the poles, follows the valleys, and cuts in
// proportion to a root of its flux. Unlike water it can dig below its outlet, which leaves basins and fjords.
import { indicesBetween } from '../../core/arrays.ts';
import { mix, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import { blurAmong } from '../../mesh/blur.ts';
import { type FlowGraph, routeFlow } from '../../mesh/flow-graph.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { LOWEST_LAND_M, type Terrain } from './land.ts';

const EQUATOR_SNOW_LINE_M = 5200;
/** How far a glacier runs below the snow line before it has halved. */
const MELTING_KM = 90;
const TROUGH_M = 950;
const BASIN_M = 520;
/** The catchment at which a glacier cuts half as deep as the largest. */
const HALF_POWER_KM2 = 22_000;
/** A sheet scours between its streams like a glacier of this catchment, however small the cells are. */
const SHEET_KM2 = 5000;
const TROUGH_WIDTH_KM = 24;
/** The sea floods troughs this far from the coast. Farther in they stay dry basins. */
const FJORD_KM = 190;
/** Fjords drown only part of a cell that is wider than this. */
const WIDEST_FJORDS_KM = 60;

/** From 0 to 1: how much of each land cell lies under gathering ice. */
function iceCover({ mesh, heightM, land }: Terrain, amount: number): Float32Array {
  const cover = new Float32Array(mesh.count);
  // The squared sine of the latitude at which the snow line meets the sea: 68° in a mild ice age, 46° in the worst.
  const frozenShore = mix(0.86, 0.52, amount);
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    const z = mesh.xyz[3 * cell + 2];
    cover[cell] = smoothstep(-450, 450, heightM[cell] - EQUATOR_SNOW_LINE_M * (1 - (z * z) / frozenShore));
  }
  return cover;
}

function troughDepthsM(
  { order, receiver, reachKm }: FlowGraph,
  { mesh, heightM }: Terrain,
  cover: Float32Array,
): Float32Array {
  const fluxKm2 = new Float32Array(mesh.count);
  const depthM = new Float32Array(mesh.count);
  for (let i = order.length - 1; i >= 0; i--) {
    const cell = order[i];
    const flux = fluxKm2[cell] + cover[cell] * mesh.areaKm2[cell];
    if (flux < 1) continue;
    fluxKm2[receiver[cell]] += flux / (1 + ((1 - cover[cell]) * reachKm[cell]) / MELTING_KM);
    // Ice scours lowlands lightly, and bites where the ground falls steeply.
    const slope = Math.abs(heightM[cell] - Math.max(0, heightM[receiver[cell]])) / reachKm[cell];
    const powerKm2 = Math.max(flux, cover[cell] * SHEET_KM2);
    depthM[cell] = (TROUGH_M * mix(0.13, 1, smoothstep(0, 5, slope)) * powerKm2) / (powerKm2 + HALF_POWER_KM2);
  }
  return depthM;
}

/** An ice sheet plucks hollows out of weak rock, and they fill when it has gone. */
function basinDepthsM(mesh: SphereMesh, cover: Float32Array, seed: number): Float32Array {
  const iced = indicesBetween(cover, 0.05);
  const weakness = new Noise(seed, mesh.spacingKm).fractal(pickPoints(mesh.xyz, iced), {
    name: 'weak rock',
    longestKm: 520,
    shortestKm: 130,
    gain: 0.7,
  });
  const depthM = new Float32Array(mesh.count);
  for (let i = 0; i < iced.length; i++) depthM[iced[i]] = BASIN_M * cover[iced[i]] * smoothstep(1.1, 2.1, weakness[i]);
  return depthM;
}

export function erodeByIce(terrain: Terrain, amount: number, seed: number): Float32Array {
  const { mesh, land } = terrain;
  const cover = iceCover(terrain, amount);
  const flow = routeFlow(mesh, terrain.heightM, land);
  const depthM = blurAmong(mesh, land, TROUGH_WIDTH_KM)(troughDepthsM(flow, terrain, cover));
  const basinM = basinDepthsM(mesh, cover, seed);
  const heightM = terrain.heightM.slice();
  const fjordShare = Math.min(1, WIDEST_FJORDS_KM / mesh.spacingKm);
  const fromSeaKm = new Float32Array(mesh.count);
  for (let i = 0; i < flow.order.length; i++) {
    const cell = flow.order[i];
    const below = flow.receiver[cell];
    fromSeaKm[cell] = fromSeaKm[below] + flow.reachKm[cell];
    const cutM = amount * depthM[cell];
    const floods = heightM[below] <= 0 && fromSeaKm[cell] < FJORD_KM && fjordShare * cutM > heightM[cell] + 12;
    heightM[cell] = Math.max(
      heightM[cell] - cutM - (floods ? 0 : amount * basinM[cell]),
      floods ? -Infinity : Math.max(LOWEST_LAND_M, 0.2 * heightM[cell]),
    );
  }
  return heightM;
}

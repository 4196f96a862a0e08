// Stream power, dh/dt = -K √A S, solved implicitly from the sea upstream (Braun and Willett 2013).
// Rain is taken as even, since terrain comes before climate.
import { addScaled } from '../../core/arrays.ts';
import { mix, smoothstep } from '../../core/math.ts';
import { blurAmong } from '../../mesh/blur.ts';
import { addSwellsOnFlats } from '../../mesh/flats.ts';
import { accumulate, type FlowGraph, routeFlow } from '../../mesh/flow-graph.ts';
import { buryLowGround } from './alluvium.ts';
import { LOWEST_LAND_M, type Terrain } from './land.ts';

/** K·dt at full strength: a knickpoint travels this many times √A upstream. */
const FULL_INCISION = 1.5;
/** Above this catchment a river's power stops growing, or great rivers would cut to the sea's level. */
const GREATEST_CATCHMENT_KM2 = 500_000;
/** The share of a dam's height that the river cuts; sediment fills the hollow up to the rest. */
const CANYON_SHARE = 0.82;
/** However high the dam, the fill is no deeper than this, so great basins keep their relief. */
const DEEPEST_FILL_M = 45;
const LEAST_SLOPE_M_PER_KM = 0.006;
/** Rivers drop their load on slopes gentler than this. */
const DEPOSITION_SLOPE_M_PER_KM = 1.2;
/** At full strength. */
const VALLEY_M = 400;
/** The catchment at which a valley is half as deep as the greatest. */
const VALLEY_CATCHMENT_KM2 = 22_000;
const VALLEY_WIDTH_KM = 11;
/** The crust floats up as rock is taken off it. This also keeps the mean height the same at every Detail. */
const REBOUND = 0.85;
const FLEXURE_KM = 190;

/** Gives every cell a way down to the sea, in place, by cutting canyons through dams and filling what is left. */
function drain({ order, receiver, reachKm }: FlowGraph, heightM: Float32Array): void {
  const cutM = heightM.slice();
  for (let i = order.length - 1; i >= 0; i--) {
    const cell = order[i];
    cutM[receiver[cell]] = Math.min(cutM[receiver[cell]], cutM[cell]);
  }
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    if (receiver[cell] === cell) continue;
    const floorM = Math.max(LOWEST_LAND_M, heightM[receiver[cell]]) + LEAST_SLOPE_M_PER_KM * reachKm[cell];
    heightM[cell] = Math.max(
      floorM,
      Math.min(mix(heightM[cell], cutM[cell], CANYON_SHARE), cutM[cell] + DEEPEST_FILL_M),
    );
  }
}

/** Lowers the land in place, and gives the volume taken from each cell, in m·km². */
function incise(
  flow: FlowGraph,
  { mesh: { areaKm2 }, erodibility }: Terrain,
  heightM: Float32Array,
  incision: number,
): Float32Array {
  const { order, receiver, reachKm } = flow;
  const catchmentKm2 = accumulate(flow, areaKm2);
  const removed = new Float32Array(heightM.length);
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    const power =
      (incision * (erodibility?.[cell] ?? 1) * Math.sqrt(Math.min(catchmentKm2[cell], GREATEST_CATCHMENT_KM2))) /
      reachKm[cell];
    const loweredM = (heightM[cell] + power * Math.max(LOWEST_LAND_M, heightM[receiver[cell]])) / (1 + power);
    removed[cell] = (heightM[cell] - loweredM) * areaKm2[cell];
    heightM[cell] = loweredM;
  }
  return removed;
}

/** Carries `load` downstream and lays it on gentle reaches, never so deep as to dam what flows in. */
function deposit(
  { order, receiver, reachKm }: FlowGraph,
  areaKm2: Float32Array,
  heightM: Float32Array,
  load: Float32Array,
): void {
  const lowestInflowM = new Float32Array(heightM.length).fill(Infinity);
  for (let i = order.length - 1; i >= 0; i--) {
    const cell = order[i];
    const below = receiver[cell];
    if (lowestInflowM[cell] < Infinity) {
      const slope = (heightM[cell] - Math.max(0, heightM[below])) / reachKm[cell];
      const settlingM = (0.1 * smoothstep(DEPOSITION_SLOPE_M_PER_KM, 0, slope) * load[cell]) / areaKm2[cell];
      const laidM = Math.max(0, Math.min(settlingM, 0.25 * (lowestInflowM[cell] - heightM[cell])));
      heightM[cell] += laidM;
      load[cell] -= laidM * areaKm2[cell];
    }
    load[below] += load[cell];
    lowestInflowM[below] = Math.min(lowestInflowM[below], heightM[cell]);
  }
}

/**
 * Stream power needs a slope. On plains, rivers that once met a lower sea have cut broad shallow valleys all the same.
 */
function dissect(flow: FlowGraph, { mesh, land }: Terrain, heightM: Float32Array, amount: number): void {
  const depthM = accumulate(flow, mesh.areaKm2);
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    depthM[cell] = (amount * VALLEY_M * depthM[cell]) / (depthM[cell] + VALLEY_CATCHMENT_KM2);
  }
  const widenedM = blurAmong(mesh, land, VALLEY_WIDTH_KM)(depthM);
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    heightM[cell] -= (widenedM[cell] * heightM[cell]) / (heightM[cell] + 1.1 * VALLEY_M);
  }
}

function rebound({ mesh, heightM: beforeM, land }: Terrain, heightM: Float32Array): void {
  const unloadedM = blurAmong(mesh, land, FLEXURE_KM)(addScaled(beforeM, heightM, -1));
  for (let i = 0; i < land.length; i++) {
    const cell = land[i];
    // Valley floors and shores rise least, since rivers keep pace with the uplift.
    heightM[cell] +=
      REBOUND * Math.max(0, unloadedM[cell]) * smoothstep(0, 2 * Math.abs(unloadedM[cell]) + 1, heightM[cell]);
  }
}

/** Hydraulic erosion. Afterwards all land drains to the sea. */
export function erodeByRivers(terrain: Terrain, amount: number, seed: number): Float32Array {
  const { mesh, land } = terrain;
  const heightM = terrain.heightM.slice();
  addSwellsOnFlats(mesh, heightM, land);
  const flow = routeFlow(mesh, heightM, land);
  drain(flow, heightM);
  deposit(flow, mesh.areaKm2, heightM, incise(flow, terrain, heightM, amount * FULL_INCISION));
  dissect(flow, terrain, heightM, amount);
  rebound(terrain, heightM);
  buryLowGround({ mesh, heightM, land }, amount, seed);
  drain(flow, heightM);
  return heightM;
}

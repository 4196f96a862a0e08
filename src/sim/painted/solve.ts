// dh/dt = U - K·A^m·S + D·∇²h, stepped implicitly from the sea upstream (Braun and Willett 2013) until the land is in
// balance with its uplift. A priority flood lays the first rivers; hollows fill as they form, so none is needed again.
// Nothing is clamped, so the relief is in proportion to the uplift, and Peak Height can scale it afterwards.
import { indicesBetween, pickValues, sum } from '../../core/arrays.ts';
import { hashToUnit } from '../../core/hash.ts';
import { pow } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { pickPoints } from '../../core/points.ts';
import { chordKm } from '../../core/vector.ts';
import { accumulate, orderFlow, routeFlow } from '../../mesh/flow-graph.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { PaintedGround } from './ground.ts';
import type { Bake } from './legend.ts';
import { enlargement, type PaintedRock } from './rock.ts';

/** For each cell. The sea has 0 throughout. */
export interface Solved {
  /** In the painted world, as is the slope. */
  reliefM: Float32Array;
  /** As a tangent, toward the cell that it drains to. */
  slope: Float32Array;
  /** On the globe. */
  catchmentKm2: Float32Array;
  /** The cell at its river's mouth, or -1. */
  terminal: Int32Array;
}

/** In the time that a headwater cell takes to respond. */
const TIME_STEP = 0.3;
const STEPS_PER_ROUTING = 6;
/** The last steps are so long that they reach the balance of the rivers as they then lie. */
const SETTLING_STEPS = 5;
const SETTLING_TIME = 1e4;
/** The length of hillside, on the globe, over which creep does as much as streams. */
const CREEP_KM = 7;
/** Chance weighs each slope, or streams would run down an even flank side by side. */
const WHIM = 0.5;
const LEAST_RISE = 1e-5;

/** The land alone, numbered from 0. The sea is one more cell, the last, at height 0. Lengths are in cell spacings. */
interface Land {
  count: number;
  firstSlot: Int32Array;
  neighbours: Int32Array;
  /** One over the distance, and the same weighed by chance. */
  nearness: Float32Array;
  lure: Float32Array;
}

function gatherLand(mesh: SphereMesh, cells: Int32Array, placeOf: Int32Array): Land {
  const firstSlot = new Int32Array(cells.length + 1);
  for (let i = 0; i < cells.length; i++)
    firstSlot[i + 1] = firstSlot[i] + mesh.firstSlot[cells[i] + 1] - mesh.firstSlot[cells[i]];
  const slots = firstSlot[cells.length];
  const [neighbours, nearness, lure] = [new Int32Array(slots), new Float32Array(slots), new Float32Array(slots)];
  for (let i = 0, to = 0; i < cells.length; i++) {
    for (let slot = mesh.firstSlot[cells[i]]; to < firstSlot[i + 1]; slot++, to++) {
      neighbours[to] = placeOf[mesh.neighbours[slot]];
      nearness[to] = mesh.spacingKm / chordKm(mesh.xyz, cells[i], mesh.neighbours[slot]);
      lure[to] = nearness[to] * (1 + WHIM * (hashToUnit(slot) - 0.5));
    }
  }
  return { count: cells.length, firstSlot, neighbours, nearness, lure };
}

/** Heights are in what the mean uplift raises in one response time. */
interface State {
  height: Float64Array;
  receiver: Int32Array;
  /** One over the distance to the receiver. */
  nearness: Float32Array;
  /** The sum of the heights round it. */
  around: Float64Array;
}

/** A cell with no lower neighbour, which only a planet without a sea has, drains to itself. */
function steer({ count, firstSlot, neighbours, lure, nearness }: Land, state: State): void {
  const { height, receiver } = state;
  for (let cell = 0; cell < count; cell++) {
    const own = height[cell];
    let steepest = 0;
    let best = -1;
    for (let slot = firstSlot[cell], end = firstSlot[cell + 1]; slot < end; slot++) {
      const fall = (own - height[neighbours[slot]]) * lure[slot];
      // Without a branch, which the processor would guess wrong half the time.
      const wins = +(fall > steepest);
      steepest = wins * fall + (1 - wins) * steepest;
      best += wins * (slot - best);
    }
    receiver[cell] = best < 0 ? cell : neighbours[best];
    state.nearness[cell] = best < 0 ? 1 : nearness[best];
  }
}

/** One step of each cell, from the sea upstream: height = kept × height + gain + pulled × its receiver's new height. */
interface Stepper {
  order: Int32Array;
  below: Int32Array;
  kept: Float64Array;
  gain: Float64Array;
  pulled: Float64Array;
}

function sumAround({ count, firstSlot, neighbours }: Land, height: Float64Array, around: Float64Array): void {
  for (let cell = 0, slot = 0; cell < count; cell++) {
    let total = 0;
    for (const end = firstSlot[cell + 1]; slot < end; slot++) total += height[neighbours[slot]];
    around[cell] = total;
  }
}

/** Creep is so slow that it can take the neighbours as they are now for several steps. */
function prepare(
  land: Land,
  { height, receiver, around }: State,
  stepper: Stepper,
  uplift: Float32Array,
  power: Float32Array,
  creep: number,
  time: number,
): void {
  const { order, below, kept, gain, pulled } = stepper;
  const { firstSlot } = land;
  sumAround(land, height, around);
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];

    const isSink = receiver[cell] === cell;
    const share = isSink ? 0 : 1 / (1 / time + power[cell] + creep * (firstSlot[cell + 1] - firstSlot[cell]));
    below[i] = isSink ? order.length : receiver[cell];
    kept[i] = share / time;
    gain[i] = share * (uplift[cell] + creep * around[cell]);
    pulled[i] = share * power[cell];
  }
}

function advance({ order, below, kept, gain, pulled }: Stepper, height: Float64Array): void {
  for (let i = 0; i < order.length; i++) {
    const floor = height[below[i]];
    const balanced = kept[i] * height[order[i]] + gain[i] + pulled[i] * floor;
    height[order[i]] = balanced > floor + LEAST_RISE ? balanced : floor + LEAST_RISE;
  }
}

function streamPower(
  power: Float32Array,
  erodibility: Float32Array,
  catchment: Float32Array,
  nearness: Float32Array,
  m: number,
): void {
  for (let i = 0; i < power.length; i++) power[i] = erodibility[i] * pow(catchment[i], m) * nearness[i];
}

/**
 * A faint, uneven dome for the first rivers to run down. It is the same at every Detail, and so are the great rivers.
 */
function firstHeights(
  mesh: SphereMesh,
  inlandKm: Float32Array,
  cells: Int32Array,
  placeOf: Int32Array,
  seed: number,
): Float64Array {
  const bumps = new Noise(seed, mesh.spacingKm).fractal(pickPoints(mesh.xyz, cells), {
    name: 'first',
    longestKm: 1500,
    shortestKm: 40,
    gain: 0.75,
  });
  const domeM = new Float32Array(mesh.count);
  for (let i = 0; i < cells.length; i++)
    domeM[cells[i]] = Math.max(1, 700 + 170 * bumps[i] + 9 * Math.sqrt(inlandKm[cells[i]]));
  const { order, receiver } = routeFlow(mesh, domeM, cells);
  const height = new Float64Array(cells.length + 1);
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    if (receiver[cell] !== cell)
      height[placeOf[cell]] = Math.max(5e-5 * domeM[cell], height[placeOf[receiver[cell]]] + LEAST_RISE);
  }
  return height;
}

export function solveRelief(
  { mesh, ground, rock, bake }: { mesh: SphereMesh; ground: PaintedGround; rock: PaintedRock; bake: Bake },
  { solveSteps, circumference }: Record<'solveSteps' | 'circumference', number>,
  seed: number,
): Solved {
  const cells = indicesBetween(ground.inlandKm, 0);
  const { length: count } = cells;
  const placeOf = new Int32Array(mesh.count).fill(count);
  cells.forEach((cell, i) => (placeOf[cell] = i));
  const land = gatherLand(mesh, cells, placeOf);
  const ratesMmYr = pickValues(rock.upliftMmYr, cells);
  const meanMmYr = sum(ratesMmYr) / count || 1;
  const uplift = ratesMmYr.map((rate) => rate / meanMmYr);
  const erodibility = pickValues(rock.erodibility, cells);
  const area = new Float32Array(count + 1);
  area.set(pickValues(mesh.areaKm2, cells).map((km2) => km2 / (mesh.spacingKm * mesh.spacingKm)));
  const creep = (0.6 * CREEP_KM * CREEP_KM) / (mesh.spacingKm * mesh.spacingKm);

  const height = firstHeights(mesh, ground.inlandKm, cells, placeOf, seed);
  const state = {
    height,
    receiver: new Int32Array(count + 1).fill(count),
    nearness: new Float32Array(count),
    around: new Float64Array(count),
  };
  const { receiver, nearness } = state;
  const power = new Float32Array(count);
  const everyCell = cells.map((_, i) => i);
  const [kept, gain, pulled] = [0, 1, 2].map(() => new Float64Array(count));
  const stepper: Stepper = { order: everyCell, below: new Int32Array(count), kept, gain, pulled };
  let catchment: Float32Array = area;
  for (let step = 0; step < solveSteps; step++) {
    const isSettling = step >= solveSteps - SETTLING_STEPS;
    const isRouting = step % STEPS_PER_ROUTING === 0 && !isSettling;
    if (isRouting) {
      steer(land, state);
      stepper.order = orderFlow(receiver, everyCell);
      catchment = accumulate({ order: stepper.order, receiver }, area);
      streamPower(power, erodibility, catchment, nearness, bake.m);
    }
    if (isRouting || isSettling)
      prepare(land, state, stepper, uplift, power, creep, isSettling ? SETTLING_TIME : TIME_STEP);
    advance(stepper, height);
  }

  const spacingM = (1000 * mesh.spacingKm) / enlargement(circumference);
  const unitSlope = meanMmYr / 1000 / (bake.k * pow(spacingM * spacingM, bake.m));
  const [reliefM, slope, catchmentKm2] = [0, 1, 2].map(() => new Float32Array(mesh.count));
  const terminal = new Int32Array(mesh.count).fill(-1);
  for (const i of stepper.order) {
    const cell = cells[i];
    reliefM[cell] = height[i] * unitSlope * spacingM;
    slope[cell] = (height[i] - height[receiver[i]]) * nearness[i] * unitSlope;
    catchmentKm2[cell] = catchment[i] * mesh.spacingKm * mesh.spacingKm;
    terminal[cell] = receiver[i] === count || receiver[i] === i ? cell : terminal[cells[receiver[i]]];
  }
  return { reliefM, slope, catchmentKm2, terminal };
}

// The cells' flow graph as a network of streams: off the cells' centres, in sunken beds that never climb, and with
// mouths.
import { setUnit } from '../../core/points.ts';
import { addScaled } from '../../core/arrays.ts';
import { hashToUnit, scramble } from '../../core/hash.ts';
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { withScratch } from '../../core/scratch.ts';
import { chordKm } from '../../core/vector.ts';
import { accumulate } from '../../mesh/flow-graph.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { NONE } from '../water/drainage.ts';
import type { Lake } from '../water/lakes.ts';
import { M3S_PER_MM_KM2 } from '../water/runoff.ts';
import type { Water } from '../water/water.ts';
import { type BaseFields, BaseReader } from './base.ts';
import { addMouth, mouthNodes } from './mouths.ts';
import { aim, channelKm, emptyNetwork, type Network, NO_NODE } from './network.ts';

export interface Channels {
  /** Its nodes lie in the order of the cells: in rings from south to north. */
  network: Network;
  lakes: Lake[];
  // The rest have a value for each cell.
  nodeOf: Int32Array;
  lakeOf: Int32Array;
  /** How firmly the cell holds a lake's shore away from itself. */
  shoreWeight: Float32Array;
  /** What a km² of the mesh yields. */
  yieldM3sPerKm2: Float32Array;
  /** The cell in which its water ends. */
  terminal: Int32Array;
  basinKm2: Float32Array;
}

type Sources = BaseFields & { mesh: SphereMesh; elevationM: Float32Array; water: Water };

/** Beds lie this many hillsides below the cells, so that the ridges between them bring the mean height back. */
const SINKING = 0.62;
/** How far a node moves toward the line between its neighbours upstream and down. */
const STRAIGHTENING = 0.34;
const LOWEST_BED_M = 0.3;

function placeNodes({ mesh, water }: Sources, main: Int32Array, nodeOf: Int32Array, network: Network): void {
  const { xyz } = mesh;
  const point = new Float64Array(3);
  for (let i = 0; i < water.order.length; i++) {
    const cell = water.order[i];
    const below = water.receiver[cell];
    const above = main[cell] === NONE ? cell : main[cell];
    const share = water.lakeOf[cell] === NONE ? STRAIGHTENING : 0;
    for (let axis = 0; axis < 3; axis++)
      point[axis] = mix(xyz[3 * cell + axis], (xyz[3 * above + axis] + xyz[3 * below + axis]) / 2, share);
    setUnit(network.xyz, nodeOf[cell], point[0], point[1], point[2]);
  }
}

/** A stream cuts through what rises in its way, and silts up what lies below the water that it joins. */
function gradeBeds({ water, elevationM }: Sources, main: Int32Array, bedM: Float32Array): void {
  const { order, receiver, lakeOf, lakes } = water;
  for (const [cell] of water.outlets)
    for (let on = cell; elevationM[on] > 0; on = receiver[on]) bedM[on] = LOWEST_BED_M;
  for (let i = order.length - 1; i >= 0; i--) {
    const cell = order[i];
    if (lakeOf[cell] !== NONE) bedM[cell] = lakes[lakeOf[cell]].levelM;
    if (main[receiver[cell]] === cell || lakeOf[cell] !== NONE)
      bedM[receiver[cell]] = Math.min(bedM[receiver[cell]], bedM[cell]);
  }
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    if (lakeOf[cell] !== NONE) continue;
    bedM[cell] = Math.max(bedM[cell], LOWEST_BED_M, elevationM[receiver[cell]] > 0 ? bedM[receiver[cell]] : 0);
  }
}

function shoreWeights({ mesh, water, elevationM }: Sources): Float32Array {
  const { firstSlot, neighbours } = mesh;
  const weight = new Float32Array(mesh.count).fill(1);
  for (let cell = 0; cell < mesh.count; cell++) {
    if (water.lakeOf[cell] === NONE) continue;
    const { levelM } = water.lakes[water.lakeOf[cell]];
    const weightOf = (other: number): number => clamp(Math.sqrt(Math.abs(elevationM[other] - levelM) / 40), 0.7, 1.3);
    weight[cell] = weightOf(cell);
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++)
      weight[neighbours[slot]] = weightOf(neighbours[slot]);
  }
  return weight;
}

function describeCells(fields: Sources): Omit<Channels, 'network' | 'nodeOf'> {
  const { mesh, water, elevationM } = fields;
  const { order, receiver, lakes, lakeOf, areaScale } = water;
  const terminal = new Int32Array(mesh.count).fill(NONE);
  const yieldM3sPerKm2 = new Float32Array(mesh.count).fill(100 * M3S_PER_MM_KM2);
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    const below = receiver[cell];
    terminal[cell] = terminal[below] === NONE ? cell : terminal[below];
    yieldM3sPerKm2[cell] = water.yieldM3s[cell] / mesh.areaKm2[cell];
    if (elevationM[below] <= 0) yieldM3sPerKm2[below] = yieldM3sPerKm2[cell];
  }
  const basinKm2 = accumulate(water, addScaled(mesh.areaKm2, mesh.areaKm2, areaScale - 1));
  return { lakes, lakeOf, terminal, basinKm2, yieldM3sPerKm2, shoreWeight: shoreWeights(fields) };
}

/** Gives each land cell a node, with room after it for its mouth if it has one. */
function numberNodes({ mesh, elevationM, water }: Sources): [nodeOf: Int32Array, network: Network] {
  const nodeOf = new Int32Array(mesh.count).fill(NO_NODE);
  const cellOf: number[] = [];
  const hasOutlet = new Set(water.outlets.map(([cell]) => cell));
  for (let cell = 0; cell < mesh.count; cell++) {
    if (elevationM[cell] <= 0) continue;
    if (hasOutlet.has(cell)) cellOf.push(cell);
    nodeOf[cell] = cellOf.length;
    const atCoast = elevationM[water.receiver[cell]] <= 0;
    for (let extra = atCoast ? mouthNodes(water.isRiver[cell], water.dischargeM3s[cell]) : 0; extra >= 0; extra--)
      cellOf.push(cell);
  }
  const network = { ...emptyNetwork(cellOf.length, mesh.spacingKm), count: cellOf.length };
  cellOf.forEach((cell, node) => {
    setUnit(network.xyz, node, mesh.xyz[3 * cell], mesh.xyz[3 * cell + 1], mesh.xyz[3 * cell + 2]);
    network.key[node] = scramble(16 * cell + node - nodeOf[cell] + 2);
  });
  return [nodeOf, network];
}

/** The node before an outlet's first cell lies in the lake that it drains. */
function startOutlets({ mesh, water }: Sources, nodeOf: Int32Array, network: Network): void {
  for (const [cell, lake] of water.outlets) {
    const around = mesh.neighbours.subarray(mesh.firstSlot[cell], mesh.firstSlot[cell + 1]);
    const awayKm = (other: number): number => chordKm(mesh.xyz, other, water.receiver[cell]);
    const [source] = around.filter((other) => water.lakeOf[other] === lake).toSorted((a, b) => awayKm(b) - awayKm(a));
    const node = nodeOf[cell] - 1;
    network.xyz.set(mesh.xyz.subarray(3 * source, 3 * source + 3), 3 * node);
    network.next[node] = node + 1;
    network.isRiver[node] = water.isRiver[cell];
    network.heightM[node] = LOWEST_BED_M;
    network.dischargeM3s[node] = water.lakes[lake].outflowM3s;
    aim(network, node, node, node + 1);
  }
}

/** Reaches that meet at a sharp angle must not bend across each other. */
function leaveRoom({ mesh, water }: Sources, nodeOf: Int32Array, { xyz, room, next }: Network): void {
  const { order, receiver, isRiver } = water;
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    const below = receiver[cell];
    const node = nodeOf[cell];
    const end = nodeOf[below];
    if (!isRiver[cell] || end === NO_NODE || below === cell) continue;
    for (let slot = mesh.firstSlot[below]; slot < mesh.firstSlot[below + 1]; slot++) {
      const other = nodeOf[mesh.neighbours[slot]];
      if (other === node || other === NO_NODE || !isRiver[mesh.neighbours[slot]]) continue;
      if (next[other] !== end && next[end] !== other) continue;
      const [own, rival, gap] = [chordKm(xyz, node, end), chordKm(xyz, other, end), chordKm(xyz, node, other)];
      const cosine = (own * own + rival * rival - gap * gap) / (2 * own * rival);
      room[node] = Math.min(room[node], 0.85 * smoothstep(0.95, -0.1, cosine));
      // A reach that doubles back beside its own inflow starts as straight as that ends.
      if (next[end] === other && cosine > 0.3) room[end] = Math.min(room[end], room[node]);
    }
  }
}

export function layChannels(fields: Sources): Channels {
  const { mesh, water, elevationM } = fields;
  const { order, receiver } = water;
  const main = water.mainInflow;
  const reader = new BaseReader(fields);
  const [nodeOf, network] = numberNodes(fields);
  placeNodes(fields, main, nodeOf, network);
  network.xyz = reader.wander(network.xyz, -1);
  const base = reader.read(network.xyz);
  const hillsM = reader.hillsM(base, mesh.spacingKm);
  const cells = describeCells(fields);
  const bedM = new Float32Array(mesh.count);
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    const groundM = clamp(base.heightM[nodeOf[cell]], LOWEST_BED_M, elevationM[cell]);
    // Long streams have cut deeper than the first gullies.
    const age = Math.min(1.5, 0.45 + 0.2 * Math.sqrt(cells.basinKm2[cell] / mesh.areaKm2[cell] / water.areaScale));
    const sinkM = SINKING * hillsM[nodeOf[cell]] * age * (0.5 + hashToUnit(cell + 1));
    bedM[cell] = groundM - (sinkM * groundM) / (groundM + sinkM + 1e-6);
  }
  gradeBeds(fields, main, bedM);
  const invented = reader.invented(mesh.spacingKm);

  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    const node = nodeOf[cell];
    const below = receiver[cell];
    const flowM3s = Math.max(0, water.dischargeM3s[cell]);
    // Only a river overrules a picture's heights.
    network.heightM[node] = mix(
      base.heightM[node],
      bedM[cell],
      water.isRiver[cell] || water.lakeOf[cell] !== NONE ? 1 : invented,
    );
    network.isRiver[node] = water.isRiver[cell];
    network.offsetM[node] = network.heightM[node] - base.heightM[node];
    network.dischargeM3s[node] = flowM3s;
    const openness = smoothstep(280, 20, base.ruggedM[node] * base.ruggedScale);
    network.plainKm[node] = Math.min(
      0.09 * mesh.spacingKm,
      0.7 * channelKm(flowM3s) +
        mix(0.075, 0.14, openness) * Math.sqrt(Math.sqrt(cells.basinKm2[cell])) * (0.4 + 1.2 * hashToUnit(cell)),
    );
    if (below === cell || elevationM[below] <= 0) continue;
    network.next[node] = nodeOf[below];
    network.joins[node] = main[below] === cell ? 0 : 1;
    aim(network, node, main[cell] === NONE ? node : nodeOf[main[cell]], nodeOf[below]);
  }
  for (let cell = 0; cell < mesh.count; cell++)
    if (elevationM[cell] > 0 && elevationM[receiver[cell]] <= 0)
      withScratch(() => addMouth(network, nodeOf[cell], reader, receiver[cell], elevationM[receiver[cell]]));
  startOutlets(fields, nodeOf, network);
  leaveRoom(fields, nodeOf, network);
  return { network, nodeOf, ...cells };
}

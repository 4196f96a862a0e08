// Plates are born and die: continents weld and rift, old floor breaks away, and scraps join a neighbour.
import { range, sum } from '../../core/arrays.ts';
import { smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import type { Random } from '../../core/random.ts';
import { add, arcKm, chordKm, cross, dotAt, normalize, scale, type Vector, vectorAt } from '../../core/vector.ts';
import { findAreas } from '../../mesh/regions.ts';
import type { CellGraph } from '../../mesh/sphere-mesh.ts';
import { isContinental, MOST_PLATES } from './crust.ts';
import { type History, type Mover, reassign } from './history.ts';

export const REORGANISE_MYR = 10;
/** Shares of the planet. */
const [SMALLEST_PLATE, LARGEST_PLATE, OLD_FLOOR] = [0.01, 0.3, 0.012];
const WELD_KM = 520;
const REST_MYR = 50;
const HEAVY_FLOOR_MYR = 190;
const PARTING_MM_YR = 16;
const FLOOD_KM = 520;

interface Event {
  reference: CellGraph;
  history: History;
  random: Random;
}

const cellsOf = ({ cellPlate }: History): number[] => range(cellPlate.length);
const middleOf = ({ xyz }: CellGraph, cells: number[]): Vector =>
  normalize(cells.reduce((total: Vector, cell) => add(total, vectorAt(xyz, cell)), [0, 0, 0]));

function beside(
  { firstSlot, neighbours }: CellGraph,
  cells: number[],
  visit: (other: number, cell: number) => void,
): void {
  for (const cell of cells)
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) visit(neighbours[slot], cell);
}

function give(history: History, cells: number[], plate: number): void {
  const wanted = history.cellPlate.slice();
  for (const cell of cells) wanted[cell] = plate;
  reassign(history, wanted);
}

/** Makes a new plate of some cells of one, if there is room for another. */
function detach(history: History, cells: number[], push: Vector): boolean {
  const { plates, crust, ageMyr } = history;
  const [parent, free] = [plates[history.cellPlate[cells[0]]], plates.indexOf(undefined)];
  if (!parent || free < 0) return false;
  const number = ++history.platesEver;
  plates[free] = {
    number,
    spin: add(parent.spin, push),
    density: parent.density + 2,
    changedMyr: ageMyr,
    riftedMyr: parent.riftedMyr,
  };
  give(history, cells, free);
  // One step for all keeps the old sutures within it.
  for (let parcel = 0; parcel < crust.count; parcel++)
    if (crust.plate[parcel] === free) crust.terrane[parcel] += 37 * number;
  return true;
}

/** The cells as they lie in a crumpled space, where a straight cut comes out with bays and capes. */
function crumpled({ reference, random }: Event): Float32Array {
  return new Noise(random.index(1 << 30), reference.spacingKm).push(
    reference.xyz,
    { name: 'cut', longestKm: 5200, gain: 0.6 },
    430,
  );
}

/** Cuts a whole plate in two through the middle of some of its cells, across their length if it can. */
function rift(event: Event, cells: number[]): void {
  const { reference, history, random } = event;
  const { crust, cellPlate, ageMyr } = history;
  const [middle, plate] = [middleOf(reference, cells), cellPlate[cells[0]]];
  const draw = (): Vector => vectorAt(reference.xyz, cells[random.index(cells.length)]);
  const centre = random.bestOf(6, draw, (point) => -arcKm(point, middle));
  const across = random.bestOf(
    3,
    () => random.heading(centre),
    (way) => sum(cells.map((cell) => Math.abs(dotAt(reference.xyz, cell, way)))),
  );
  const space = crumpled(event);
  const half = cellsOf(history).filter((cell) => cellPlate[cell] === plate && dotAt(space, cell, across) > 0);
  const [parent, push] = [history.plates[plate] as Mover, scale(cross(centre, across), PARTING_MM_YR)];
  if (history.land[cells[0]]) parent.riftedMyr = ageMyr;
  if (half.length === 0 || !detach(history, half, push)) return;
  Object.assign(parent, { spin: add(parent.spin, push, -1), changedMyr: ageMyr });
  for (let parcel = 0; parcel < crust.count; parcel++)
    if (isContinental(crust, parcel) && arcKm(vectorAt(space, crust.cell[parcel]), centre) < FLOOD_KM)
      crust.floodedMyr[parcel] = ageMyr;
}

/** Cold floor beside a continent founders, and a new trench begins to close its ocean. */
function founder(event: Event, floor: number[]): void {
  const { reference, history, random } = event;
  const { crust, top, land, cellPlate, ageMyr } = history;
  const heavy = floor.filter((cell) => ageMyr - crust.bornMyr[top[cell]] > HEAVY_FLOOR_MYR);
  // Where there are many plates, trenches enough relieve the strain.
  const chance = 0.3 * smoothstep(17, 9, history.plates.filter(Boolean).length) + (3 * heavy.length) / reference.count;
  if (heavy.length < OLD_FLOOR * reference.count || random.next() > chance) return;
  const shore: number[] = [];
  beside(reference, heavy, (other, cell) => land[other] && cellPlate[other] === cellPlate[cell] && shore.push(cell));
  if (shore.length === 0 && floor.length > 8 * OLD_FLOOR * reference.count) rift(event, heavy);
  if (shore.length === 0) return;
  const [start, space] = [shore[random.index(shore.length)], crumpled(event)];
  const near = floor.filter((cell) => chordKm(space, cell, start) < 4800);
  const slab = findAreas(reference, near, () => 0).find((area) => area.includes(start));
  if (!slab || slab.length < 2 * SMALLEST_PLATE * reference.count) return;
  let landward: Vector = [0, 0, 0];
  beside(reference, slab, (other, cell) => {
    if (land[other] && cellPlate[other] === cellPlate[cell])
      landward = add(landward, cross(vectorAt(reference.xyz, cell), vectorAt(reference.xyz, other)));
  });
  detach(history, slab, scale(normalize(landward), 1.5 * PARTING_MM_YR));
}

/**
 * A landmass that has been driven far enough into a larger one joins it. If it is much of its plate, so does the rest.
 */
function weld({ reference, history }: Event, masses: number[][]): void {
  const { crust, top, cellPlate, plates, ageMyr } = history;
  const massOf = new Int32Array(reference.count).fill(-1);
  masses.forEach((cells, mass) => cells.forEach((cell) => (massOf[cell] = mass)));
  for (const [mass, cells] of masses.entries()) {
    const fronts = new Map<number, { edges: number; km: number }>();
    beside(reference, cells, (other, cell) => {
      if (massOf[other] <= mass || cellPlate[other] === cellPlate[cell]) return;
      const { edges = 0, km = 0 } = fronts.get(massOf[other]) ?? {};
      fronts.set(massOf[other], {
        edges: edges + 1,
        km: km + Math.max(crust.shortenedKm[top[cell]], crust.shortenedKm[top[other]]),
      });
    });
    const neededKm = Math.min(WELD_KM, 0.2 * Math.sqrt(cells.length) * reference.spacingKm);
    const [larger] = [...fronts].find(([, { edges, km }]) => km > neededKm * edges) ?? [];
    if (larger === undefined) continue;
    const [from, to] = [cellPlate[cells[0]], cellPlate[masses[larger][0]]];
    const whole = cellsOf(history).filter((cell) => cellPlate[cell] === from);
    const isWhole = cells.length > 0.3 * whole.length;
    const [docking, host] = [plates[from] as Mover, plates[to] as Mover];
    const share = cells.length / (cells.length + masses[larger].length);
    host.spin = add(scale(host.spin, 1 - share), docking.spin, share);
    if (share > 0.2) host.changedMyr = ageMyr;
    give(history, isWhole ? whole : cells, to);
    for (const cell of cells) crust.shortenedKm[top[cell]] = 0;
  }
}

/** Leaves each plate in one piece. */
function tidy({ reference, history }: Event): number[][] {
  const { cellPlate, plates, crust } = history;
  const pieces = findAreas(reference, cellsOf(history), (cell) => cellPlate[cell]).toSorted(
    (a, b) => b.length - a.length,
  );
  const kept: number[][] = [];
  const isScrap = (cells: number[]): boolean =>
    cells.length < SMALLEST_PLATE * reference.count ||
    (kept.some(([first]) => cellPlate[first] === cellPlate[cells[0]]) && !detach(history, cells, [0, 0, 0]));
  const scraps = pieces.filter((cells) => isScrap(cells) || !kept.push(cells));
  const wanted = cellPlate.slice();
  for (const cells of scraps) {
    const edges = range(MOST_PLATES).fill(0);
    beside(reference, cells, (other, cell) => {
      if (wanted[other] !== wanted[cell]) edges[wanted[other]] += 1 + 4 * history.land[other] * history.land[cell];
    });
    if (sum(edges) > 0) for (const cell of cells) wanted[cell] = edges.indexOf(Math.max(...edges));
  }
  reassign(history, wanted);
  const living = new Set(cellPlate);
  for (let parcel = 0; parcel < crust.count; parcel++)
    if (!living.has(crust.plate[parcel])) crust.plate[parcel] = cellPlate[crust.cell[parcel]];
  plates.forEach((_, i) => living.has(i) || (plates[i] = undefined));
  return kept;
}

export function reorganise(reference: CellGraph, history: History, riftWaitMyr: number, random: Random): void {
  const event = { reference, history, random };
  const { cellPlate, land, plates, ageMyr, landCells } = history;
  const parts = (): number[][] =>
    findAreas(reference, cellsOf(history), (cell) => 2 * cellPlate[cell] + land[cell]).toSorted(
      (a, b) => a.length - b.length,
    );
  const isRested = ([cell]: number[]): boolean => ageMyr - (plates[cellPlate[cell]]?.changedMyr ?? ageMyr) >= REST_MYR;
  const found = parts();
  weld(
    event,
    found.filter(([cell]) => land[cell]),
  );
  for (const cells of found) {
    if (!isRested(cells)) continue;
    // Heat builds up under a great continent.
    const chance = (REORGANISE_MYR / riftWaitMyr) * smoothstep(0.25, 0.8, cells.length / landCells);
    if (!land[cells[0]]) founder(event, cells);
    else if (random.next() < chance) rift(event, cells);
  }
  const [largest] = tidy(event);
  const isOceanic = sum(largest.map((cell) => land[cell])) < 0.3 * largest.length;
  if (largest.length > (isOceanic ? 1 : 2) * LARGEST_PLATE * reference.count && isRested(largest))
    rift(event, isOceanic ? largest.filter((cell) => !land[cell]) : largest);
}

// Moves the parcels, sinks those that overlap, and fills the gaps with new floor.
import { RADIANS_PER_DEGREE } from '../../core/math.ts';
import { hashToUnit } from '../../core/hash.ts';
import { scratch } from '../../core/scratch.ts';
import { length, normalize, RADIUS_KM } from '../../core/vector.ts';
import { borderCells } from '../../mesh/regions.ts';
import { nearestCell } from '../../mesh/sites.ts';
import type { CellGraph } from '../../mesh/sphere-mesh.ts';
import { rotate, UNTURNED } from '../edits/turn.ts';
import { copyParcel, type Crust, dropSunk, isContinental, makeFloor, SUNK } from './crust.ts';
import { type History, reassign } from './history.ts';

/**
 * In spacings of the mesh: a parcel is surely its cell's; two plates overlap; a ridge has opened; a plate has a hole.
 */
const [NEAR, OVERLAP, GAP, HOLE] = [0.5, 0.62, 0.78, 1.12];

export function moveParcels(reference: CellGraph, { crust, plates }: History, stepMyr: number): void {
  const turns = new Float64Array(9 * plates.length);
  plates.forEach((plate, i) => {
    const spin = plate?.spin ?? UNTURNED[0];
    const degrees = (length(spin) * stepMyr) / RADIUS_KM / RADIANS_PER_DEGREE;
    turns.set(
      UNTURNED.flatMap((axis) => rotate(axis, normalize(spin), degrees)),
      9 * i,
    );
  });
  const { count, xyz, cell, plate } = crust;
  const point: [number, number, number] = [0.5, 0.5, 0.5];
  for (let parcel = 0, at = 0; parcel < count; parcel++, at += 3) {
    const turn = 9 * plate[parcel];
    const x = xyz[at];
    const y = xyz[at + 1];
    const z = xyz[at + 2];
    xyz[at] = point[0] = x * turns[turn] + y * turns[turn + 3] + z * turns[turn + 6];
    xyz[at + 1] = point[1] = x * turns[turn + 1] + y * turns[turn + 4] + z * turns[turn + 7];
    xyz[at + 2] = point[2] = x * turns[turn + 2] + y * turns[turn + 5] + z * turns[turn + 8];
    cell[parcel] = nearestCell(reference, point, cell[parcel]);
  }
}

/** The parcels in and round each cell. */
class Bins {
  readonly found = new Int32Array(128);
  private readonly graph: CellGraph;
  readonly first: Int32Array;
  private readonly next: Int32Array;
  private readonly plateBits: Int32Array;

  constructor(graph: CellGraph, crust: Crust) {
    this.graph = graph;
    const { count, cell, plate } = crust;
    const first = (this.first = scratch(Int32Array, graph.count).fill(-1));
    const next = (this.next = scratch(Int32Array, count));
    const plateBits = (this.plateBits = scratch(Int32Array, graph.count));
    for (let parcel = 0; parcel < count; parcel++) {
      next[parcel] = first[cell[parcel]];
      first[cell[parcel]] = parcel;
      plateBits[cell[parcel]] |= 1 << plate[parcel];
    }
  }

  /** Above 0 for each cell that has parcels of two plates in or round it. */
  mixed(): Int32Array {
    const { plateBits } = this;
    const { count, firstSlot, neighbours } = this.graph;
    const mixed = scratch(Int32Array, count);
    for (let cell = 0, slot = 0; cell < count; cell++) {
      let bits = plateBits[cell];
      for (const end = firstSlot[cell + 1]; slot < end; slot++) bits |= plateBits[neighbours[slot]];
      mixed[cell] = bits & (bits - 1);
    }
    return mixed;
  }

  /** Lists them in `found`, and gives how many. */
  gather(cell: number): number {
    const { first, next, found } = this;
    const { firstSlot, neighbours } = this.graph;
    let count = 0;
    for (let slot = firstSlot[cell] - 1; slot < firstSlot[cell + 1]; slot++) {
      const bin = slot < firstSlot[cell] ? cell : neighbours[slot];
      for (let parcel = first[bin]; parcel >= 0 && count < found.length; parcel = next[parcel]) found[count++] = parcel;
    }
    return count;
  }
}

function gapSquared(points: Float32Array, a: number, others: Float32Array, b: number): number {
  const x = points[3 * a] - others[3 * b];
  const y = points[3 * a + 1] - others[3 * b + 1];
  const z = points[3 * a + 2] - others[3 * b + 2];
  return x * x + y * y + z * z;
}

const squared = ({ spacingKm }: CellGraph, spacings: number): number =>
  (spacings * spacings * spacingKm * spacingKm) / (RADIUS_KM * RADIUS_KM);

/** Floor goes under continent; of like crust, the denser plate does. */
export function sinksUnder({ crust, plates }: History, parcel: number, other: number): boolean {
  if (isContinental(crust, parcel) !== isContinental(crust, other)) return isContinental(crust, other);
  return (plates[crust.plate[parcel]]?.density ?? 0) > (plates[crust.plate[other]]?.density ?? 0);
}

export function subduct(reference: CellGraph, history: History): void {
  const { crust } = history;
  const { count, cell, plate, xyz } = crust;
  const bins = new Bins(reference, crust);
  const mixed = bins.mixed();
  const reach = squared(reference, OVERLAP);
  for (let parcel = 0; parcel < count; parcel++) {
    if (!mixed[cell[parcel]]) continue;
    for (let i = bins.gather(cell[parcel]) - 1; i >= 0 && plate[parcel] !== SUNK; i--) {
      const other = bins.found[i];
      if (plate[other] === plate[parcel] || plate[other] === SUNK) continue;
      if (gapSquared(xyz, parcel, xyz, other) < reach && sinksUnder(history, parcel, other)) plate[parcel] = SUNK;
    }
  }
  dropSunk(crust);
}

/** The side of a ridge whose turn it is to grow, so that both grow alike. */
function olderSide({ bornMyr, plate }: Crust, found: Int32Array, count: number): number {
  let youngest = found[0];
  for (let i = 1; i < count; i++) if (bornMyr[found[i]] > bornMyr[youngest]) youngest = found[i];
  for (let i = 0; i < count; i++) if (plate[found[i]] !== plate[youngest]) return found[i];
  return youngest;
}

/** Gives each cell its nearest parcel, or a new one. `closingMmYr` is that of the step before. */
export function cover(reference: CellGraph, history: History, closingMmYr: Float32Array): void {
  const { crust, top, cellPlate, land, ageMyr } = history;
  const bins = new Bins(reference, crust);
  const { xyz, plate } = crust;
  const { first, found } = bins;
  const [near, gap, hole] = [NEAR, GAP, HOLE].map((spacings) => squared(reference, spacings));
  for (let cell = 0; cell < reference.count; cell++) {
    let nearest = first[cell];
    let least = nearest < 0 ? Infinity : gapSquared(reference.xyz, cell, xyz, nearest);
    const count = least < near ? 0 : bins.gather(cell);
    for (let i = 0; i < count; i++) {
      const distance = gapSquared(reference.xyz, cell, xyz, found[i]);
      if (distance >= least) continue;
      least = distance;
      nearest = found[i];
    }
    const isRidge = least > gap && closingMmYr[cell] < 0;
    if ((isRidge || least > hole) && crust.count < crust.plate.length) {
      const parcel = crust.count++;
      const before = top[Math.max(0, cell - 1)] % parcel;
      copyParcel(crust, count === 0 ? before : isRidge ? olderSide(crust, found, count) : nearest, parcel);
      if (count === 0) crust.plate[parcel] = cellPlate[cell];
      if (isRidge || count === 0) makeFloor(crust, parcel, ageMyr);
      crust.xyz.set(reference.xyz.subarray(3 * cell, 3 * cell + 3), 3 * parcel);
      crust.cell[parcel] = cell;
      crust.grain[parcel] = hashToUnit(cell + 65_537 * ageMyr);
      crust.piercedMyr[parcel] = Math.min(crust.piercedMyr[parcel], -1000);
      nearest = parcel;
    }
    top[cell] = Math.max(0, nearest);
    cellPlate[cell] = plate[top[cell]];
    land[cell] = Number(isContinental(crust, top[cell]));
  }
}

/**
 * A cell goes to the plate that holds most of its neighbours. Continent goes only with continent, or coasts would fray.
 */
export function straightenBorders(reference: CellGraph, history: History): void {
  const { firstSlot, neighbours } = reference;
  const { cellPlate, land } = history;
  const wanted = cellPlate.slice();
  for (const cell of borderCells(reference, cellPlate)) {
    const [first, end] = [firstSlot[cell], firstSlot[cell + 1]];
    for (let slot = first; slot < end; slot++) {
      const rival = cellPlate[neighbours[slot]];
      if (rival === cellPlate[cell]) continue;
      let lead = 0;
      for (let other = first; other < end; other++) {
        const beside = neighbours[other];
        if (cellPlate[beside] === cellPlate[cell]) lead--;
        else if (cellPlate[beside] === rival && land[beside] >= land[cell]) lead++;
      }
      if (lead > 1) wanted[cell] = rival;
    }
  }
  reassign(history, wanted);
}

// A planet's plates and crust at one moment of deep time.
import { range, sum } from '../../core/arrays.ts';
import { hashToUnit } from '../../core/hash.ts';
import { add, scale, type Vector } from '../../core/vector.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { cratonAgeMyr } from '../relief/geology.ts';
import { OLDEST_FLOOR_MYR } from '../relief/sea-floor.ts';
import type { Tectonics } from '../tectonics/setting.ts';
import { copyCrust, type Crust, emptyCrust, makeFloor, MOST_PLATES, thicknessFor } from './crust.ts';

export const RATE_PARAMS = ['plateSpeed', 'riftWait', 'uplift', 'wear'] as const;
export type Rates = Record<(typeof RATE_PARAMS)[number], number>;

export interface Mover {
  /** It keeps this for life, though its place in the list is used again. */
  number: number;
  spin: Vector;
  density: number;
  /** When it last split or took in a continent. */
  changedMyr: number;
  /** When it last parted from a continent. */
  riftedMyr: number;
}

export interface History {
  ageMyr: number;
  crust: Crust;
  /** A plate that is gone leaves a gap. */
  plates: (Mover | undefined)[];
  platesEver: number;
  /** For each reference cell: its parcel, that parcel's plate, and 1 if it is continental. */
  top: Int32Array;
  cellPlate: Uint8Array;
  land: Uint8Array;
  /** Arcs make about as much continent as collisions use up, so this many cells stay continental. */
  landCells: number;
  plumes: Vector[];
}

/** New floor is packed a little closer than the mesh. */
const PARCELS_PER_CELL = 2.5;

/** A copy to go on from, or with `isKept` a smaller one to keep. */
export function copyHistory(history: History, isKept = false): History {
  const { crust, plates, top, cellPlate, land } = history;
  return {
    ...history,
    crust: copyCrust(crust, isKept ? crust.count : Math.ceil(PARCELS_PER_CELL * top.length)),
    plates: plates.map((plate) => plate && { ...plate }),
    top: top.slice(),
    cellPlate: cellPlate.slice(),
    land: land.slice(),
  };
}

/** Super-plates are what move. If edits have made too many, the smallest go with the largest. */
function firstPlates({ list }: Tectonics['plates']): { movers: Mover[]; moverOf: number[] } {
  const shareOf = (group: typeof list): number => sum(group.map(({ share }) => share));
  const groups = [...new Set(list.map(({ superPlate }) => superPlate))]
    .map((id) => list.filter(({ superPlate }) => superPlate === id))
    .toSorted((a, b) => shareOf(b) - shareOf(a))
    .slice(0, MOST_PLATES);
  return {
    moverOf: list.map((plate) =>
      Math.max(
        0,
        groups.findIndex((group) => group.includes(plate)),
      ),
    ),
    movers: groups.map((group, i) => ({
      number: i + 1,
      spin: scale(
        group.reduce((total: Vector, { spin, share }) => add(total, spin, share), [0, 0, 0]),
        1 / (shareOf(group) || 1),
      ),
      density: group[0].density,
      changedMyr: 0,
      riftedMyr: -100,
    })),
  };
}

export function beginHistory({ count, xyz }: SphereMesh, { plates, land, setting }: Tectonics): History {
  const { orogens, spreading, hotspots, oldBelts } = setting;
  const { movers, moverOf } = firstPlates(plates);
  const crust = { ...emptyCrust(count), count, xyz };
  for (let cell = 0; cell < count; cell++) {
    makeFloor(crust, cell, -Math.min(OLDEST_FLOOR_MYR, spreading.awayKm[cell] / spreading.halfRateMmYr[cell]));
    crust.plate[cell] = crust.terrane[cell] = moverOf[plates.cellPlate[cell]];
    crust.cell[cell] = crust.home[cell] = cell;
    crust.grain[cell] = hashToUnit(cell);
    if (!land[cell]) continue;
    const stress = orogens.stress[cell];
    crust.thicknessKm[cell] = thicknessFor(Math.max(orogens.plateauM[cell], 3200 * stress * stress));
    crust.bornMyr[cell] = -cratonAgeMyr(setting, cell);
    if (stress > 0.4) crust.foldedMyr[cell] = 0;
    else if (oldBelts.heightM[cell] > 300 && Math.abs(oldBelts.acrossKm[cell]) < 200) crust.foldedMyr[cell] = -300;
  }
  return copyHistory({
    ageMyr: 0,
    crust,
    plates: range(MOST_PLATES).map((i) => movers[i]),
    platesEver: movers.length,
    top: crust.cell,
    cellPlate: crust.plate,
    land,
    landCells: sum(land),
    plumes: hotspots.trails.map(([{ centre }]) => centre),
  });
}

/** Each cell takes a value from its parcel. */
export function onCells({ top }: History, valueOf: (parcel: number) => number): Float32Array {
  const values = new Float32Array(top.length);
  for (let cell = 0; cell < top.length; cell++) values[cell] = valueOf(top[cell]);
  return values;
}

/** Gives the parcels of some cells to other plates. `wanted` has a plate for each cell. */
export function reassign({ crust, cellPlate, top }: History, wanted: Uint8Array): void {
  for (let parcel = 0; parcel < crust.count; parcel++) {
    const cell = crust.cell[parcel];
    if (crust.plate[parcel] === cellPlate[cell]) crust.plate[parcel] = wanted[cell];
  }
  for (let cell = 0; cell < top.length; cell++)
    if (wanted[cell] !== cellPlate[cell]) crust.plate[top[cell]] = wanted[cell];
  cellPlate.set(wanted);
}

import { range } from '../../core/arrays.ts';
import { Sites } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { toWorld, type Turn } from '../edits/turn.ts';
import type { Boundaries } from './boundaries.ts';
import type { Plate } from './motion.ts';
import type { Plates } from './plates.ts';
import type { Tectonics } from './setting.ts';

export interface PlateFacts extends Plate {
  landShare: number;
}

/** The plates, as the cells of the planet's mesh see them. */
export interface PlateMap {
  list: PlateFacts[];
  cellPlate: Uint8Array;
  /** From each cell to its plate's border. */
  marginKm: Float32Array;
}

const LEAST_MARGIN_KM = 0.01;

/** Smoothing carries borders past some cells' centres; those cells change plates, and the rest keep theirs. */
function alignToBorders({ cellPlate }: Plates, { all, nearAny }: Boundaries): Uint8Array {
  return cellPlate.map((plate, cell) => {
    const node = nearAny.node[cell];
    if (nearAny.km[cell] > 70 || nearAny.abreast[cell] < 0.95) return plate;
    return cellPlate[nearAny.leftKm[cell] > 0 ? all.leftCell[node] : all.rightCell[node]];
  });
}

export function mapPlates(
  reference: SphereMesh,
  { plates, boundaries, land }: Tectonics,
  xyz: Float32Array,
  turn: Turn,
): PlateMap {
  const marginsKm = boundaries.nearAny.km.map((km) => km + LEAST_MARGIN_KM);
  const { label, margin } = Sites.locate(reference, xyz).vote(alignToBorders(plates, boundaries), marginsKm);
  const landCells = range(plates.list.length).fill(0);
  for (let cell = 0; cell < reference.count; cell++) landCells[plates.cellPlate[cell]] += land[cell];
  const list = plates.list.map((plate, index) => ({
    ...plate,
    centre: toWorld(turn, plate.centre),
    spin: toWorld(turn, plate.spin),
    landShare: landCells[index] / (plate.share * reference.count),
  }));
  return { list, cellPlate: label, marginKm: margin };
}

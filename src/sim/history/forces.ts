// What happens along the borders, and how it steers the plates.
import { clamp, mix, smoothstep } from '../../core/math.ts';
import { add, cross, dot, length, normalize, scale, type Vector, vectorAt } from '../../core/vector.ts';
import { scratch } from '../../core/scratch.ts';
import { borderCells } from '../../mesh/regions.ts';
import type { CellGraph } from '../../mesh/sphere-mesh.ts';
import { sinksUnder } from './drift.ts';
import type { History } from './history.ts';

/** For each cell on a border. */
export interface Contacts {
  closingMmYr: Float32Array;
  /** The same where two continents meet, and where floor goes under this cell. */
  collisionMmYr: Float32Array;
  subductionMmYr: Float32Array;
  torques: Vector[];
}

/** Along a border, beside the pull of an old slab. */
const [RIDGE_PUSH, TRENCH_SUCTION, RESISTANCE] = [0.3, 0.3, 1.6];
/** How long a plate takes to answer a change of force. */
const ANSWER_MYR = 45;
/** The deep keel of a continent slows its plate by this share. */
const KEEL_DRAG = 0.45;

/** Sunken slabs draw the continents together, until the mantle wells up under them and they part. */
const MANTLE_DRAW = 0.5;

export function findContacts(reference: CellGraph, history: History): Contacts {
  const { count, xyz, firstSlot, neighbours } = reference;
  const { cellPlate, plates, top, land, crust, ageMyr } = history;
  const [closingMmYr, collisionMmYr, subductionMmYr] = [0, 1, 2].map(() => scratch(Float32Array, count));
  const torques = plates.map((): Vector => [0, 0, 0]);
  for (const cell of borderCells(reference, cellPlate)) {
    let across = -1;
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++)
      if (cellPlate[neighbours[slot]] !== cellPlate[cell]) across = neighbours[slot];
    const [own, other] = [plates[cellPlate[cell]], plates[cellPlate[across]]];
    if (!own || !other) continue;
    const point = vectorAt(xyz, cell);
    let outward: Vector = [0, 0, 0];
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++)
      if (cellPlate[neighbours[slot]] !== cellPlate[cell]) outward = add(outward, vectorAt(xyz, neighbours[slot]));
    const axis = normalize(cross(point, outward));
    const closing = (closingMmYr[cell] = dot(add(own.spin, other.spin, -1), axis));
    let force = -RIDGE_PUSH * smoothstep(0, -15, closing);
    if (closing > 0 && land[cell] && land[across]) {
      collisionMmYr[cell] = closing;
      force = (-RESISTANCE * closing) / 30;
    } else if (closing > 0 && sinksUnder(history, top[cell], top[across])) {
      force = smoothstep(0, 15, closing) * clamp(Math.sqrt((ageMyr - crust.bornMyr[top[cell]]) / 80), 0.2, 1.3);
    } else if (closing > 0) {
      subductionMmYr[cell] = closing;
      force = TRENCH_SUCTION * smoothstep(0, 15, closing);
    }
    torques[cellPlate[cell]] = add(torques[cellPlate[cell]], axis, force);
  }
  return { closingMmYr, collisionMmYr, subductionMmYr, torques };
}

export function steerPlates(
  { xyz }: CellGraph,
  history: History,
  { torques }: Contacts,
  speedMmYr: number,
  stepMyr: number,
): void {
  const {
    plates,
    cellPlate,
    land,
    crust: { bornMyr },
    top,
    ageMyr,
  } = history;
  const [cells, landCells, floorMyr] = [0, 1, 2].map(() => new Float64Array(plates.length));
  const landSums = new Float64Array(3 * plates.length);
  for (let cell = 0; cell < top.length; cell++) {
    cells[cellPlate[cell]]++;
    if (land[cell]) {
      landCells[cellPlate[cell]]++;
      for (let k = 0; k < 3; k++) landSums[3 * cellPlate[cell] + k] += xyz[3 * cell + k];
    } else floorMyr[cellPlate[cell]] += ageMyr - bornMyr[top[cell]];
  }
  const downwelling = normalize(plates.reduce((total: Vector, _, i) => add(total, vectorAt(landSums, i)), [0, 0, 0]));
  plates.forEach((plate, i) => {
    if (!plate || cells[i] === 0) return;
    const landShare = landCells[i] / cells[i];
    const drag = length(torques[i]) + 0.25 * Math.sqrt(cells[i]);
    const inward = normalize(cross(vectorAt(landSums, i), downwelling));
    const draw =
      MANTLE_DRAW * smoothstep(0, 0.2, landShare) * mix(-0.6, 1, smoothstep(60, 260, ageMyr - plate.riftedMyr));
    const pulled = scale(torques[i], (1.3 * speedMmYr * (1 - KEEL_DRAG * smoothstep(0, 0.5, landShare))) / drag);
    const wanted = add(scale(pulled, 1 - 0.5 * Math.abs(draw)), inward, draw * speedMmYr);
    plate.spin = add(plate.spin, add(wanted, plate.spin, -1), stepMyr / ANSWER_MYR);
    plate.density = mix(plate.density, 3290 + (0.3 * floorMyr[i]) / cells[i] - 30 * landShare, stepMyr / 150);
  });
}

// How continents thicken, wear down and grow.
import { indicesBetween, sum } from '../../core/arrays.ts';
import { exp, smoothstep } from '../../core/math.ts';
import { Noise } from '../../core/noise.ts';
import { soften, softenSparse } from '../../mesh/blur.ts';
import { routeFlow } from '../../mesh/flow-graph.ts';
import { nearestCell } from '../../mesh/sites.ts';
import type { CellGraph } from '../../mesh/sphere-mesh.ts';
import { CONTINENT_KM, isContinental, makeFloor, upliftM } from './crust.ts';
import type { Contacts } from './forces.ts';
import { type History, onCells, type Rates } from './history.ts';

/** Thicker crust than this spreads under its own weight, so growth slows toward it. */
const THICKEST_KM = 76;
const USUAL_CLOSING_MM_YR = 40;
const ARC_SHARE = 0.5;
/** Sediment is buried, hardened and recycled over this time. */
const SEDIMENT_MYR = 220;

/** Averages a field of the border's cells over the country beside it, keeping its size. */
function inland(reference: CellGraph, values: Float32Array, passes: number): Float32Array {
  const spread = softenSparse(reference, values, passes);
  const gain = Math.sqrt(passes);
  for (let cell = 0; cell < spread.length; cell++) spread[cell] *= gain;
  return spread;
}

export function thicken(
  reference: CellGraph,
  { crust, ageMyr }: History,
  contacts: Contacts,
  rates: Rates,
  stepMyr: number,
): void {
  const collision = inland(reference, contacts.collisionMmYr, 5);
  const subduction = inland(reference, contacts.subductionMmYr, 3);
  const kept = exp((-Math.LN2 * stepMyr) / rates.wear);
  const { count, cell: cellOf, arcMyr, foldedMyr, shortenedKm, thicknessKm } = crust;
  for (let parcel = 0; parcel < count; parcel++) {
    const cell = cellOf[parcel];
    if (subduction[cell] > 9) arcMyr[parcel] = ageMyr;
    if (!isContinental(crust, parcel)) continue;
    if (collision[cell] > 5) foldedMyr[parcel] = ageMyr;
    shortenedKm[parcel] = shortenedKm[parcel] * kept + collision[cell] * stepMyr;
    const room = THICKEST_KM - (CONTINENT_KM + (thicknessKm[parcel] - CONTINENT_KM) * kept);
    const growthKm = (rates.uplift * stepMyr * (collision[cell] + ARC_SHARE * subduction[cell])) / USUAL_CLOSING_MM_YR;
    thicknessKm[parcel] = THICKEST_KM - room / (1 + growthKm / (THICKEST_KM - CONTINENT_KM));
  }
}

/** Rivers take what the mountains lose to the low plains and the shelves. */
export function carrySediment(reference: CellGraph, history: History, rates: Rates, stepMyr: number): void {
  const { crust, land } = history;
  const highM = onCells(history, (parcel) => upliftM(crust.thicknessKm[parcel]));
  const inner = soften(reference, Float32Array.from(land), 3);
  const flow = routeFlow(
    reference,
    highM.map((metres, cell) => (land[cell] ? metres + 300 * inner[cell] : -1)),
  );
  const loadM = highM.map((metres) => ((metres + 100) * stepMyr) / rates.wear);
  const laidM = new Float32Array(reference.count);
  for (const cell of flow.order.toReversed()) {
    const below = flow.receiver[cell];
    const droppedM = loadM[cell] * (land[below] ? 0.08 * smoothstep(700, 100, highM[below]) : 1);
    laidM[below] += droppedM;
    loadM[below] += loadM[cell] - droppedM;
  }
  const spreadM = soften(reference, laidM, 2);
  const kept = exp(-stepMyr / SEDIMENT_MYR);
  for (let parcel = 0; parcel < crust.count; parcel++)
    crust.sedimentM[parcel] = crust.sedimentM[parcel] * kept + spreadM[crust.cell[parcel]];
}

/** Arcs and deltas add to the continents what collisions took. Specks of land sink, and specks of sea silt up. */
export function accrete(reference: CellGraph, history: History, seed: number): void {
  const { crust, top, land, cellPlate, ageMyr } = history;
  const { count, firstSlot, neighbours } = reference;
  const around = soften(reference, Float32Array.from(land), 2);
  const luck = new Noise(seed, reference.spacingKm).fractal(reference.xyz, {
    name: 'accretion',
    longestKm: 2200,
    shortestKm: 700,
  });
  const [worth, host] = [new Float32Array(count), new Int32Array(count)];
  for (let cell = 0; cell < count; cell++) {
    if (land[cell] || around[cell] === 0) continue;
    for (let slot = firstSlot[cell]; slot < firstSlot[cell + 1]; slot++) {
      const other = neighbours[slot];
      if (!land[other] || cellPlate[other] !== cellPlate[cell]) continue;
      const parcel = top[cell];
      // A young rift is left open.
      const isRift = ageMyr - crust.bornMyr[parcel] < 30;
      host[cell] = top[other];
      worth[cell] =
        9 +
        0.5 * luck[cell] +
        3 * smoothstep(250, 450, ageMyr - crust.bornMyr[parcel]) +
        smoothstep(0, 3000, crust.sedimentM[parcel]) +
        (ageMyr - crust.arcMyr[parcel] < 30 ? 1.5 : 0) +
        (around[cell] > 0.72 ? 5 : isRift ? -3 : around[cell]);
    }
  }
  const lacking = history.landCells - sum(land);
  const least = worth.toSorted()[Math.min(count - 1, count - 1 - Math.round(0.6 * lacking))];
  const isGrown = new Uint8Array(count);
  for (const cell of indicesBetween(worth, Math.min(13, Math.max(0, least)))) isGrown[cell] = 1;
  const sinksBelow = lacking < -0.01 * history.landCells ? 0.42 : 0.22;
  for (let parcel = 0; parcel < crust.count; parcel++) {
    const cell = crust.cell[parcel];
    if (isContinental(crust, parcel)) {
      if (around[cell] < sinksBelow) makeFloor(crust, parcel, ageMyr - 40);
    } else if (isGrown[cell]) {
      crust.thicknessKm[parcel] = CONTINENT_KM;
      crust.home[parcel] = crust.home[host[cell]];
      crust.terrane[parcel] = crust.terrane[host[cell]];
    }
  }
  for (let cell = 0; cell < count; cell++) land[cell] = Number(isContinental(crust, top[cell]));
}

/** Plumes stay where they are, and mark the crust that passes over them. */
export function pierce(reference: CellGraph, { crust, top, plumes, ageMyr }: History): void {
  for (const plume of plumes) {
    const parcel = top[nearestCell(reference, plume)];
    crust.piercedMyr[parcel] = ageMyr;
  }
}

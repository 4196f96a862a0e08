// Crust as parcels that ride their plates. They are never resampled, so nothing that they carry blurs.

export const MOST_PLATES = 30;
/** The plate of a parcel that has sunk. */
export const SUNK = 255;
const FLOOR_KM = 7;
export const CONTINENT_KM = 35;
/** The time of what has not happened. */
const NEVER_MYR = -10_000;

const TRAITS = {
  plate: Uint8Array,
  /** Parcels of one terrane have never been apart, so sutures run between terranes. */
  terrane: Uint8Array,
  /** The nearest reference cell: now, and when time began. */
  cell: Int32Array,
  home: Int32Array,
  thicknessKm: Float32Array,
  /** Since it last docked. */
  shortenedKm: Float32Array,
  sedimentM: Float32Array,
  /** When it formed, and was last folded, built on by an arc, flooded by basalt, or pierced by a plume. */
  bornMyr: Float32Array,
  foldedMyr: Float32Array,
  arcMyr: Float32Array,
  floodedMyr: Float32Array,
  piercedMyr: Float32Array,
  /** From 0 to 1: a number of its own. */
  grain: Float32Array,
};
type Trait = keyof typeof TRAITS;
const TRAIT_IDS = Object.keys(TRAITS) as Trait[];

export type Crust = { count: number; xyz: Float32Array } & { [Id in Trait]: (typeof TRAITS)[Id]['prototype'] };

export function emptyCrust(room: number): Crust {
  const traits = Object.fromEntries(TRAIT_IDS.map((id) => [id, new TRAITS[id](room)]));
  return { ...traits, count: 0, xyz: new Float32Array(3 * room) } as Crust;
}

export function copyCrust(crust: Crust, room: number): Crust {
  const copy = emptyCrust(room);
  copy.count = crust.count;
  copy.xyz.set(crust.xyz.subarray(0, 3 * crust.count));
  for (const id of TRAIT_IDS) copy[id].set(crust[id].subarray(0, crust.count));
  return copy;
}

export function copyParcel(crust: Crust, from: number, to: number): void {
  for (let axis = 0; axis < 3; axis++) crust.xyz[3 * to + axis] = crust.xyz[3 * from + axis];
  for (const id of TRAIT_IDS) crust[id][to] = crust[id][from];
}

export function dropSunk(crust: Crust): void {
  for (let parcel = crust.count - 1; parcel >= 0; parcel--)
    if (crust.plate[parcel] === SUNK) copyParcel(crust, --crust.count, parcel);
}

export const isContinental = (crust: Crust, parcel: number): boolean => crust.thicknessKm[parcel] > 2 * FLOOR_KM;

export function makeFloor(crust: Crust, parcel: number, bornMyr: number): void {
  crust.thicknessKm[parcel] = FLOOR_KM;
  crust.bornMyr[parcel] = bornMyr;
  crust.shortenedKm[parcel] = crust.sedimentM[parcel] = 0;
  crust.foldedMyr[parcel] = crust.arcMyr[parcel] = crust.floodedMyr[parcel] = crust.piercedMyr[parcel] = NEVER_MYR;
}

/** Airy isostasy: crust of 2,750 kg/m³ afloat on a mantle of 3,300. */
const RISE_M_PER_KM = 167;

export const upliftM = (thicknessKm: number): number => RISE_M_PER_KM * Math.max(0, thicknessKm - CONTINENT_KM);
export const thicknessFor = (riseM: number): number => CONTINENT_KM + riseM / RISE_M_PER_KM;

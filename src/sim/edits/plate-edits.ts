// Flipped and redirected plates. All that is planet-wide is kept from the unedited planet, so an edit acts only near
// itself.
import { Noise } from '../../core/noise.ts';
import { AXES, displace } from '../../core/points.ts';
import { vectorAt } from '../../core/vector.ts';
import { soften } from '../../mesh/blur.ts';
import { nearestCell } from '../../mesh/sites.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { findBoundaries } from '../tectonics/boundaries.ts';
import type { Plates } from '../tectonics/plates.ts';
import { reviseSetting, type Tectonics } from '../tectonics/setting.ts';
import { type Flip, type Motion, type PlateEdit, withMotion } from './edit.ts';

/** A new coast strays this far from the plate's border. */
const STRAY_KM = 150;

/** A redirected plate leaves its super-plate, so that all its borders can build ranges and ridges. */
function redirect({ list, cellPlate }: Plates, motions: Motion[]): Plates {
  const superPlates = 1 + Math.max(...list.map(({ superPlate }) => superPlate));
  const moved = list.map((plate, index) => {
    const motion = motions.findLast((edit) => edit.plate === index);
    return motion ? { ...withMotion(plate, motion), superPlate: superPlates + index } : plate;
  });
  return { list: moved, cellPlate };
}

function flipLand(
  reference: SphereMesh,
  { cellPlate }: Plates,
  land: Uint8Array,
  flips: Flip[],
  noise: Noise,
): Uint8Array {
  const wanted = new Map(flips.map(({ plate, toLand }) => [plate, Number(toLand)]));
  const pushes = AXES.map((axis) =>
    noise.fractal(reference.xyz, { name: `flip ${axis}`, longestKm: 2300, shortestKm: 450, gain: 0.7 }),
  );
  const strayed = displace(reference.xyz, pushes, STRAY_KM);
  const isNear = soften(
    reference,
    Float32Array.from(cellPlate, (plate) => Number(wanted.has(plate))),
    5,
  );
  return land.map((isLand, cell) => {
    if (isNear[cell] === 0) return isLand;
    const other = nearestCell(reference, vectorAt(strayed, cell), cell);
    // Inside the plate the border gives way only to what lies beyond it, so that no sliver of the old is left.
    return wanted.get(cellPlate[other]) ?? (wanted.has(cellPlate[cell]) ? land[other] : isLand);
  });
}

export function editPlates(reference: SphereMesh, unedited: Tectonics, edits: readonly PlateEdit[]): Tectonics {
  if (edits.length === 0) return unedited;
  const { setting } = unedited;
  const [motions, flips] = [
    edits.filter((edit) => edit.kind === 'motion'),
    edits.filter((edit) => edit.kind === 'flip'),
  ];
  const plates = motions.length > 0 ? redirect(unedited.plates, motions) : unedited.plates;
  // Its new junctions must not cut short the ranges that were there, nor its own.
  const isMoved = Float32Array.from(plates.cellPlate, (plate) => Number(motions.some((edit) => edit.plate === plate)));
  const boundaries =
    motions.length > 0 ? findBoundaries(reference, plates, soften(reference, isMoved)) : unedited.boundaries;
  const noise = new Noise(setting.noiseSeed, reference.spacingKm);
  const land = flips.length > 0 ? flipLand(reference, plates, unedited.land, flips, noise) : unedited.land;
  const changed = soften(
    reference,
    Float32Array.from(land, (isLand, cell) => isLand ^ unedited.land[cell]),
    2,
  );
  const [neck, strait] = [setting.neck, setting.strait].map((values) =>
    values.map((value, cell) => value * Math.max(0, 1 - 4 * changed[cell])),
  );
  return {
    plates,
    boundaries,
    land,
    setting: reviseSetting(reference, { plates, boundaries, land }, { ...setting, neck, strait }),
  };
}

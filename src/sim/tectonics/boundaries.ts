// Plate borders as curves, with the relative motion across them.
import { smoothstep } from '../../core/math.ts';
import { type Curves, smoothAlong, traceBorders } from '../../mesh/borders.ts';
import { measureNearness, type Nearness } from '../../mesh/distance.ts';
import { relabel } from '../../mesh/regions.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import type { Plates } from './plates.ts';

/** Each array has a value for each node. */
export interface Boundary extends Curves {
  /** Positive where the plates converge, negative where they part. */
  closingMmYr: Float32Array;
  /** The speed at which they slide past each other. */
  shearMmYr: Float32Array;
  /** Positive where the left plate is the lighter, in kg/m³. */
  leftLightness: Float32Array;
}

export interface Boundaries {
  /** Between any two plates. */
  all: Boundary;
  /** Between super-plates. */
  major: Boundary;
  /** For each node of `major`, from 0 to 1: how hard it builds mountains. */
  vigour: Float32Array;
  /** For each node of `major`, 1 where its belt dies away at a junction. */
  tapers: Uint8Array;
  nearAny: Nearness;
  nearConvergent: Nearness;
  nearRidge: Nearness;
}

const CURVE_SMOOTHING_PASSES = 8;
const LEAST_CLOSING_MM_YR = 3;
const FULL_CLOSING_MM_YR = 44;
const LEAST_SPREADING_MM_YR = 9;
const BORDER_REACH_KM = 700;
const STRESS_REACH_KM = 2900;
const RIDGE_REACH_KM = 6000;

export function traceBoundary(reference: SphereMesh, { list, cellPlate }: Plates, labels: Uint8Array): Boundary {
  const curves = traceBorders(reference, labels, CURVE_SMOOTHING_PASSES);
  const { count, xyz, leftward } = curves;
  const [closing, shear, lightness] = [new Float32Array(count), new Float32Array(count), new Float32Array(count)];
  for (let node = 0, at = 0; node < count; node++, at += 3) {
    const left = list[cellPlate[curves.leftCell[node]]];
    const right = list[cellPlate[curves.rightCell[node]]];
    const spinX = right.spin[0] - left.spin[0];
    const spinY = right.spin[1] - left.spin[1];
    const spinZ = right.spin[2] - left.spin[2];
    const x = spinY * xyz[at + 2] - spinZ * xyz[at + 1];
    const y = spinZ * xyz[at] - spinX * xyz[at + 2];
    const z = spinX * xyz[at + 1] - spinY * xyz[at];
    closing[node] = x * leftward[at] + y * leftward[at + 1] + z * leftward[at + 2];
    shear[node] = Math.sqrt(Math.abs(x * x + y * y + z * z - closing[node] * closing[node]));
    lightness[node] = right.density - left.density;
  }
  const [closingMmYr, shearMmYr, leftLightness] = [closing, shear, lightness].map((values) =>
    smoothAlong(curves, values, 9),
  );
  return { ...curves, closingMmYr, shearMmYr, leftLightness };
}

/** For each node, from 0 where plates barely close to 1 in a full collision. Sliding with a squeeze counts too. */
function vigourOf({ closingMmYr, shearMmYr }: Boundary): Float32Array {
  return closingMmYr.map((closing, node) => {
    const transpression = 0.25 * shearMmYr[node] * smoothstep(-LEAST_SPREADING_MM_YR, 6, closing);
    return Math.sqrt(smoothstep(LEAST_CLOSING_MM_YR, FULL_CLOSING_MM_YR, closing + transpression));
  });
}

/** Belts run on through junctions in cells where `unbroken` is above 0. */
export function findBoundaries(reference: SphereMesh, plates: Plates, unbroken?: Float32Array): Boundaries {
  const superPlateOf = plates.list.map((plate) => plate.superPlate);
  const all = traceBoundary(reference, plates, plates.cellPlate);
  const major = traceBoundary(reference, plates, relabel(plates.cellPlate, superPlateOf));
  const spreading = major.closingMmYr.map((closing) => Math.max(0, -closing - LEAST_SPREADING_MM_YR));
  const vigour = vigourOf(major);
  return {
    all,
    major,
    vigour,
    tapers: Uint8Array.from(major.next, (next, node) =>
      Number((next === node || major.previous[node] === node) && !unbroken?.[major.leftCell[node]]),
    ),
    nearAny: measureNearness(reference, all, BORDER_REACH_KM),
    nearConvergent: measureNearness(reference, major, STRESS_REACH_KM, vigour),
    nearRidge: measureNearness(reference, major, RIDGE_REACH_KM, spreading),
  };
}

// Each cell's class, by a vote of the pixels under it.
import { cos, PI, sin, TAU } from '../../core/math.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import type { SphereMesh } from '../../mesh/sphere-mesh.ts';
import { type LabelMap, pixelAt } from './label-map.ts';

/** Places in a disc as large as a cell, as pairs east and south in cell spacings: the rim first, then inward. */
export const BALLOTS = Float64Array.from(
  [
    [8, 0.5],
    [8, 0.36],
    [4, 0.19],
    [1, 0],
  ].flatMap(([count, radius], ring) =>
    Array.from({ length: count }, (_, i) => (TAU * (i + ring / 2)) / count).flatMap((angle) => [
      radius * cos(angle),
      radius * sin(angle),
    ]),
  ),
);

/** Fills `cast` with the labels in the cell-sized disc round a place. */
export function poll(map: LabelMap, east: number, south: number, spacingKm: number, cast: Uint8Array): void {
  const down = spacingKm / (PI * RADIUS_KM);
  const across = Math.min(0.5, down / (2 * sin(PI * south) + 1e-6));
  for (let i = 0; i < cast.length; i++)
    cast[i] = map.labels[pixelAt(map, east + across * BALLOTS[2 * i], south + down * BALLOTS[2 * i + 1])];
}

/** Land or sea is settled first, so that two land classes do not split their vote. */
export function vote(
  { count, mapUv, spacingKm }: SphereMesh,
  map: LabelMap,
  isLand: Uint8Array,
): [cellClass: Uint8Array, landShare: Float32Array] {
  const [cellClass, landShare] = [new Uint8Array(count), new Float32Array(count)];
  const cast = new Uint8Array(BALLOTS.length / 2);
  const tally = new Uint8Array(isLand.length);
  for (let cell = 0; cell < count; cell++) {
    poll(map, mapUv[2 * cell], 1 - mapUv[2 * cell + 1], spacingKm, cast);
    let ashore = 0;
    for (let i = 0; i < cast.length; i++) ashore += isLand[cast[i]];
    const side = 2 * ashore > cast.length ? 1 : 0;
    for (let i = 0, most = 0; i < cast.length && 2 * most < cast.length; i++) {
      if (isLand[cast[i]] !== side || ++tally[cast[i]] <= most) continue;
      most = tally[cast[i]];
      cellClass[cell] = cast[i];
    }
    for (let i = 0; i < cast.length; i++) tally[cast[i]] = 0;
    landShare[cell] = ashore / cast.length;
  }
  return [cellClass, landShare];
}

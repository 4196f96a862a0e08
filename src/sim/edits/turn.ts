// Turning the planet under its axis. A source is read at turned points, so nothing is resampled.
import { asin, atan2, clamp, cos, RADIANS_PER_DEGREE, sin } from '../../core/math.ts';
import { scratch } from '../../core/scratch.ts';
import { add, cross, dot, scale, type Vector } from '../../core/vector.ts';

export const TURN_PARAMS = ['turnEast', 'turnNorth', 'turnAbout'] as const;
export type TurnAngles = Record<(typeof TURN_PARAMS)[number], number>;

/** Where the planet's own x, y and z axes now point. */
export type Turn = readonly [Vector, Vector, Vector];

export function rotate(point: Vector, axis: Vector, degrees: number): Vector {
  if (degrees === 0) return point;
  const [sine, cosine] = [sin(degrees * RADIANS_PER_DEGREE), cos(degrees * RADIANS_PER_DEGREE)];
  return add(add(scale(point, cosine), cross(axis, point), sine), axis, dot(axis, point) * (1 - cosine));
}

export const UNTURNED: Turn = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** First about 0° N, 0° E; then that place goes north, and then east. */
export function turnOf({ turnEast, turnNorth, turnAbout }: TurnAngles): Turn {
  const [x, y, z] = UNTURNED;
  const move = (point: Vector): Vector => rotate(rotate(rotate(point, x, turnAbout), y, -turnNorth), z, turnEast);
  return [move(x), move(y), move(z)];
}

export const isUnturned = ([x, y]: Turn): boolean => x[0] === 1 && y[1] === 1;
export const toWorld = ([x, y, z]: Turn, own: Vector): Vector => add(add(scale(x, own[0]), y, own[1]), z, own[2]);
export const toOwn = ([x, y, z]: Turn, world: Vector): Vector => [dot(x, world), dot(y, world), dot(z, world)];

/** The planet's own points that now lie at `xyz`. */
export function ownPoints(turn: Turn, xyz: Float32Array): Float32Array {
  if (isUnturned(turn)) return xyz;
  const own = scratch(Float32Array, xyz.length);
  for (const [axis, [x, y, z]] of turn.entries())
    for (let at = 0; at < xyz.length; at += 3) own[at + axis] = x * xyz[at] + y * xyz[at + 1] + z * xyz[at + 2];
  return own;
}

/** The angles after the ground at `from` has been carried to `to` by the shortest way. */
export function carried(angles: TurnAngles, from: Vector, to: Vector): TurnAngles {
  const axis = cross(from, to);
  const [x, y, z] = turnOf(angles).map((point) =>
    add(add(scale(point, dot(from, to)), cross(axis, point)), axis, dot(axis, point) / (1 + dot(from, to) + 1e-12)),
  );
  const degrees = (angle: number): number => Math.round((10 * angle) / RADIANS_PER_DEGREE) / 10;
  return {
    turnEast: degrees(atan2(x[1], x[0])),
    turnNorth: degrees(asin(clamp(x[2], -1, 1))),
    turnAbout: degrees(atan2(y[2], z[2])),
  };
}

// Small vectors for per-plate and per-curve work. Cell loops index packed xyz arrays instead.
// z points north, x to 0° E and y to 90° E.
import { asin, atan2, clamp, cos, mix, RADIANS_PER_DEGREE, sin, wrap } from './math.ts';

export type Vector = readonly [x: number, y: number, z: number];
export type LonLat = readonly [lonDeg: number, latDeg: number];

export const RADIUS_KM = 6371;

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vector): number => Math.sqrt(dot(a, a));
export const scale = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor];
export const normalize = (a: Vector): Vector => scale(a, 1 / (length(a) || 1));

export function add(a: Vector, b: Vector, factor = 1): Vector {
  return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function vectorAt(xyz: ArrayLike<number>, index: number): Vector {
  return [xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]];
}

export function dotAt(xyz: Float32Array, index: number, other: Vector): number {
  return xyz[3 * index] * other[0] + xyz[3 * index + 1] * other[1] + xyz[3 * index + 2] * other[2];
}

/** The straight-line distance between two packed points: within 1% of the arc up to 3,000 km. */
export function chordKm(xyz: Float32Array, a: number, b: number): number {
  const x = xyz[3 * a] - xyz[3 * b];
  const y = xyz[3 * a + 1] - xyz[3 * b + 1];
  const z = xyz[3 * a + 2] - xyz[3 * b + 2];
  return RADIUS_KM * Math.sqrt(x * x + y * y + z * z);
}

export function arcKm(a: Vector, b: Vector): number {
  return RADIUS_KM * atan2(length(cross(a, b)), dot(a, b));
}

/** The unit vector along the ground at `point` that is nearest to `direction`. */
export function tangentAt(point: Vector, direction: Vector): Vector {
  return normalize(add(direction, point, -dot(direction, point)));
}

/** Follows a great circle from `point` along the unit tangent `heading`. */
export function travel(point: Vector, heading: Vector, km: number): Vector {
  return add(scale(point, cos(km / RADIUS_KM)), heading, sin(km / RADIUS_KM));
}

export function fromLonLat([lonDeg, latDeg]: LonLat): Vector {
  const [lon, lat] = [lonDeg * RADIANS_PER_DEGREE, latDeg * RADIANS_PER_DEGREE];
  return [cos(lat) * cos(lon), cos(lat) * sin(lon), sin(lat)];
}

export function toLonLat([x, y, z]: Vector): LonLat {
  return [atan2(y, x) / RADIANS_PER_DEGREE, asin(clamp(z, -1, 1)) / RADIANS_PER_DEGREE];
}

/** Unit vectors along the ground. At a pole they are those of 0° E. */
export function eastAndNorth(point: Vector): [east: Vector, north: Vector] {
  const east: Vector = point[0] === 0 && point[1] === 0 ? [0, 1, 0] : normalize([-point[1], point[0], 0]);
  return [east, cross(point, east)];
}

export function wrapLongitude(lonDeg: number): number {
  return wrap(lonDeg + 180, 360) - 180;
}

/** On the sphere, about `share` of the way from one point to another. */
export function pointBetween(a: Vector, b: Vector, share: number): Vector {
  const [x, y, z] = [mix(a[0], b[0], share), mix(a[1], b[1], share), mix(a[2], b[2], share)];
  const size = Math.sqrt(x * x + y * y + z * z);
  return [x / size, y / size, z / size];
}

/** Of the box that three packed points span: positive if they run anticlockwise, seen from outside. */
export function volumeUnder(xyz: Float32Array, a: number, b: number, c: number): number {
  return (
    xyz[3 * a] * (xyz[3 * b + 1] * xyz[3 * c + 2] - xyz[3 * b + 2] * xyz[3 * c + 1]) +
    xyz[3 * a + 1] * (xyz[3 * b + 2] * xyz[3 * c] - xyz[3 * b] * xyz[3 * c + 2]) +
    xyz[3 * a + 2] * (xyz[3 * b] * xyz[3 * c + 1] - xyz[3 * b + 1] * xyz[3 * c])
  );
}

// How a plate moves, and how two move along their border.
import { add, cross, dot, type Vector } from '../../core/vector.ts';

export interface Plate {
  superPlate: number;
  centre: Vector;
  /** Its share of the planet's area. */
  share: number;
  /** Points to the Euler pole. Its length is the speed in mm/yr, or km/Myr, on that pole's equator. */
  spin: Vector;
  /** Of its lithosphere, in kg/m³. Where like crust meets, the denser plate sinks. */
  density: number;
}

export function velocityMmYr(plate: Plate, point: Vector): Vector {
  return cross(plate.spin, point);
}

/** What a border does, from the speeds at which its plates close on each other and slide past. */
export function borderKind(closingMmYr: number, shearMmYr: number): 'convergent' | 'divergent' | 'transform' {
  return shearMmYr > 2.5 * Math.abs(closingMmYr) ? 'transform' : closingMmYr > 0 ? 'convergent' : 'divergent';
}

/** At one point of the border between two plates, whose left is toward `leftward`. */
export function borderMotion(
  left: Plate,
  right: Plate,
  point: Vector,
  leftward: Vector,
): { closingMmYr: number; kind: ReturnType<typeof borderKind> } {
  const motion = cross(add(right.spin, left.spin, -1), point);
  const closingMmYr = dot(motion, leftward);
  const shearMmYr = Math.sqrt(Math.abs(dot(motion, motion) - closingMmYr * closingMmYr));
  return { closingMmYr, kind: borderKind(closingMmYr, shearMmYr) };
}

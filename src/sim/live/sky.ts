// The sun and moons as seen from the turning planet, and the tides that they raise. Orbits are circles.
import { range, sum } from '../../core/arrays.ts';
import { RADIANS_PER_DEGREE, wrap } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { cross, dot, fromLonLat, length, type Vector } from '../../core/vector.ts';
import { MONTHS } from '../climate/grid.ts';
import { EQUINOX_MONTH, halfDayAngle } from '../climate/sunlight.ts';
import { rotate, UNTURNED } from '../edits/turn.ts';

/** Lengths are in the planet's radii, and masses in those of Earth's moon. */
interface Orbit {
  name: string;
  distance: number;
  radius: number;
  mass: number;
  hours: number;
  tiltDeg: number;
  nodeDeg: number;
  startDeg: number;
}

export interface Calendar {
  dayHours: number;
  yearHours: number;
  tiltDeg: number;
  /** 1 for eastward, -1 for westward. */
  spin: number;
  orbits: Orbit[];
}

export interface Moon extends Orbit {
  /** Toward it, and its orbit's pole. */
  toward: Vector;
  pole: Vector;
  /** 0 at new moon and 0.5 at full. */
  phase: number;
  eclipse?: 'solar' | 'lunar';
}

export interface Sky {
  sun: Vector;
  moons: Moon[];
}

const LUNA = { distance: 60.3, radius: 0.273, hours: 655.7, tideM: 0.36 };
export const SUN_TIDE_M = 0.165;
/** Half of the sun's width, in radians. */
export const SUN_RADIUS = 0.004_65;
/** The line where an orbit crosses the planet's own goes round in this many of its turns. */
const NODE_TURNS = 249;
const MOON_NAMES = ['Great moon', 'Near moon', 'Far moon'];

export function drawOrbits(count: number, random: Random): Orbit[] {
  const [distances, masses] = [
    [58, 31, 96],
    [1, 0.04, 0.3],
  ];
  return range(count).map((i) => {
    const [distance, size] = [
      distances[i] * random.between(0.92, 1.08),
      Math.sqrt(Math.sqrt(masses[i])) * random.between(0.92, 1.08),
    ];
    const ratio = distance / LUNA.distance;
    return {
      name: count === 1 ? 'Moon' : MOON_NAMES[i],
      distance,
      radius: LUNA.radius * size,
      mass: size * size * size,
      hours: LUNA.hours * ratio * Math.sqrt(ratio),
      tiltDeg: random.between(2, 6),
      nodeDeg: random.between(0, 360),
      startDeg: random.between(0, 360),
    };
  });
}

export const moonTideM = ({ mass, distance }: Orbit): number =>
  (LUNA.tideM * mass * LUNA.distance * LUNA.distance * LUNA.distance) / (distance * distance * distance);

/** From 0 up to 12. */
export const monthAt = ({ yearHours }: Calendar, hours: number): number => MONTHS * wrap(hours / yearHours, 1);

function eclipseOf({ distance, radius }: Orbit, toward: Vector, sun: Vector): Moon['eclipse'] {
  const missed = distance * length(cross(toward, sun));
  if (dot(toward, sun) > 0) return missed < 1 + radius + SUN_RADIUS * distance ? 'solar' : undefined;
  return missed < 1 + radius - SUN_RADIUS * distance ? 'lunar' : undefined;
}

/** The clock starts at midnight on the prime meridian, on the first day of the year. */
export function skyAt(calendar: Calendar, hours: number): Sky {
  const { dayHours, yearHours, tiltDeg, spin, orbits } = calendar;
  const [x, , z] = UNTURNED;
  const sunDeg = 360 * wrap(hours / yearHours - EQUINOX_MONTH / MONTHS, 1);
  const turnDeg = 180 - sunDeg - spin * 360 * wrap(hours / dayHours, 1);
  const seen = (inOrbit: Vector): Vector => rotate(rotate(inOrbit, x, tiltDeg), z, turnDeg);
  const sun = seen(fromLonLat([sunDeg, 0]));
  const moons = orbits.map((orbit): Moon => {
    const turns = hours / orbit.hours;
    const [node, alongDeg] = [
      fromLonLat([orbit.nodeDeg - 360 * wrap(turns / NODE_TURNS, 1), 0]),
      orbit.startDeg + 360 * wrap(turns, 1),
    ];
    const [toward, pole] = [fromLonLat([alongDeg, 0]), z].map((way) => seen(rotate(way, node, orbit.tiltDeg)));
    return {
      ...orbit,
      toward,
      pole,
      phase: wrap((alongDeg - sunDeg) / 360, 1),
      eclipse: eclipseOf(orbit, toward, sun),
    };
  });
  return { sun, moons };
}

export function daylightHours({ dayHours }: Calendar, { sun }: Sky, point: Vector): number {
  return (dayHours * halfDayAngle(point[2], sun[2])) / RADIANS_PER_DEGREE / 180;
}

/** The tide of an ocean that keeps up with the sky, in metres. */
export function tideM({ sun, moons }: Sky, point: Vector): number {
  const bulge = (toward: Vector): number => 1.5 * dot(toward, point) * dot(toward, point) - 0.5;
  return SUN_TIDE_M * bulge(sun) + sum(moons.map((moon) => moonTideM(moon) * bulge(moon.toward)));
}

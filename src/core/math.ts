// Engines disagree on the last bit of Math.sin and its kin, and one bit can reroute a river.
// These versions use only arithmetic and sqrt, which IEEE 754 fixes exactly.

export const PI = Math.PI;
export const TAU = 2 * PI;
export const RADIANS_PER_DEGREE = PI / 180;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `from` to 1 at `to`; `from` may be the larger. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = (value - from) / (to - from);
  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}

/** A smooth hump: 1 at 0, and 0 from ±1 outward. */
export function bell(x: number): number {
  const t = 1 - x * x;
  return t > 0 ? t * t : 0;
}

/** A pointed hump with hollow flanks: 1 at 0, and 0 from ±1 outward. */
export function cusp(x: number): number {
  const t = 1 - Math.abs(x);
  return t > 0 ? t * t : 0;
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return value - period * Math.floor(value / period);
}

export function sin(angle: number): number {
  const halfTurns = Math.floor(angle / PI + 0.5);
  const x = angle - halfTurns * PI;
  const q = x * x;
  const tail = 1 / 362880 - q * (1 / 39916800 - q * (1 / 6227020800 - q * (1 / 1307674368000 - q / 355687428096000)));
  return (1 - 2 * (halfTurns & 1)) * x * (1 - q * (1 / 6 - q * (1 / 120 - q * (1 / 5040 - q * tail))));
}

export function cos(angle: number): number {
  return sin(angle + PI / 2);
}

/** The arctangent of a value from -1 to 1. Halving the angle twice lets a short series converge. */
function atanOfUnit(tangent: number): number {
  const half = tangent / (1 + Math.sqrt(1 + tangent * tangent));
  const x = half / (1 + Math.sqrt(1 + half * half));
  const q = x * x;
  return 4 * x * (1 - q * (1 / 3 - q * (1 / 5 - q * (1 / 7 - q * (1 / 9 - q * (1 / 11 - q * (1 / 13 - q / 15)))))));
}

export function asin(sine: number): number {
  return 2 * atanOfUnit(sine / (1 + Math.sqrt(1 - sine * sine)));
}

export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (y > 0 ? PI / 2 : -PI / 2) - atanOfUnit(x / y);
  if (x === 0) return 0;
  return atanOfUnit(y / x) + (x > 0 ? 0 : y < 0 ? -PI : PI);
}

/** A quicker `atan2`, good to 2e-5: a minimax polynomial, with no roots. */
export function roughAtan2(y: number, x: number): number {
  const isSteep = Math.abs(y) > Math.abs(x);
  const t = isSteep ? -x / y : y / (x || 1);
  const q = t * t;
  const angle = t * (0.999866 - q * (0.3302995 - q * (0.180141 - q * (0.085133 - q * 0.0208351))));
  return angle + (isSteep ? (y > 0 ? PI / 2 : -PI / 2) : x >= 0 ? 0 : y < 0 ? -PI : PI);
}

/** Good to nine digits for |x| up to 40. */
export function exp(x: number): number {
  const t = x / 1024;
  let power = 1 + t * (1 + t * (1 / 2 + t * (1 / 6 + t * (1 / 24 + t * (1 / 120 + t / 720)))));
  for (let squarings = 0; squarings < 10; squarings++) power *= power;
  return power;
}

/** The natural logarithm of a positive number. Six square roots bring it near 1, where a short series converges. */
export function log(x: number): number {
  let root = x;
  for (let roots = 0; roots < 6; roots++) root = Math.sqrt(root);
  const t = (root - 1) / (root + 1);
  const q = t * t;
  return 128 * t * (1 + q * (1 / 3 + q * (1 / 5 + q * (1 / 7 + q * (1 / 9 + q * (1 / 11 + q / 13))))));
}

/** For a base of 0 or more. */
export function pow(base: number, exponent: number): number {
  return exponent === 0.5 ? Math.sqrt(base) : base > 0 ? exp(exponent * log(base)) : 0;
}

/** `Math.min` without its branch, for loops in which the processor would often guess wrong. */
export function lesser(a: number, b: number): number {
  return 0.5 * (a + b - Math.abs(a - b));
}

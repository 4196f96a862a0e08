// The hillslopes that a class's rate makes on the bake's fine grid, before anything is solved.
// At balance S = U / (K·A^m), and A is least, one cell, on a divide.
import { atan2, cos, pow, RADIANS_PER_DEGREE, sin } from '../../core/math.ts';
import type { Bake, PaintClass } from './legend.ts';

/** Of the divide's tangent. */
const [MEDIAN_SHARE, P90_SHARE] = [1 / 3, 2 / 3];
const WORDS = [
  [1.5, 'plain'],
  [3.5, 'rolling'],
  [7, 'hill country'],
  [11, 'mountain'],
  [Infinity, 'alpine'],
] as const;

export interface Angles {
  typicalDeg: number;
  p90Deg: number;
  divideDeg: number;
  word: string;
  /** The divide would be steeper than loose rock can lie. */
  isClamped: boolean;
}

export const slopeDeg = (tangent: number): number => atan2(tangent, 1) / RADIANS_PER_DEGREE;
const levelMmYr = ({ k, cellM, m }: Bake): number => 1000 * k * pow(cellM * cellM, m);

/** The rate above which a class of erodibility 1 is clamped. */
export function clampingMmYr(bake: Bake): number {
  const repose = bake.reposeDeg * RADIANS_PER_DEGREE;
  return (levelMmYr(bake) * sin(repose)) / cos(repose);
}

export function anglesOf(
  { upliftMmYr, erodibility }: Pick<PaintClass, 'upliftMmYr' | 'erodibility'>,
  bake: Bake,
): Angles {
  const tangent = upliftMmYr / erodibility / levelMmYr(bake);
  const [typicalDeg, p90Deg] = [MEDIAN_SHARE, P90_SHARE].map((share) =>
    Math.min(bake.reposeDeg, slopeDeg(share * tangent)),
  );
  const divideDeg = slopeDeg(tangent);
  const word = WORDS.filter(([belowDeg]) => typicalDeg < belowDeg)[0][1];
  return { typicalDeg, p90Deg, divideDeg, word, isClamped: divideDeg > bake.reposeDeg };
}

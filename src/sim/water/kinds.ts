import type { Lake } from './lakes.ts';

/** A stream of this flow is a river: it is counted and exported, and has a flood plain. */
export const RIVER_M3S = 200;

export function kindOfLake({ isClosed, levelM, inflowM3s, mostLossM3s }: Lake): 'lake' | 'salt lake' | 'salt pan' {
  return !isClosed ? 'lake' : levelM > 0 && inflowM3s < 0.35 * mostLossM3s ? 'salt pan' : 'salt lake';
}

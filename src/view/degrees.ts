import { wrap } from '../core/math.ts';

export function wrapLongitude(lonDeg: number): number {
  return wrap(lonDeg + 180, 360) - 180;
}

export function formatDegrees(degrees: number, sides: 'NS' | 'EW', digits?: number): string {
  const side = degrees === 0 || Math.abs(degrees) === 180 ? '' : sides[degrees > 0 ? 0 : 1];
  return `${digits === undefined ? Math.abs(degrees) : Math.abs(degrees).toFixed(digits)}°${side}`;
}

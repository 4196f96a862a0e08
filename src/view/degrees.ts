export function formatDegrees(degrees: number, sides: 'NS' | 'EW', digits?: number): string {
  const side = degrees === 0 || Math.abs(degrees) === 180 ? '' : sides[degrees > 0 ? 0 : 1];
  return `${digits === undefined ? Math.abs(degrees) : Math.abs(degrees).toFixed(digits)}°${side}`;
}

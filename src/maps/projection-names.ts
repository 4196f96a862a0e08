// Apart from the projections themselves, which load only when a map is first shown.
export const PROJECTION_LABELS = {
  equirectangular: 'Equirectangular',
  mercator: 'Mercator',
  robinson: 'Robinson',
  'winkel-tripel': 'Winkel tripel',
  'equal-earth': 'Equal Earth',
  mollweide: 'Mollweide',
  orthographic: 'Orthographic',
  'north-polar': 'North polar',
  'south-polar': 'South polar',
} as const;

export type ProjectionId = keyof typeof PROJECTION_LABELS;

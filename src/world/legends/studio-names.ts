// Terrain studio's paths and the keys of its Planet.json are not published. This is our reading of them, untried
// against the real program.

export const STUDIO_PATHS = {
  painting: '/api/template.png',
  legend: '/api/legend',
  planet: '/api/planet',
  overlay: '/api/overlay.png',
  marks: '/api/overlay-legend',
};

/** Each key is looked for in these blocks, in this order; '' is the top level. A legend has only the first. */
export const PLANET_BLOCKS = ['planet', 'pipeline', 'pipeline.fluvial', 'pipeline.thermal', ''];

export const PLANET_KEYS = {
  circumference: 'circumference_km',
  massifSize: 'massif_wavelength_km',
  provinceSize: 'lithology_wavelength_km',
  upliftVariation: 'uplift_variation',
  seed: 'seed',
  rockFactors: 'lithology.k_multipliers',
  cellM: 'cell_m',
  k: 'k',
  m: 'm',
  reposeDeg: 'talus_deg',
};

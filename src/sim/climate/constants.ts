// The climate's constants, fitted to Earth by scripts/fit-climate.mjs, which rewrites the first number of each row.
// The other two are the bounds of what is physically plausible.

export const CONSTANT_TABLE = {
  // The energy balance by latitude
  /** The planet's mean at sea level. */
  meanC: [16.26, 12, 19],
  /** How fast air and sea spread heat between latitudes, in W/m²/°C. */
  heatMixing: [0.6675, 0.2, 1.2],
  /** How many times more the Hadley cells add to that. */
  hadleyMixing: [1.001, 0, 5],
  /** Albedo added from the equator to where there would be no sun. */
  lowSunAlbedo: [0.3127, 0, 0.5],
  /** Albedo added by the clouds of a latitude that is all sea. */
  oceanCloud: [0.05964, -0.05, 0.15],
  /** Albedo added by snow. */
  snowAlbedo: [0.3887, 0.1, 0.55],
  /** Albedo added by sea ice. */
  seaIceAlbedo: [0.1101, 0.08, 0.45],
  /** Heat capacity of the sea's mixed layer, in W·months/m²/°C. */
  seaCapacity: [61.15, 25, 160],
  /** Heat exchanged between land and its latitude's air, in W/m²/°C. */
  landExchange: [8.237, 1, 20],
  /** The same for the sea. */
  seaExchange: [25.54, 3, 60],

  // Air temperature
  /** How fast air takes on the land's temperature, for each day. */
  landRate: [0.1465, 0.04, 1.5],
  /** How many times more for each km of height. */
  highlandRate: [1.771, 0, 4],
  /** Mixing of heat by eddies, in km² a day. */
  airMixing: [72420, 5000, 300000],
  /** The westerlies aloft that carry heat, in m/s. */
  heatAloft: [5.21, 0, 14],
  /** How many times more a warm current counts at the edge of the ice. */
  iceEdgeGain: [3.399, 0, 10],
  /** How much hotter desert is than wet land, under 400 W/m² of sun. */
  dryHeatingC: [22.4, 5, 45],
  /** How much colder it is in the dark. */
  dryCoolingC: [10.88, 0, 35],
  /** Cooling with height in dry air, in °C/km. */
  dryLapse: [5.424, 5.1, 9],
  /** The same in moist air. */
  wetLapse: [4.522, 3.5, 4.8],

  // Pressure and wind
  /** The latitude of the subtropical highs. */
  hadleyDeg: [33.65, 26, 38],
  /** How far they follow the convergence zone, as a share of its swing. */
  beltShift: [0.3233, 0, 0.9],
  /** The height of the subtropical highs. */
  highHPa: [5.297, 2, 18],
  /** Their half width, as a share of their latitude. */
  highWidth: [0.6615, 0.4, 1.4],
  /** The share of them that is lost over land. */
  highOverLand: [0.3136, 0, 1.6],
  /** The depth of the subpolar lows over an open ocean. */
  lowHPa: [10.04, 5, 45],
  /** The depth of the equatorial trough. */
  troughHPa: [4.43, 0, 10],
  /** How much cooler than the warmest air still draws the convergence zone. */
  itczSpreadC: [3.989, 0.8, 8],
  /** How far it follows each longitude's. */
  itczWander: [0.9985, 0, 2.5],
  /** How widely pressure answers to heat. */
  thermalReachKm: [528.2, 150, 1500],
  /** How far west that answer lies. */
  thermalDriftKm: [6103, 0, 9000],
  /** The share of the answer that drifts. */
  driftingShare: [0.6398, -0.5, 1.5],
  /** Pressure lost for each °C of warmth in the tropics. */
  tropicalHPaPerC: [1.252, 0.1, 3],
  /** The same outside them. */
  polarHPaPerC: [0.7307, 0.1, 3],
  /** Friction on wind over the sea, for each day. */
  seaDrag: [1.596, 0.8, 6],
  /** How many times more land adds. */
  landDrag: [0.6745, 0, 4],
  /** The trades' westward speed at the equator, in m/s. */
  tradeDrift: [1.254, 0, 5],
  /** The height of ground that halves the flow of low air. */
  blockingM: [3565, 600, 6000],
  /** The share by which it is stronger in winter. */
  winterStorms: [0.9507, 0, 1],

  // The sea
  /** The speed of the gyres, against the wind that drives them. */
  gyreStrength: [18.38, 4, 24],
  /** How long water keeps the warmth that it has brought. */
  seaMemoryDays: [330.1, 30, 600],
  /** Mixing by eddies, in km² a day. */
  seaMixing: [1430, 200, 3000],
  /** How fast wind that parts the water brings up cold. */
  upwellingRate: [0.007644, 0.001, 0.08],

  // Rain
  /** The share of a saturated column's water that falls in a day. */
  rainRate: [1.327, 0.05, 3],
  /** How much more water air holds for each °C. */
  waterPerC: [0.05203, 0.035, 0.08],
  /** How fast the sea fills the gap to it, for each day. */
  evaporationRate: [0.1082, 0.06, 1],
  /** The most that warm land evaporates, in mm a day. */
  landEvaporation: [6.301, 1, 9],
  /** The share of the surface wind that carries moisture. */
  moistShare: [0.5718, 0.15, 1.6],
  /** Mixing of moisture by eddies, in km² a day. */
  moistMixing: [157500, 3000, 250000],
  /** What the storm track adds to that. */
  stormMixing: [170400, 0, 400000],
  /** Sinking under the subtropical highs. Each lifting or sinking is the logarithm of a factor on the rain rate. */
  subsidence: [1.391, 0, 4],
  /** How far toward the equator it lies from them. */
  subsidenceOffsetDeg: [16.2, 0, 26],
  /** Its half width, as a share of their latitude. */
  subsidenceWidth: [0.4805, 0.25, 1],
  /** Lifting for each doubling of the lowest air's humidity. */
  moistLift: [1.81, 0, 4],
  /** How fast the lowest air dries over land, for each day. */
  dryingRate: [0.01805, 0.005, 0.6],
  /** Mixing in the lowest air, in km² a day. */
  lowMixing: [4644, 2000, 120000],
  /** Sinking for each °C of heating that lies to the east. */
  monsoonDescent: [0.6872, 0, 1.5],
  /** How far the sinking follows the convergence zone's wandering. */
  subsidenceWander: [-1.084, -1.2, 1],
  /** Lifting by fronts in the storm track. */
  stormLift: [0.1503, 0, 3],
  /** Lifting by storms that form in the lee of ranges. */
  leeCyclones: [0.3256, 0.1, 3],
  /** Lifting by wind that climbs a steep slope. */
  slopeLift: [0.5856, 0.5, 5],
  /** Lifting for each km of height. */
  highlandLift: [-0.9466, -2, 1],
  /** Lifting for each m/s of poleward wind. */
  polewardLift: [0.07058, 0, 0.7],
  /** Lifting for each °C of regional warmth. */
  heatLowLift: [0.2575, -0.3, 0.3],
  /** The most by which a peak is wetter than the land around it. */
  exposureGain: [0.2547, 0.2, 0.9],
} satisfies Record<string, [value: number, least: number, most: number]>;

export type Constants = Record<keyof typeof CONSTANT_TABLE, number>;

export const FITTED = Object.fromEntries(
  Object.entries(CONSTANT_TABLE).map(([name, [value]]) => [name, value]),
) as Constants;

// The climate's constants, fitted to Earth by scripts/fit-climate.mjs, which rewrites the first number of each row.
// The other two are the bounds of what is physically plausible.

export const CONSTANT_TABLE = {
  // The energy balance by latitude
  /** The planet's mean at sea level. */
  meanC: [16.04, 12, 19],
  /** How fast air and sea spread heat between latitudes, in W/m²/°C. */
  heatMixing: [0.7015, 0.2, 1.2],
  /** Albedo added from the equator to where there would be no sun. */
  lowSunAlbedo: [0.4502, 0, 0.5],
  /** Albedo added by the clouds of a latitude that is all sea. */
  oceanCloud: [0.03378, -0.05, 0.15],
  /** Albedo added by snow. */
  snowAlbedo: [0.3539, 0.1, 0.6],
  /** Albedo added by sea ice. */
  seaIceAlbedo: [0.09631, 0.08, 0.45],
  /** Heat capacity of the sea's mixed layer, in W·months/m²/°C. */
  seaCapacity: [54.37, 25, 160],
  /** Heat exchanged between land and its latitude's air, in W/m²/°C. */
  landExchange: [9.262, 1, 20],
  /** The same for the sea. */
  seaExchange: [23.69, 3, 60],

  // Air temperature
  /** How fast air takes on the land's temperature, for each day. */
  landRate: [0.1405, 0.04, 1.5],
  /** How many times more for each km of height. */
  highlandRate: [1.354, 0, 4],
  /** Mixing of heat by eddies, in km² a day. */
  airMixing: [63980, 5000, 300000],
  /** The westerlies aloft that carry heat, in m/s. */
  heatAloft: [3.66, 0, 14],
  /** How many times more a warm current counts at the edge of the ice. */
  iceEdgeGain: [4.581, 0, 10],
  /** How much warmer the ground is than the air that passes, under 400 W/m² more sun than the year's mean. */
  sunHeatingC: [2.99, 0, 20],
  /** How much hotter desert is than wet land, under 400 W/m² of sun. */
  dryHeatingC: [18.85, 5, 45],
  /** How much colder it is in the dark. */
  dryCoolingC: [6.206, 0, 35],
  /** Cooling with height in dry air, in °C/km. */
  dryLapse: [5.502, 5.1, 9],
  /** The same in moist air. */
  wetLapse: [4.461, 3.5, 4.8],

  // Pressure and wind
  /** The latitude of the subtropical highs. */
  hadleyDeg: [33.35, 26, 38],
  /** How far they follow the convergence zone, as a share of its swing. */
  beltShift: [0.3401, 0, 0.9],
  /** The height of the subtropical highs. */
  highHPa: [5.549, 2, 18],
  /** Their half width, as a share of their latitude. */
  highWidth: [0.6742, 0.4, 1.4],
  /** The share of them that is lost over land. */
  highOverLand: [0.2374, 0, 1.6],
  /** The depth of the subpolar lows over an open ocean. */
  lowHPa: [9.348, 5, 45],
  /** The depth of the equatorial trough. */
  troughHPa: [3.792, 0, 10],
  /** How much cooler than the warmest air still draws the convergence zone. */
  itczSpreadC: [3.68, 0.8, 8],
  /** How widely pressure answers to heat. */
  thermalReachKm: [618.3, 150, 1500],
  /** How far west that answer lies. */
  thermalDriftKm: [7456, 0, 9000],
  /** The share of the answer that drifts. */
  driftingShare: [0.6688, -0.5, 1.5],
  /** Pressure lost for each °C of warmth in the tropics. */
  tropicalHPaPerC: [1.324, 0.1, 3],
  /** The same outside them. */
  polarHPaPerC: [1.208, 0.1, 3],
  /** Friction on wind over the sea, for each day. */
  seaDrag: [1.511, 0.8, 6],
  /** How many times more land adds. */
  landDrag: [0.6583, 0, 4],
  /** The trades' westward speed at the equator, in m/s. */
  tradeDrift: [0.9826, 0, 5],
  /** The height of ground that halves the flow of low air. */
  blockingM: [3371, 600, 6000],

  // The sea
  /** The speed of the gyres, against the wind that drives them. */
  gyreStrength: [19.3, 4, 24],
  /** How long water keeps the warmth that it has brought. */
  seaMemoryDays: [278, 30, 600],
  /** Mixing by eddies, in km² a day. */
  seaMixing: [1528, 200, 3000],
  /** How fast wind that parts the water brings up cold. */
  upwellingRate: [0.009035, 0.001, 0.08],

  // Rain
  /** The share of a saturated column's water that falls in a day. */
  rainRate: [1.134, 0.05, 3],
  /** How much more water air holds for each °C. */
  waterPerC: [0.05388, 0.035, 0.08],
  /** How fast the sea fills the gap to it, for each day. */
  evaporationRate: [0.1162, 0.06, 1],
  /** The most that warm land evaporates, in mm a day. */
  landEvaporation: [5.799, 1, 9],
  /** The share of the surface wind that carries moisture. */
  moistShare: [0.6336, 0.15, 1.6],
  /** Mixing of moisture by eddies, in km² a day. The storm track doubles it. */
  moistMixing: [168800, 3000, 250000],
  /** Sinking under the subtropical highs. Each lifting or sinking is the logarithm of a factor on the rain rate. */
  subsidence: [1.314, 0, 4],
  /** How far toward the equator it lies from them. */
  subsidenceOffsetDeg: [16.52, 0, 26],
  /** Its half width, as a share of their latitude. */
  subsidenceWidth: [0.4744, 0.25, 1],
  /** Lifting for each doubling of the lowest air's humidity. */
  moistLift: [1.61, 0, 4],
  /** How fast the lowest air dries over land, for each day. */
  dryingRate: [0.01717, 0.005, 0.6],
  /** Mixing in the lowest air, in km² a day. */
  lowMixing: [4223, 2000, 120000],
  /** Sinking for each °C of heating that lies to the east. */
  monsoonDescent: [0.7445, 0, 1.5],
  /** How far the sinking follows the convergence zone's wandering. */
  subsidenceWander: [-1.129, -1.2, 1],
  /** Lifting by fronts in the storm track. */
  stormLift: [0.296, 0, 3],
  /** Lifting by storms that form in the lee of ranges. */
  leeCyclones: [0.35, 0.1, 3],
  /** Lifting by wind that climbs a steep slope. */
  slopeLift: [0.5783, 0.5, 5],
  /** Lifting for each km of height. */
  highlandLift: [-0.9497, -2, 1],
  /** Lifting for each m/s of poleward wind. */
  polewardLift: [0.09263, 0, 0.7],
  /** Lifting for each °C of regional warmth. */
  heatLowLift: [0.2692, -0.3, 0.3],
  /** The most by which a peak is wetter than the land around it. */
  exposureGain: [0.2544, 0.2, 0.9],
} satisfies Record<string, [value: number, least: number, most: number]>;

export type Constants = Record<keyof typeof CONSTANT_TABLE, number>;

export const FITTED = Object.fromEntries(
  Object.entries(CONSTANT_TABLE).map(([name, [value]]) => [name, value]),
) as Constants;

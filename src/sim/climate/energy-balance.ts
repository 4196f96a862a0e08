// A seasonal energy balance by latitude (North and Coakley 1979). Land and sea each follow
//   capacity · dT/dt = sunlight · (1 − albedo) − (A + B · T) − exchange · (T − air)
// and the air between them spreads heat from row to row. A is set by a thermostat, as weathering does over ages,
// so no setting freezes or boils a planet by accident. Temperatures are at sea level.
import { bell, mix, RADIANS_PER_DEGREE, smoothstep } from '../../core/math.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import {
  COS_EDGE,
  COS_LAT,
  eachMonth,
  LAT_DEG,
  type Monthly,
  MONTHS,
  planetMean,
  rowMeans,
  ROWS,
  STEP_DEG,
  yearMean,
} from './grid.ts';
import { insolation } from './sunlight.ts';
import type { World } from './world.ts';

/** A value for each row in each month. */
export interface ZonalClimate {
  sunlight: Monthly;
  /** What land far from any sea would reach. */
  landC: Monthly;
  /** The water, or the top of its ice. */
  seaC: Monthly;
}

/** Outgoing radiation for each °C, in W/m². */
const RADIATION = 2;

/** In W·months/m²/°C: about a metre of soil, and the air above it. */
const LAND_CAPACITY = 0.8;
const YEARS = 36;
/** Forest hides most of the snow beneath it (Bonan, Pollard and Thompson 1992), so spring is not held back. */
const SNOW_SEEN_IN_FOREST = 0.3;

function snowCover(surfaceC: number): number {
  return smoothstep(3, -11, surfaceC);
}

export function seaIceCover(seaC: number): number {
  return smoothstep(0.5, -5, seaC);
}

/** The conductance of the edge north of each row. */
function conductances(world: World): Float64Array {
  const { constants, settings, hadleyDeg } = world;

  const step = STEP_DEG * RADIANS_PER_DEGREE;
  // Eddies are larger on a slow planet, and have farther to go on a large one.
  const reach = RADIUS_KM / settings.radius / Math.sqrt(Math.abs(world.rotation));
  return COS_EDGE.map((width, edge) => {
    if (width === 0) return 0;
    const hadley = 1 + bell((LAT_DEG[edge] + STEP_DEG / 2) / (1.3 * hadleyDeg));

    return (constants.heatMixing * reach * hadley * width) / (step * step);
  });
}

/** Solves (weight − ∇ · conductance ∇) air = heat, in place of `heat`. */
function spreadHeat(heat: Float64Array, weight: Float64Array, conductance: Float64Array): void {
  for (let row = 0; row < ROWS; row++) {
    const north = conductance[row] / COS_LAT[row];
    const south = conductance[row + 1] / COS_LAT[row];
    const above = Math.max(0, row - 1);
    const inverse = 1 / (weight[row] + south + north * (1 - weight[above]));
    heat[row] = (heat[row] + north * heat[above]) * inverse;
    weight[row] = south * inverse;
  }
  for (let row = ROWS - 2; row >= 0; row--) heat[row] += weight[row] * heat[row + 1];
}

export function balanceEnergy(world: World): ZonalClimate {
  const { constants, settings, rowLand } = world;
  const { landExchange, seaExchange } = constants;
  const sunlight = insolation(settings.tilt);
  const conductance = conductances(world);
  const coolingC = rowMeans(world.heightM).map(
    (heightM, row) => (constants.dryLapse * heightM) / 1000 / (rowLand[row] + 0.01),
  );
  const wantedC = constants.meanC + settings.temperature;
  const yearSun = yearMean(sunlight);
  const start = (): Float32Array => yearSun.map((sun) => wantedC + 0.15 * (sun - 340));
  const zonal = { sunlight, landC: eachMonth(start), seaC: eachMonth(start) };
  const [air, weight, landGive, seaGive] = Array.from({ length: 4 }, () => new Float64Array(ROWS));
  let outgoing = 238 - RADIATION * wantedC;

  const step = (month: number): number => {
    const [landC, seaC, sun] = [zonal.landC[month], zonal.seaC[month], sunlight[month]];
    const [landBefore, seaBefore] = [
      zonal.landC[(month + MONTHS - 1) % MONTHS],
      zonal.seaC[(month + MONTHS - 1) % MONTHS],
    ];
    const landYearC = yearMean(zonal.landC);
    for (let row = 0; row < ROWS; row++) {
      // A low sun glances off clouds and water.
      const oceanic = smoothstep(0.4, 0, rowLand[row]);
      const dark = 0.76 - constants.oceanCloud * oceanic - constants.lowSunAlbedo * (1 - yearSun[row] / 420);
      const ice = seaIceCover((seaBefore[row] + seaC[row]) / 2);
      const treeless = smoothstep(-4, -18, landYearC[row] - coolingC[row]);
      const snow =
        snowCover((landBefore[row] + landC[row]) / 2 - coolingC[row]) * mix(SNOW_SEEN_IN_FOREST, 1, treeless);
      const seaCapacity = constants.seaCapacity * mix(1, 0.1, ice);
      landGive[row] = 1 / (LAND_CAPACITY + RADIATION + landExchange);
      seaGive[row] = 1 / (seaCapacity + RADIATION + seaExchange);
      landC[row] =
        landGive[row] * (LAND_CAPACITY * landBefore[row] + sun[row] * (dark - constants.snowAlbedo * snow) - outgoing);
      seaC[row] =
        seaGive[row] * (seaCapacity * seaBefore[row] + sun[row] * (dark - constants.seaIceAlbedo * ice) - outgoing);
      const overLand = rowLand[row] * landExchange;
      const overSea = (1 - rowLand[row]) * seaExchange;
      air[row] = overLand * landC[row] + overSea * seaC[row];
      weight[row] = overLand * (1 - landExchange * landGive[row]) + overSea * (1 - seaExchange * seaGive[row]);
    }
    spreadHeat(air, weight, conductance);
    for (let row = 0; row < ROWS; row++) {
      landC[row] += landGive[row] * landExchange * air[row];
      seaC[row] += seaGive[row] * seaExchange * air[row];
    }
    return planetMean(air);
  };

  for (let year = 0; year < YEARS; year++) {
    const errorC = eachMonth(step).reduce((total, meanC) => total + meanC) / MONTHS - wantedC;
    outgoing += RADIATION * errorC;
    for (const values of [...zonal.landC, ...zonal.seaC]) for (let row = 0; row < ROWS; row++) values[row] -= errorC;
  }
  return zonal;
}

// Wind-driven gyres (Stommel 1948): friction · ∇²ψ + β · ∂ψ/∂x = curl of the wind, with ψ = 0 on land. The β term
// crowds the return flow against western shores. Surface drift, a circumpolar current and upwelling are added to them.
// The deep overturning is left out.
import { addScaled, sum } from '../../core/arrays.ts';
import { smoothstep } from '../../core/math.ts';
import {
  blank,
  COLUMNS,
  COS_LAT,
  divergence,
  type Flow,
  fromRows,
  gradient,
  KM_A_DAY,
  rowMeans,
  ROWS,
  SIN_LAT,
} from './grid.ts';
import type { World } from './world.ts';

const BOUNDARY_CURRENT_KM = 170;
/** Surface water drifts at this share of the wind's speed. */
const DRIFT = 0.008;

const CIRCUMPOLAR = 0.07;
const CHANNEL_ROWS = 6;
const FASTEST = 1.2;
/** The sine of the latitude within which the Coriolis force is too weak to turn the drift. */
const EQUATORIAL_BAND = 0.1;
const DEEP_WATER_C = 4;

/** From 1 on open water to 0 where land closes a cell. */
function openWater({ land }: World): Float32Array {
  return land.map((share) => smoothstep(0.6, 0.3, share));
}

/** Where no shore stops it, the wind of the latitudes around a channel drives the water right round the planet. */
function channelFlow({ rowLand }: World, wind: Flow): Float32Array {
  const zonalWind = rowMeans(wind.east);
  return rowLand.map((land, row) => {
    const around = zonalWind.subarray(Math.max(0, row - CHANNEL_ROWS), row + CHANNEL_ROWS + 1);
    return (CIRCUMPOLAR * smoothstep(0.04, 0, land) * sum(around)) / around.length;
  });
}

/** The currents that the year's mean wind keeps up. */
export function gyres(world: World, wind: Flow): Flow {
  const { stepKm, settings, transport } = world;
  const water = openWater(world);
  const curl = divergence(wind.north, addScaled(blank(), wind.east, -1), stepKm);
  const westward = { east: fromRows(COS_LAT.map((beta) => (-settings.spin * beta) / KM_A_DAY)), north: blank() };
  const forcing = curl.map((value, cell) => -value * water[cell]);
  const walls = water.map((open) => 1 / 20_000 + (1 - open) * 0.1);
  const stream = transport
    .carry(westward, blank().fill(BOUNDARY_CURRENT_KM), false)
    .decay(walls)
    .solve(blank(), forcing, 5);
  const slope = gradient(stream, stepKm);
  const circumpolar = channelFlow(world, wind);
  const [east, north] = [blank(), blank()];
  for (let row = 0, cell = 0; row < ROWS; row++) {
    const gain = (world.constants.gyreStrength * Math.min(1, 2 * COS_LAT[row])) / Math.sqrt(Math.abs(world.rotation));
    for (const end = cell + COLUMNS; cell < end; cell++) {
      const u = -gain * slope.north[cell] + circumpolar[row];
      const v = gain * slope.east[cell];
      const limit = water[cell] / Math.sqrt(1 + (u * u + v * v) / (FASTEST * FASTEST));
      east[cell] = u * limit;
      north[cell] = v * limit;
    }
  }
  return { east, north };
}

/** The gyres, plus the drift of one month's wind. */
export function surfaceCurrent(world: World, gyre: Flow, wind: Flow): Flow {
  const { land } = world;
  const [east, north] = [blank(), blank()];
  for (let cell = 0; cell < east.length; cell++) {
    east[cell] = gyre.east[cell] + DRIFT * wind.east[cell] * (1 - land[cell]);
    north[cell] = gyre.north[cell] + DRIFT * wind.north[cell] * (1 - land[cell]);
  }
  return { east, north };
}

/** Wind moves water at right angles to itself (Ekman). Where that leaves a shore or the equator, cold water rises. */
function upwelling(world: World, wind: Flow, water: Float32Array): Float32Array {
  const [east, north] = [blank(), blank()];
  for (let row = 0, cell = 0; row < ROWS; row++) {
    const turn =
      (world.settings.spin * SIN_LAT[row]) / (SIN_LAT[row] * SIN_LAT[row] + EQUATORIAL_BAND * EQUATORIAL_BAND);
    for (const end = cell + COLUMNS; cell < end; cell++) {
      east[cell] = turn * wind.north[cell] * water[cell];
      north[cell] = -turn * wind.east[cell] * water[cell];
    }
  }
  return divergence(east, north, world.stepKm).map((outflow) => Math.sqrt(Math.max(0, 10 * outflow)));
}

/** How much warmer currents make the sea than its latitude, over the year. */
export function seaAnomalyC(world: World, zonalC: Float32Array, current: Flow, wind: Flow): Float32Array {
  const { constants, transport, westOfLand } = world;
  const water = openWater(world);
  const restingC = fromRows(zonalC.map((seaC) => Math.max(-2, seaC)));
  const rising = upwelling(world, wind, water);

  const [rate, source] = [blank(), blank()];
  for (let cell = 0; cell < rate.length; cell++) {
    // The trades pile warm water in the west of a basin, so in the east the cold water lies nearer the surface.
    const cooling = constants.upwellingRate * rising[cell] * westOfLand[cell] * water[cell];
    const deepC = Math.min(restingC[cell], Math.max(DEEP_WATER_C, restingC[cell] - 14));
    // The air cools or warms only open water; a coastal cell takes the temperature of the sea beside it.
    const mending = (0.02 + water[cell]) / constants.seaMemoryDays;
    rate[cell] = mending + cooling;
    source[cell] = mending * restingC[cell] + cooling * deepC;
  }
  const mixing = water.map((open) => constants.seaMixing * (0.03 + open));
  return addScaled(
    transport.carry(current, mixing, false).decay(rate).solve(restingC.slice(), source, 5),
    restingC,
    -1,
  );
}

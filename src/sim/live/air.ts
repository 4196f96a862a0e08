// Water evaporates, rides the wind, condenses and rains. The month's climate says how readily each place rains;
// the vapour that arrives, rising ground and passing storms say when.
import { range } from '../../core/arrays.ts';
import { clamp, cos, exp, mix, RADIANS_PER_DEGREE, smoothstep, wrap } from '../../core/math.ts';
import { dotAt, fromLonLat, RADIUS_KM, toLonLat } from '../../core/vector.ts';
import {
  blank,
  CELLS,
  COLUMNS,
  COS_LAT,
  type Flow,
  gradient,
  LAT_DEG,
  MONTHS,
  type Monthly,
  ROWS,
  STEP_DEG,
} from '../climate/grid.ts';
import { type Air, gridCellAt, monthsAround, type Scene, type Storm } from './live.ts';
import { windShare } from './storms.ts';

const CELL_KM = RADIUS_KM * STEP_DEG * RADIANS_PER_DEGREE;
/** 1 m/s in km an hour. */
export const KM_H = 3.6;
/** A month of the climate is this long, whatever the length of the year. */
const MONTH_HOURS = 730.5;
const STEP_HOURS = 6;
/** Air forgets what is older than this, so the start of a longer step has the climate's own rain. */
const MEMORY_HOURS = 24;
const [MOISTENING_HOURS, CLOUD_HOURS, ASH_HOURS] = [60, 5, 110];

const POINTS = Float32Array.from(
  range(CELLS).flatMap((cell) =>
    fromLonLat([STEP_DEG * ((cell % COLUMNS) + 0.5) - 180, LAT_DEG[Math.floor(cell / COLUMNS)]]),
  ),
);

function usual({ calendar }: Scene, hours: number, monthly: Monthly): Float32Array {
  const [before, after, share] = monthsAround(calendar, hours);
  const values = blank();
  for (let cell = 0; cell < CELLS; cell++) values[cell] = mix(monthly[before][cell], monthly[after][cell], share);
  return values;
}

/** What a column of air usually holds. It grows by 6.5% a degree. */
const usualVapourMm = (airC: number): number => 8.5 * exp(0.063 * airC);

/** In m/s, and how strongly storms lift the air, from 0 to about 1. */
export function windAt(scene: Scene, storms: Storm[], hours: number): Flow & { lift: Float32Array } {
  const [east, north] = (['east', 'north'] as const).map((way) =>
    usual(
      scene,
      hours,
      scene.climate.wind.map((flow) => flow[way]),
    ),
  );
  const lift = blank();
  for (const storm of storms) {
    const reach = (1.6 * storm.radiusKm) / RADIUS_KM;
    const [rim, middle] = [cos(reach), gridCellAt(toLonLat(storm.point))];
    const span = COLUMNS * (2 + Math.ceil((reach * RADIUS_KM) / CELL_KM));
    const [x, y, z] = storm.point;
    for (let cell = Math.max(0, middle - span); cell < Math.min(CELLS, middle + span); cell++) {
      const nearness = dotAt(POINTS, cell, storm.point);
      if (nearness < rim) continue;
      const km = RADIUS_KM * Math.sqrt(2 * Math.abs(1 - nearness));
      // The wind runs round the middle, square to the way to it.
      const speed =
        (storm.turn * storm.windKmH * windShare(storm, km) * RADIUS_KM) /
        (KM_H * (km + 1) * COS_LAT[(cell / COLUMNS) | 0]);
      east[cell] += speed * (z - POINTS[3 * cell + 2] * nearness);
      north[cell] += speed * (x * POINTS[3 * cell + 1] - y * POINTS[3 * cell]);
      lift[cell] += (storm.windKmH / 100) * smoothstep(storm.radiusKm, 0, km);
    }
  }
  return { east, north, lift };
}

/** Each cell takes what was upwind of it. */
function advect(fields: Float32Array[], { east, north }: Flow, stepHours: number): Float32Array[] {
  const moved = fields.map(blank);
  const reach = (KM_H * stepHours) / CELL_KM;
  for (let row = 0, cell = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++, cell++) {
      const x = wrap(column - (reach * east[cell]) / COS_LAT[row], COLUMNS);
      const y = clamp(row + reach * north[cell], 0, ROWS - 1.001);
      const at = COLUMNS * (y | 0) + ((x | 0) % COLUMNS);
      const next = COLUMNS * (y | 0) + (((x | 0) + 1) % COLUMNS);
      for (let i = 0; i < fields.length; i++) {
        const from = fields[i];
        moved[i][cell] = mix(
          mix(from[at], from[next], x - (x | 0)),
          mix(from[at + COLUMNS], from[next + COLUMNS], x - (x | 0)),
          y - (y | 0),
        );
      }
    }
  }
  return moved;
}

function blow(scene: Scene, air: Air, wind: Flow & { lift: Float32Array }, hours: number, stepHours: number): Air {
  const { climate, land } = scene;
  const [vapourMm, cloud, ash] = advect([air.vapourMm, air.cloud, air.ash], wind, stepHours);
  const [airC, usualMm, evaporationMm] = [climate.airC, climate.rainMm, climate.evaporationMm].map((monthly) =>
    usual(scene, hours, monthly),
  );
  const slope = gradient(climate.heightM, CELL_KM);
  const [rainMmH, fallenMm] = [blank(), air.fallenMm.slice()];
  for (let cell = 0; cell < CELLS; cell++) {
    const fullMm = usualVapourMm(airC[cell]);
    const humidity = Math.min(1.6, vapourMm[cell] / fullMm);
    const upslope = clamp((wind.east[cell] * slope.east[cell] + wind.north[cell] * slope.north[cell]) / 40, -0.5, 1);
    const rain = (usualMm[cell] / MONTH_HOURS) * humidity * humidity * (1 + upslope) * (0.8 + 7 * wind.lift[cell]);
    rainMmH[cell] = Math.min(rain, (0.5 * vapourMm[cell]) / stepHours);
    fallenMm[cell] += rainMmH[cell] * stepHours;
    const fromBelowMmH =
      evaporationMm[cell] / MONTH_HOURS + ((fullMm - vapourMm[cell]) * (1.4 - land[cell])) / MOISTENING_HOURS;
    vapourMm[cell] = Math.max(0, vapourMm[cell] + stepHours * (fromBelowMmH - rainMmH[cell]));
    cloud[cell] = mix(cloud[cell], rain / (rain + 0.05 + 0.0016 * fullMm), stepHours / (stepHours + CLOUD_HOURS));
    ash[cell] /= 1 + stepHours / ASH_HOURS;
  }
  return { vapourMm, cloud, ash, rainMmH, fallenMm };
}

export function stillAir(scene: Scene, hours: number): Air {
  const cloud = usual(scene, hours, scene.climate.rainMm).map((mm) => mm / (mm + 80));
  return {
    vapourMm: usual(scene, hours, scene.climate.airC).map(usualVapourMm),
    cloud,
    ash: blank(),
    rainMmH: blank(),
    fallenMm: blank(),
  };
}

function withUsualRain(
  { calendar, climate }: Scene,
  fallenMm: Float32Array,
  fromHours: number,
  toHours: number,
): Float32Array {
  const total = fallenMm.slice();
  const monthHours = calendar.yearHours / MONTHS;
  for (const [month, rainMm] of climate.rainMm.entries()) {
    const spent = (hours: number): number =>
      Math.floor(hours / calendar.yearHours) * monthHours +
      clamp(wrap(hours, calendar.yearHours) - month * monthHours, 0, monthHours);
    const share = (spent(toHours) - spent(fromHours)) / MONTH_HOURS;
    for (let cell = 0; cell < CELLS; cell++) total[cell] += share * rainMm[cell];
  }
  return total;
}

/** `vents` are the cells in which ash is rising. */
export function runAir(
  scene: Scene,
  before: Air,
  storms: Storm[],
  vents: number[],
  fromHours: number,
  toHours: number,
): Air {
  const startHours = Math.max(fromHours, toHours - MEMORY_HOURS);
  let air =
    startHours > fromHours
      ? { ...stillAir(scene, startHours), fallenMm: withUsualRain(scene, before.fallenMm, fromHours, startHours) }
      : before;
  const steps = Math.ceil((toHours - startHours) / (startHours > fromHours ? 2 * STEP_HOURS : STEP_HOURS));
  const [wind, stepHours] = [windAt(scene, storms, toHours), (toHours - startHours) / steps];
  for (const step of range(steps)) {
    air = blow(scene, air, wind, startHours + (step + 1) * stepHours, stepHours);
    for (const cell of vents) air.ash[cell] = mix(air.ash[cell], 2.5, stepHours / (stepHours + 3));
  }
  return air;
}

// Cyclones: born where the climate allows, steered by its winds, and spent over land or cold water.
import { range } from '../../core/arrays.ts';
import { mix, PI, sin, smoothstep } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import {
  add,
  arcKm,
  eastAndNorth,
  length,
  normalize,
  scale,
  toLonLat,
  travel,
  type Vector,
} from '../../core/vector.ts';
import { gridCellAt, type Live, monthsAround, type Report, type Scene, type Storm, usualAt } from './live.ts';

export const HURRICANE_KM_H = 119;
export const MOST_STORMS = 28;
const WARM_SEA_C = 26;
const LEAST_TROPICAL_LAT_DEG = 6;
const SPENT_KM_H = 30;
const STEP_HOURS = 6;
/** No storm outlives this, so a longer step needs only its end. */
export const LONGEST_LIFE_HOURS = 300;
/** Places tried each hour, over the whole planet. */
const TRIES_AN_HOUR = 0.75;

function seaC({ calendar, climate, land }: Scene, point: Vector, hours: number): number {
  const cell = gridCellAt(toLonLat(point));
  return land[cell] > 0.5 ? -Infinity : usualAt(calendar, hours, climate.seaC, cell);
}

function tryBirth(scene: Scene, others: Storm[], hours: number, random: Random): Omit<Storm, 'number'> | undefined {
  const point = random.direction();
  const place = toLonLat(point);
  const latDeg = Math.abs(place[1]);
  const rainMm = usualAt(scene.calendar, hours, scene.climate.rainMm, gridCellAt(place));
  const isTropical = latDeg < 24;
  const chance = isTropical
    ? 0.5 *
      Number(latDeg > LEAST_TROPICAL_LAT_DEG && seaC(scene, point, hours) > WARM_SEA_C) *
      smoothstep(30, 150, rainMm)
    : smoothstep(30, 38, latDeg) * smoothstep(66, 54, latDeg) * smoothstep(5, 70, rainMm);
  const radiusKm = isTropical ? random.between(480, 760) : random.between(1000, 1550);
  const isCrowded =
    others.length >= MOST_STORMS ||
    others.some((other) => arcKm(other.point, point) < 0.9 * (radiusKm + other.radiusKm));
  if (random.next() >= chance || isCrowded) return undefined;
  return {
    isTropical,
    point,
    radiusKm,
    ageHours: 0,
    windKmH: SPENT_KM_H + 5,
    lifeHours: LONGEST_LIFE_HOURS * (isTropical ? random.between(0.6, 1) : random.between(0.4, 0.7)),
    peakKmH: isTropical ? random.between(90, 290) : random.between(70, 115),
    turn: Math.sign(place[1]) * scene.calendar.spin,
  };
}

function moved(scene: Scene, storm: Storm, hours: number, stepHours: number): Storm {
  const { point, isTropical, peakKmH, lifeHours } = storm;
  const place = toLonLat(point);
  const [cell, latDeg] = [gridCellAt(place), Math.abs(place[1])];
  const wind = scene.climate.wind[monthsAround(scene.calendar, hours)[0]];
  // The wind aloft is more westerly than at the ground, and a cyclone drifts poleward by itself.
  const aloftKmH = scene.calendar.spin * mix(-9, 30, smoothstep(20, 40, latDeg));
  const [east, north] = eastAndNorth(point);
  const velocity = add(
    scale(east, 1.6 * wind.east[cell] + aloftKmH),
    north,
    0.8 * wind.north[cell] + 7.5 * Math.sign(place[1]) * smoothstep(75, 60, latDeg),
  );
  const ageHours = storm.ageHours + stepHours;
  const fuel = isTropical
    ? smoothstep(WARM_SEA_C - 6, WARM_SEA_C + 1, seaC(scene, point, hours))
    : 1 - 0.2 * scene.land[cell];
  const wantedKmH = fuel * mix(SPENT_KM_H + 2, peakKmH, Math.max(0, sin((PI * ageHours) / lifeHours)));
  return {
    ...storm,
    ageHours,
    point: travel(point, normalize(velocity), length(velocity) * stepHours),
    windKmH: mix(storm.windKmH, wantedKmH, stepHours / (stepHours + 16)),
  };
}

/** `strike` hears of each stretch of each storm's track. */
export function runStorms(
  scene: Scene,
  live: Live,
  stepHours: number,
  random: Random,
  report: Report,
  strike: (storm: Storm, hours: number) => void,
): Pick<Live, 'storms' | 'stormsEver'> {
  const spanHours = Math.min(stepHours, LONGEST_LIFE_HOURS);
  const steps = Math.ceil(spanHours / STEP_HOURS);
  const eachHours = spanHours / steps;
  let { storms, stormsEver } = live;
  if (spanHours < stepHours) storms = [];
  for (const step of range(steps)) {
    const hours = live.hours + stepHours - spanHours + (step + 1) * eachHours;
    storms = storms.flatMap((before) => {
      const storm = moved(scene, before, hours, eachHours);
      if (storm.windKmH >= HURRICANE_KM_H && before.windKmH < HURRICANE_KM_H && spanHours === stepHours)
        report('storm', `Storm ${storm.number} becomes a hurricane`, toLonLat(storm.point), hours);
      strike(storm, eachHours);
      return storm.ageHours < storm.lifeHours && storm.windKmH > SPENT_KM_H ? storm : [];
    });
    for (let tries = Math.floor(TRIES_AN_HOUR * eachHours + random.next()); tries > 0; tries--) {
      const born = tryBirth(scene, storms, hours, random);
      if (!born) continue;
      storms.push({ ...born, number: ++stormsEver });
      if (born.isTropical && spanHours === stepHours)
        report('storm', `Tropical storm ${stormsEver} forms`, toLonLat(born.point), hours);
    }
  }
  return { storms, stormsEver };
}

/** From 0 to 1: how much of the storm's wind blows this far from its middle. */
export function windShare({ radiusKm, isTropical }: Storm, km: number): number {
  const out = km / (radiusKm * (isTropical ? 0.15 : 0.4));
  return ((2 * out) / (1 + out * out)) * smoothstep(1.6 * radiusKm, 0.8 * radiusKm, km);
}

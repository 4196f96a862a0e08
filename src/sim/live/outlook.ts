// The sky, tide and weather at one place.
import { range } from '../../core/arrays.ts';
import { asin, atan2, clamp, RADIANS_PER_DEGREE, wrap } from '../../core/math.ts';
import { arcKm, dot, fromLonLat, type LonLat } from '../../core/vector.ts';
import { LAPSE_C_PER_M } from '../climate/seasons.ts';
import { KM_H, windAt } from './air.ts';
import type { Clock } from './clock.ts';
import { gridCellAt, type Live, RANKS, type Scene, usualAt } from './live.ts';
import { daylightHours, skyAt, tideM } from './sky.ts';

export interface Outlook {
  place: LonLat;
  daylightHours: number;
  /** From now on: the sun's height through one day, and the tide through two days and through a month. */
  sunDeg: number[];
  tideM: number[];
  tideRangeM: number[];
  /** For each step that is kept, and last for now. */
  airC: number[];
  rainMmH: number[];
  cloud: number;
  windKmH: number;
  windFromDeg: number;
  settlement?: { name: string; rank: string; people: number };
}

const NEAR_KM = 200;
/** From night to noon over dry, clear land. */
const DAILY_SWING_C = 13;

function airC(
  { calendar, climate, land }: Scene,
  { hours, air, coolingC }: Live,
  place: LonLat,
  heightM: number,
): number {
  const cell = gridCellAt(place);
  // The afternoon is warmest.
  const [early, late] = [0.1, 0.6].map((lag) =>
    Math.max(0, dot(skyAt(calendar, hours - lag * calendar.dayHours).sun, fromLonLat(place))),
  );
  const dailyC = 0.5 * DAILY_SWING_C * (early - late) * (0.1 + 0.9 * land[cell]) * (1 - 0.6 * air.cloud[cell]);
  return (
    usualAt(calendar, hours, climate.airC, cell) -
    LAPSE_C_PER_M * Math.max(0, heightM) +
    dailyC -
    coolingC -
    3 * Math.min(2, air.ash[cell])
  );
}

export function outlookAt({ scene, now, past }: Clock, place: LonLat, heightM: number): Outlook {
  const { calendar, sites } = scene;
  const [point, cell] = [fromLonLat(place), gridCellAt(place)];
  const ahead = (days: number): ReturnType<typeof skyAt> => skyAt(calendar, now.hours + days * calendar.dayHours);
  const { east, north } = windAt(scene, now.storms, now.hours);
  const gapsKm = sites.map((site) => arcKm(site.point, point));
  const near = gapsKm.indexOf(Math.min(NEAR_KM, ...gapsKm));
  return {
    place,
    daylightHours: daylightHours(calendar, ahead(0), point),
    sunDeg: range(49).map((i) => asin(clamp(dot(ahead(i / 48).sun, point), -1, 1)) / RADIANS_PER_DEGREE),
    tideM: range(65).map((i) => tideM(ahead(i / 32), point)),
    tideRangeM: range(30).map((day) => {
      const levels = range(12).map((i) =>
        tideM(skyAt(calendar, now.hours + 24 * day + (i * calendar.dayHours) / 12), point),
      );
      return Math.max(...levels) - Math.min(...levels);
    }),
    airC: [...past, now].map((live) => airC(scene, live, place, heightM)),
    rainMmH: [...past, now].map(({ air }) => air.rainMmH[cell]),
    cloud: now.air.cloud[cell],
    windKmH: KM_H * Math.sqrt(east[cell] * east[cell] + north[cell] * north[cell]),
    windFromDeg: wrap(atan2(-east[cell], -north[cell]) / RADIANS_PER_DEGREE, 360),
    settlement:
      near < 0
        ? undefined
        : { name: sites[near].name, rank: RANKS[now.ranks[near]], people: Math.round(now.people[near]) },
  };
}

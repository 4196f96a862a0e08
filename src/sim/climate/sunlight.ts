import { asin, clamp, PI, RADIANS_PER_DEGREE, sin, TAU } from '../../core/math.ts';
import { COS_LAT, eachMonth, type Monthly, MONTHS, SIN_LAT } from './grid.ts';

const SOLAR_CONSTANT_W_M2 = 1361;
/** The northward equinox, in months from the start of the year. */
export const EQUINOX_MONTH = 2.62;

/** How far the planet turns from sunrise to noon, given the sines of the latitude and of the sun's declination. */
export function halfDayAngle(sinLat: number, sinSun: number): number {
  return (
    PI / 2 +
    asin(clamp((sinLat * sinSun) / (Math.sqrt(1 - sinLat * sinLat) * Math.sqrt(1 - sinSun * sinSun) || 1e-12), -1, 1))
  );
}

/** The daily mean at the top of the air in W/m², for each row in the middle of each month, on a circular orbit. */
export function insolation(tiltDeg: number): Monthly {
  return eachMonth((month) => {
    const sinSun = sin(tiltDeg * RADIANS_PER_DEGREE) * sin((TAU * (month + 0.5 - EQUINOX_MONTH)) / MONTHS);
    const cosSun = Math.sqrt(1 - sinSun * sinSun);
    return Float32Array.from(SIN_LAT, (sinLat, row) => {
      const halfDay = halfDayAngle(sinLat, sinSun);
      return (SOLAR_CONSTANT_W_M2 / PI) * (halfDay * sinLat * sinSun + COS_LAT[row] * cosSun * sin(halfDay));
    });
  });
}

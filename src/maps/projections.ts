// Flat maps of the unit sphere, with x to the right and y up.
import {
  geoAzimuthalEquidistantRaw,
  geoEqualEarthRaw,
  geoEquirectangularRaw,
  geoMercatorRaw,
  geoOrthographicRaw,
  type GeoRawProjection,
  geoRotation,
} from 'd3-geo';
import { geoMollweideRaw, geoRobinsonRaw, geoWinkel3Raw } from 'd3-geo-projection';
import { clamp, cos, PI, RADIANS_PER_DEGREE, sin } from '../core/math.ts';
import { dot, fromLonLat, type LonLat } from '../core/vector.ts';
import type { ProjectionId } from './projection-names.ts';

/** A projection, turned to face one place. */
export interface Sheet {
  halfWidth: number;
  halfHeight: number;
  /** What of the place that it was turned to is in its middle. */
  follows: 'longitude' | 'both' | 'neither';
  /** `inside` is positive on the map. A cut map carries on past its edges, so longitudes are not wrapped. */
  project(lonDeg: number, latDeg: number): [x: number, y: number, inside: number];
  invert(x: number, y: number): LonLat | undefined;
}

type Raw = Required<GeoRawProjection> & GeoRawProjection;

const toDegrees = ([lon, lat]: [number, number]): [number, number] => [
  lon / RADIANS_PER_DEGREE,
  lat / RADIANS_PER_DEGREE,
];

/** Inverses give some answer for any point, so only one that projects back to it counts. */
function checked(sheet: Omit<Sheet, 'invert'>, invert: (x: number, y: number) => LonLat): Sheet {
  return {
    ...sheet,
    invert(x, y) {
      const place = invert(x, y);
      const [backX, backY, inside] = sheet.project(...place);
      return inside >= -1e-9 && Math.abs(backX - x) + Math.abs(backY - y) < 1e-4 ? place : undefined;
    },
  };
}

/** A map of the whole planet, cut along the meridian opposite its middle. */
function cut(untyped: unknown, highestDeg = 90): (centre: LonLat) => Sheet {
  const raw = untyped as Raw;
  return ([centreDeg]) =>
    checked(
      {
        halfWidth: raw(PI, 0)[0],
        halfHeight: raw(0, highestDeg * RADIANS_PER_DEGREE)[1],
        follows: 'longitude',
        project: (lonDeg, latDeg) => [
          ...raw(
            (lonDeg - centreDeg) * RADIANS_PER_DEGREE,
            clamp(latDeg, -highestDeg, highestDeg) * RADIANS_PER_DEGREE,
          ),
          180 - Math.abs(lonDeg - centreDeg),
        ],
      },
      (x, y) => {
        const [eastDeg, latDeg] = toDegrees(raw.invert(x, y));
        return [centreDeg + eastDeg, latDeg];
      },
    );
}

/** A disc that shows what lies within `reachDeg` of `pole`, or else of the place that it is turned to. */
function disc(untyped: unknown, reachDeg: number, pole?: LonLat): (centre: LonLat) => Sheet {
  const raw = untyped as Raw;
  const [radius] = raw(reachDeg * RADIANS_PER_DEGREE, 0);
  const rim = cos(reachDeg * RADIANS_PER_DEGREE);
  return (centre) => {
    const middle = pole ?? centre;
    const [turn, up] = [geoRotation([-middle[0], -middle[1]]), fromLonLat(middle)];
    const project: Sheet['project'] = (lonDeg, latDeg) => {
      const [lon, lat] = turn([lonDeg, pole ? clamp(latDeg, -89.99999, 89.99999) : latDeg]);
      const inside = (dot(up, fromLonLat([lonDeg, latDeg])) - rim) / sin(reachDeg * RADIANS_PER_DEGREE);
      return [...raw(lon * RADIANS_PER_DEGREE, lat * RADIANS_PER_DEGREE), inside];
    };
    const follows = pole ? 'neither' : 'both';
    return checked({ halfWidth: radius, halfHeight: radius, follows, project }, (x, y) =>
      turn.invert(toDegrees(raw.invert(x, y))),
    );
  };
}

export const PROJECTIONS: Record<ProjectionId, (centre: LonLat) => Sheet> = {
  equirectangular: cut(geoEquirectangularRaw),
  mercator: cut(geoMercatorRaw, 82.5),
  robinson: cut(geoRobinsonRaw),
  'winkel-tripel': cut(geoWinkel3Raw),
  'equal-earth': cut(geoEqualEarthRaw),
  mollweide: cut(geoMollweideRaw),
  orthographic: disc(geoOrthographicRaw, 90),
  'north-polar': disc(geoAzimuthalEquidistantRaw, 90, [0, 90]),
  'south-polar': disc(geoAzimuthalEquidistantRaw, 90, [0, -90]),
};

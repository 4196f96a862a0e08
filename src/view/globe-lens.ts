import { PerspectiveCamera } from 'three';
import { clamp, RADIANS_PER_DEGREE } from '../core/math.ts';
import {
  add,
  cross,
  dot,
  fromLonLat,
  length,
  normalize,
  RADIUS_KM,
  scale,
  toLonLat,
  type Vector,
} from '../core/vector.ts';
import { wrapLongitude } from './degrees.ts';
import { FINEST_PIXEL_KM, type Lens, type Pose, type ScreenPoint, type Size } from './lens.ts';

/** Of the view's shorter side, the share that the whole globe takes. */
const FILL = 0.86;
/** The focal length, in lengths of the shorter side. */
const FOCAL_LENGTH = 2.1;
const FARTHEST_ZOOM = 0.6;

export function globeLens(wanted: Pose, size: Size): Lens {
  const focalPx = FOCAL_LENGTH * Math.min(size.width, size.height);
  const fitAltitude = Math.hypot(1, (2 * FOCAL_LENGTH) / FILL) - 1;
  const closestZoom = (fitAltitude * RADIUS_KM) / (focalPx * FINEST_PIXEL_KM);
  const pose = {
    lonDeg: wrapLongitude(wanted.lonDeg),
    latDeg: clamp(wanted.latDeg, -90, 90),
    zoom: clamp(wanted.zoom, FARTHEST_ZOOM, closestZoom),
  };
  const altitude = fitAltitude / pose.zoom;
  const out = fromLonLat([pose.lonDeg, pose.latDeg]);
  const east = fromLonLat([pose.lonDeg + 90, 0]);
  const north = cross(out, east);
  const eye = scale(out, 1 + altitude);

  const fovDeg = (2 * Math.atan(size.height / 2 / focalPx)) / RADIANS_PER_DEGREE;
  const camera = new PerspectiveCamera(fovDeg, size.width / size.height, altitude / 2, altitude + 3);
  camera.position.set(...eye);
  camera.up.set(...north);
  camera.lookAt(0, 0, 0);

  const groundAt = ([x, y]: ScreenPoint): Vector | undefined => {
    const ray = normalize(add(add(scale(out, -focalPx), east, x - size.width / 2), north, size.height / 2 - y));
    const along = -dot(eye, ray);
    const inside = along * along + 1 - dot(eye, eye);
    return inside < 0 ? undefined : add(eye, ray, along - Math.sqrt(inside));
  };
  const corner = groundAt([0, 0]);
  const sightRadius = Math.acos(corner ? dot(corner, out) : 1 / (1 + altitude));
  const degreesPerPixel = altitude / focalPx / RADIANS_PER_DEGREE;

  return {
    projection: 'globe',
    size,
    pose,
    camera,
    degreesPerPixel: [degreesPerPixel / Math.max(0.3, Math.cos(pose.latDeg * RADIANS_PER_DEGREE)), degreesPerPixel],
    toScreen(place) {
      const point = fromLonLat(place);
      if (dot(point, eye) < 1.02) return undefined;
      const reach = focalPx / (1 + altitude - dot(point, out));
      return [size.width / 2 + reach * dot(point, east), size.height / 2 - reach * dot(point, north)];
    },
    toPlace(point) {
      const ground = groundAt(point);
      return ground && toLonLat(ground);
    },
    pixelKmOn({ westDeg, northDeg, widthDeg, heightDeg }) {
      // The nearest point lies on the tile's nearest meridian, at the latitude where that meridian comes closest.
      const middleDeg = westDeg + widthDeg / 2;
      const lonDeg = middleDeg + clamp(wrapLongitude(pose.lonDeg - middleDeg), -widthDeg / 2, widthDeg / 2);
      const closestDeg = Math.atan2(out[2], dot(out, fromLonLat([lonDeg, 0]))) / RADIANS_PER_DEGREE;
      const nearest = fromLonLat([lonDeg, clamp(closestDeg, northDeg - heightDeg, northDeg)]);
      if (dot(nearest, out) < Math.cos(sightRadius * 1.04)) return undefined;
      const sight = add(eye, nearest, -1);
      const facing = Math.max(0.2, dot(normalize(sight), nearest));
      return (RADIUS_KM * length(sight)) / focalPx / Math.sqrt(facing);
    },
  };
}

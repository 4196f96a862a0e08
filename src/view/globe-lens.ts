import { Frustum, Matrix4, PerspectiveCamera, Sphere, Vector3 } from 'three';
import { clamp, RADIANS_PER_DEGREE } from '../core/math.ts';
import {
  add,
  cross,
  dot,
  fromLonLat,
  length,
  type LonLat,
  normalize,
  RADIUS_KM,
  scale,
  toLonLat,
  type Vector,
  wrapLongitude,
} from '../core/vector.ts';
import type { TileBounds } from '../maps/tiles.ts';
import { FINEST_PIXEL_KM, type Lens, type Pose, type ScreenPoint, type Size, type Terrain } from './lens.ts';

/** Of the view's shorter side, the share that the whole globe takes. */
const FILL = 0.86;
/** The focal length, in lengths of the shorter side. */
const FOCAL_LENGTH = 2.1;
const FIT_DISTANCE = Math.hypot(1, (2 * FOCAL_LENGTH) / FILL) - 1;
const FARTHEST_ZOOM = 0.6;
const STEEPEST_TILT_DEG = 78;
const [LEAST_EXAGGERATION, GREATEST_EXAGGERATION] = [3.2, 12];
const HIGHEST_GROUND_M = 9000;
/** The eye turns about ground from tiles this coarse, which come early and so do not shake it. */
const PIVOT_DEPTH = 2;
const MARCH_STEPS = 40;

/** The nearest point lies on the tile's nearest meridian, at the latitude where that meridian comes closest. */
function nearestIn({ westDeg, northDeg, widthDeg, heightDeg }: TileBounds, to: Vector): Vector {
  const middleDeg = westDeg + widthDeg / 2;
  const lonDeg = middleDeg + clamp(wrapLongitude(toLonLat(to)[0] - middleDeg), -widthDeg / 2, widthDeg / 2);
  const closestDeg = Math.atan2(to[2], dot(to, fromLonLat([lonDeg, 0]))) / RADIANS_PER_DEGREE;
  return fromLonLat([lonDeg, clamp(closestDeg, northDeg - heightDeg, northDeg)]);
}

function sphereRound({ westDeg, northDeg, widthDeg, heightDeg }: TileBounds, radius: number, slack: number): Sphere {
  const middle = fromLonLat([westDeg + widthDeg / 2, northDeg - heightDeg / 2]);
  const reach = Math.max(
    ...[northDeg, northDeg - heightDeg].map((latDeg) => length(add(fromLonLat([westDeg, latDeg]), middle, -1))),
  );
  return new Sphere(new Vector3(...scale(middle, radius)), Math.hypot(reach, slack));
}

/** Where a ray first meets the ground, found in steps between the spheres of the highest ground and the sea. */
function march(eye: Vector, ray: Vector, top: number, radiusAt: (place: LonLat) => number): LonLat | undefined {
  const closest = -dot(eye, ray);
  const halfChord = (radius: number): number => Math.sqrt(closest * closest + radius * radius - dot(eye, eye));
  const [start, end] = [Math.max(0, closest - halfChord(top)), closest - (halfChord(1) || -halfChord(top))];
  if (!(end > start)) return undefined;
  let [before, clearance] = [start, 0];
  for (let step = 0; step <= MARCH_STEPS; step++) {
    const along = start + ((end - start) * step) / MARCH_STEPS;
    const point = add(eye, ray, along);
    const above = length(point) - radiusAt(toLonLat(normalize(point))) - 1e-9;
    if (above <= 0)
      return toLonLat(normalize(add(eye, ray, before + ((along - before) * clearance) / (clearance - above))));
    [before, clearance] = [along, above];
  }
  return undefined;
}

export function globeLens(wanted: Pose, size: Size, terrain: Terrain): Lens {
  const focalPx = FOCAL_LENGTH * Math.min(size.width, size.height);
  const pose = {
    lonDeg: wrapLongitude(wanted.lonDeg),
    latDeg: clamp(wanted.latDeg, -90, 90),
    zoom: clamp(wanted.zoom, FARTHEST_ZOOM, (FIT_DISTANCE * RADIUS_KM) / (focalPx * FINEST_PIXEL_KM)),
    tiltDeg: clamp(wanted.tiltDeg, 0, STEEPEST_TILT_DEG),
    headingDeg: wrapLongitude(wanted.headingDeg),
  };
  const distance = FIT_DISTANCE / pose.zoom;
  const exaggeration =
    Math.sqrt(terrain.relief) *
    clamp(GREATEST_EXAGGERATION / Math.sqrt(pose.zoom), LEAST_EXAGGERATION, GREATEST_EXAGGERATION);
  const perMetre = exaggeration / 1000 / RADIUS_KM;
  const radiusAt = (place: LonLat, depth?: number): number => 1 + perMetre * terrain.heightM(place, depth);

  const [tilt, heading] = [pose.tiltDeg * RADIANS_PER_DEGREE, pose.headingDeg * RADIANS_PER_DEGREE];
  const out = fromLonLat([pose.lonDeg, pose.latDeg]);
  const east = fromLonLat([pose.lonDeg + 90, 0]);
  const ahead = add(scale(cross(out, east), Math.cos(heading)), east, Math.sin(heading));
  const right = cross(ahead, out);
  const back = add(scale(out, Math.cos(tilt)), ahead, -Math.sin(tilt));
  const up = cross(back, right);
  // From far away the pivot stays at sea level, or the globe would bob as it turns.
  const pivot = 1 + clamp(pose.zoom / 4 - 1, 0, 1) * (radiusAt([pose.lonDeg, pose.latDeg], PIVOT_DEPTH) - 1);
  const eye = add(scale(out, pivot), back, distance);

  const fovDeg = (2 * Math.atan(size.height / 2 / focalPx)) / RADIANS_PER_DEGREE;
  const camera = new PerspectiveCamera(fovDeg, size.width / size.height, distance / 8, length(eye) + 2);
  camera.position.set(...eye);
  camera.up.set(...up);
  camera.lookAt(...add(eye, back, -1));
  camera.updateMatrixWorld();
  const frustum = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
  const top = 1 + perMetre * HIGHEST_GROUND_M;
  const horizon = Math.acos(1 / length(eye)) + 0.5 * Math.acos(1 / top);
  const below = normalize(eye);
  const degreesPerPixel = distance / focalPx / RADIANS_PER_DEGREE;

  return {
    size,
    pose,
    camera,
    exaggeration,
    degreesPerPixel,
    pixelKm: (RADIUS_KM * distance) / focalPx,
    dragged([x, y]) {
      const [across, along] = [-x * degreesPerPixel, (y * degreesPerPixel) / Math.max(0.3, Math.cos(tilt))];
      const eastDeg = across * Math.cos(heading) + along * Math.sin(heading);
      return {
        lonDeg: pose.lonDeg + eastDeg / Math.max(0.3 / pose.zoom, Math.cos(pose.latDeg * RADIANS_PER_DEGREE)),
        latDeg: pose.latDeg + along * Math.cos(heading) - across * Math.sin(heading),
      };
    },
    toScreen(place) {
      const point = fromLonLat(place);
      const sight = add(scale(point, radiusAt(place)), eye, -1);
      const depth = -dot(sight, back);
      if (depth <= 0 || dot(point, eye) < 1 + 0.005 * distance) return undefined;
      return [
        size.width / 2 + (focalPx * dot(sight, right)) / depth,
        size.height / 2 - (focalPx * dot(sight, up)) / depth,
      ];
    },
    toPlace([x, y]: ScreenPoint) {
      const ray = normalize(add(add(scale(back, -focalPx), right, x - size.width / 2), up, size.height / 2 - y));
      return march(eye, ray, top, radiusAt);
    },
    pixelKmOn(bounds) {
      const nearest = nearestIn(bounds, below);
      if (dot(nearest, below) < Math.cos(horizon)) return undefined;
      if (!frustum.intersectsSphere(sphereRound(bounds, (1 + top) / 2, (top - 1) / 2))) return undefined;
      const sight = add(eye, nearest, -pivot);
      const facing = Math.max(0.2, dot(normalize(sight), nearest));
      return (RADIUS_KM * Math.max(length(sight), distance / 2)) / focalPx / Math.sqrt(facing);
    },
  };
}

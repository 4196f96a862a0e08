// The equirectangular map. Scene units are degrees, and it runs 180° each way from its centre.
import { OrthographicCamera } from 'three';
import { clamp } from '../core/math.ts';
import { KM_PER_DEGREE } from '../maps/window.ts';
import { wrapLongitude } from './degrees.ts';
import { FINEST_PIXEL_KM, type Lens, type Pose, type Size } from './lens.ts';

const FILL = 0.97;

export function mapLens(wanted: Pose, size: Size): Lens {
  const fitDegrees = Math.max(360 / size.width, 180 / size.height) / FILL;
  const zoom = clamp(wanted.zoom, 1, (fitDegrees * KM_PER_DEGREE) / FINEST_PIXEL_KM);
  const step = fitDegrees / zoom;
  const [halfWidthDeg, halfHeightDeg] = [(step * size.width) / 2, (step * size.height) / 2];
  const playDeg = Math.max(0, 90 - halfHeightDeg);
  const pose = { lonDeg: wrapLongitude(wanted.lonDeg), latDeg: clamp(wanted.latDeg, -playDeg, playDeg), zoom };
  const camera = new OrthographicCamera(-halfWidthDeg, halfWidthDeg, halfHeightDeg, -halfHeightDeg, -1, 1);
  camera.position.set(pose.lonDeg, pose.latDeg, 0);
  return {
    projection: 'map',
    size,
    pose,
    camera,
    degreesPerPixel: [step, step],
    toScreen: ([lonDeg, latDeg]) => [
      size.width / 2 + wrapLongitude(lonDeg - pose.lonDeg) / step,
      size.height / 2 - (latDeg - pose.latDeg) / step,
    ],
    toPlace([x, y]) {
      const [eastDeg, latDeg] = [(x - size.width / 2) * step, pose.latDeg - (y - size.height / 2) * step];
      return Math.abs(eastDeg) > 180 || Math.abs(latDeg) > 90
        ? undefined
        : [wrapLongitude(pose.lonDeg + eastDeg), latDeg];
    },
    pixelKmOn({ westDeg, northDeg, widthDeg, heightDeg }) {
      const beside = Math.abs(wrapLongitude(westDeg + widthDeg / 2 - pose.lonDeg)) > halfWidthDeg + widthDeg / 2;
      const beyond = Math.abs(northDeg - heightDeg / 2 - pose.latDeg) > halfHeightDeg + heightDeg / 2;
      return beside || beyond ? undefined : step * KM_PER_DEGREE;
    },
  };
}

// A flat map in any projection. It is centred on the meridian in the middle of the view, so that is always least bent.
import { OrthographicCamera } from 'three';
import { clamp, RADIANS_PER_DEGREE } from '../core/math.ts';
import { arcKm, fromLonLat, type LonLat, RADIUS_KM, type Vector, wrapLongitude } from '../core/vector.ts';
import type { ProjectionId } from '../maps/projection-names.ts';
import { PROJECTIONS, type Sheet } from '../maps/projections.ts';
import type { TileBounds } from '../maps/tiles.ts';
import { KM_PER_DEGREE } from '../maps/window.ts';
import { FINEST_PIXEL_KM, type Lens, type LensMaker, type Pose, type ScreenPoint, type Size } from './lens.ts';
import { shiftsOnSheet } from './tile-geometry.ts';

const [FILL_ACROSS, FILL_DOWN] = [0.97, 0.86];
const SAMPLES = [0, 0.25, 0.5, 0.75, 1];
/** How far a tile may bulge past its samples, as a share of its size. */
const BULGE = 0.06;

/** Where a tile lies on the sheet, and the most of the sheet that one of its degrees of latitude takes. */
function extentOf(
  sheet: Sheet,
  { westDeg, northDeg, widthDeg, heightDeg }: TileBounds,
  shiftDeg: number,
): { xs: number[]; ys: number[]; perDegree: number } {
  const columns = SAMPLES.map((across) =>
    SAMPLES.map((down) => sheet.project(westDeg + shiftDeg + across * widthDeg, northDeg - down * heightDeg)),
  );
  const points = columns.flat();
  const steps = columns.flatMap((column) =>
    column
      .slice(1)
      .map(([, y, inside], i) =>
        Math.max(inside, column[i][2]) < 0
          ? 0
          : Math.hypot(sheet.follows === 'longitude' ? 0 : column[i + 1][0] - column[i][0], y - column[i][1]),
      ),
  );
  const perDegree = Math.max(...steps) / (heightDeg * SAMPLES[1]);
  return { xs: points.map(([x]) => x), ys: points.map(([, y]) => y), perDegree };
}

function overlaps(values: number[], middle: number, half: number): boolean {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return low - BULGE * (high - low) < middle + half && high + BULGE * (high - low) > middle - half;
}

function mapLens(id: ProjectionId, wanted: Pose, size: Size): Lens {
  const facing: LonLat = [wrapLongitude(wanted.lonDeg), clamp(wanted.latDeg, -90, 90)];
  const sheet = PROJECTIONS[id](facing);
  const fitStep = 2 * Math.max(sheet.halfWidth / size.width / FILL_ACROSS, sheet.halfHeight / size.height / FILL_DOWN);
  const zoom = clamp(wanted.zoom, 1, (fitStep * RADIUS_KM) / FINEST_PIXEL_KM);
  const step = fitStep / zoom;
  const [halfWidth, halfHeight] = [(step * size.width) / 2, (step * size.height) / 2];
  const [wantedX, wantedY] = sheet.project(...facing);
  const play = Math.max(
    0,
    0.999 * sheet.halfHeight - (sheet.follows === 'longitude' ? halfHeight : Math.min(halfWidth, halfHeight)),
  );
  const held = Math.min(1, play / (Math.hypot(wantedX, wantedY) + 1e-12));
  const [centreX, centreY] = [held * wantedX, held * wantedY];
  const centre = (held < 1 && sheet.invert(centreX, centreY)) || facing;
  const pose = { ...wanted, lonDeg: sheet.follows === 'neither' ? centre[0] : facing[0], latDeg: centre[1], zoom };
  const camera = new OrthographicCamera(-halfWidth, halfWidth, halfHeight, -halfHeight, -1, 1);
  camera.position.set(centreX, centreY, 0);
  const toPlace = ([x, y]: ScreenPoint): LonLat | undefined => {
    const place = sheet.invert(centreX + (x - size.width / 2) * step, centreY - (y - size.height / 2) * step);
    return place && [wrapLongitude(place[0]), place[1]];
  };
  const beside = [-0.5, 0.5].map((px) => toPlace([size.width / 2 + px, size.height / 2]) ?? centre);
  const turnedTo = { longitude: facing[0], both: facing, neither: '' }[sheet.follows];
  return {
    sheet: { ...sheet, key: `${id} ${String(turnedTo)}` },
    size,
    pose,
    camera,
    exaggeration: 0,
    degreesPerPixel: step / RADIANS_PER_DEGREE,
    pixelKm: arcKm(...(beside.map(fromLonLat) as [Vector, Vector])),
    dragged([right, down]) {
      const [lonDeg, latDeg] = toPlace([size.width / 2 - right, size.height / 2 - down]) ?? centre;
      if (sheet.follows !== 'longitude') return { lonDeg, latDeg };
      const perDegree = sheet.project(pose.lonDeg + 1, clamp(pose.latDeg, -80, 80))[0];
      return {
        lonDeg: pose.lonDeg - (right * step) / perDegree,
        latDeg: toPlace([size.width / 2, size.height / 2 - down])?.[1] ?? pose.latDeg,
      };
    },
    toScreen([lonDeg, latDeg]) {
      const [x, y, inside] = sheet.project(facing[0] + wrapLongitude(lonDeg - facing[0]), latDeg);
      return inside < 0 ? undefined : [size.width / 2 + (x - centreX) / step, size.height / 2 - (y - centreY) / step];
    },
    toPlace,
    pixelKmOn(bounds) {
      const seen = shiftsOnSheet(sheet, bounds, facing[0])
        .map((shiftDeg) => extentOf(sheet, bounds, shiftDeg))
        .filter(
          ({ xs, ys, perDegree }) =>
            perDegree > 0 && overlaps(xs, centreX, halfWidth) && overlaps(ys, centreY, halfHeight),
        );
      return seen.length === 0
        ? undefined
        : (step * KM_PER_DEGREE) / Math.max(...seen.map(({ perDegree }) => perDegree));
    },
  };
}

export function mapLensOf(id: ProjectionId): LensMaker {
  return (wanted, size) => mapLens(id, wanted, size);
}

// A region that is drawn on the planet, and can be dragged or resized.
import { range } from '../core/arrays.ts';
import { clamp, mix, wrap } from '../core/math.ts';
import { type LonLat, wrapLongitude } from '../core/vector.ts';
import type { Region } from '../maps/window.ts';
import { strokeWithHalo } from './annotations.ts';
import { gapPx, type Lens, type ScreenPoint } from './lens.ts';
import type { Drag, Tool } from './tool.ts';

export interface Frame {
  region: Region;
  /** Whether its corners can be dragged. */
  resizable: boolean;
  moved(region: Region): void;
}

const GRIP_PX = 22;
const SMALLEST_DEG = 0.05;
const STEPS = 48;

function cornersOf({ westDeg, southDeg, eastDeg, northDeg }: Region): LonLat[] {
  return [
    [westDeg, southDeg],
    [eastDeg, southDeg],
    [eastDeg, northDeg],
    [westDeg, northDeg],
  ];
}

export function middleOf({ westDeg, southDeg, eastDeg, northDeg }: Region): LonLat {
  return [wrapLongitude((westDeg + eastDeg) / 2), (southDeg + northDeg) / 2];
}

function drawFrame(pen: CanvasRenderingContext2D, lens: Lens, { region, resizable }: Frame): void {
  const corners = cornersOf(region);
  const places = range(4 * STEPS + 1).map((step): LonLat => {
    const [from, to] = [0, 1].map((ahead) => corners[(Math.floor(step / STEPS) + ahead) % 4]);
    return [mix(from[0], to[0], (step / STEPS) % 1), mix(from[1], to[1], (step / STEPS) % 1)];
  });
  const turn = (place: LonLat): number => Math.floor((place[0] - lens.pose.lonDeg + 180) / 360);
  pen.beginPath();
  for (const [i, place] of places.entries()) {
    const [from, to] = [places[Math.max(0, i - 1)], place].map((end) => lens.toScreen(end));
    // A world map is cut at its edges.
    if (!from || !to || (i > 0 && lens.sheet?.follows === 'longitude' && turn(place) !== turn(places[i - 1]))) continue;
    pen.moveTo(...from);
    pen.lineTo(...to);
  }
  const points = corners.map((corner) => lens.toScreen(corner));
  const middle = lens.toScreen(middleOf(region));
  const isTiny = gapPx(points[0], middle) < GRIP_PX;
  const radiusPx = isTiny ? GRIP_PX : 5;
  for (const point of isTiny ? [middle] : resizable ? points : []) {
    if (!point) continue;
    pen.moveTo(point[0] + radiusPx, point[1]);
    pen.arc(...point, radiusPx, 0, 2 * Math.PI);
  }
  strokeWithHalo(pen, 2);
}

function resized(region: Region, corner: number, eastwardDeg: number, latDeg: number): Region {
  const { westDeg, southDeg, eastDeg, northDeg } = region;
  return {
    ...region,
    ...(corner === 1 || corner === 2
      ? { eastDeg: clamp(eastDeg + eastwardDeg, westDeg + SMALLEST_DEG, westDeg + 360) }
      : { westDeg: clamp(westDeg + eastwardDeg, eastDeg - 360, eastDeg - SMALLEST_DEG) }),
    ...(corner < 2
      ? { southDeg: Math.min(latDeg, northDeg - SMALLEST_DEG) }
      : { northDeg: Math.max(latDeg, southDeg + SMALLEST_DEG) }),
  };
}

function shifted({ westDeg, southDeg, eastDeg, northDeg }: Region, eastwardDeg: number, wantedDeg: number): Region {
  const northwardDeg = clamp(wantedDeg, -90 - southDeg, 90 - northDeg);
  return {
    westDeg: westDeg + eastwardDeg,
    southDeg: southDeg + northwardDeg,
    eastDeg: eastDeg + eastwardDeg,
    northDeg: northDeg + northwardDeg,
  };
}

export function centredOn(region: Region, [lonDeg, latDeg]: LonLat): Region {
  const middle = middleOf(region);
  return shifted(region, wrapLongitude(lonDeg - middle[0]), latDeg - middle[1]);
}

function grabFrame(frame: Frame, lens: Lens, point: ScreenPoint): Drag | undefined {
  const { region } = frame;
  const held = lens.toPlace(point);
  if (!held) return undefined;
  const gapsPx = cornersOf(region).map((corner) => gapPx(lens.toScreen(corner), point));
  const middlePx = gapPx(lens.toScreen(middleOf(region)), point);
  const corner = frame.resizable ? gapsPx.findIndex((px) => px < Math.min(GRIP_PX, middlePx)) : -1;
  const isInside =
    wrap(held[0] - region.westDeg, 360) < region.eastDeg - region.westDeg &&
    held[1] > region.southDeg &&
    held[1] < region.northDeg;
  if (corner < 0 && !isInside && middlePx > GRIP_PX) return undefined;
  const move = (to: ScreenPoint, now: Lens): void => {
    const place = now.toPlace(to);
    if (!place) return;
    const eastwardDeg = wrapLongitude(place[0] - held[0]);
    frame.moved(
      corner < 0 ? shifted(region, eastwardDeg, place[1] - held[1]) : resized(region, corner, eastwardDeg, place[1]),
    );
  };
  return { move };
}

export function frameTool(frame: Frame): Tool {
  return { grab: (point, lens) => grabFrame(frame, lens, point), draw: (pen, lens) => drawFrame(pen, lens, frame) };
}

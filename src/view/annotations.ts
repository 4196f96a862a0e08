// Text and arrows, drawn flat over the planet.
import { clamp } from '../core/math.ts';
import { add, length, type LonLat, normalize, toLonLat, wrapLongitude } from '../core/vector.ts';
import { type Plate, velocityMmYr } from '../sim/tectonics/motion.ts';
import { formatDegrees } from './degrees.ts';
import type { Lens, ScreenPoint } from './lens.ts';

const HALO = 'rgb(8 12 22 / 70%)';
const LEAST_LABEL_GAP_PX = 46;
const ARROW_PX_PER_MM_YR = 0.5;

export function drawLabel(pen: CanvasRenderingContext2D, text: string, [x, y]: ScreenPoint): void {
  Object.assign(pen, {
    font: '11px system-ui, sans-serif',
    fillStyle: '#fff',
    strokeStyle: HALO,
    lineWidth: 3,
    lineJoin: 'round',
  });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** Labels the parallels along one meridian and the meridians along one parallel, both near the view's centre. */
export function drawGridLabels(pen: CanvasRenderingContext2D, lens: Lens, gridDeg: number): void {
  const snap = (degrees: number): number => gridDeg * Math.round(degrees / gridDeg);
  const [centreLon, centreLat] = [snap(lens.pose.lonDeg), clamp(snap(lens.pose.latDeg), gridDeg - 90, 90 - gridDeg)];
  const taken: ScreenPoint[] = [];
  const label = (place: LonLat, text: string, [right, down]: ScreenPoint): void => {
    const point = lens.toScreen(place);
    if (!point || taken.some(([x, y]) => Math.hypot(x - point[0], y - point[1]) < LEAST_LABEL_GAP_PX)) return;
    taken.push(point);
    drawLabel(pen, text, [point[0] + right, point[1] + down]);
  };
  const offsetsDeg = Array.from({ length: 360 / gridDeg }, (_, i) => gridDeg * Math.ceil(i / 2) * (i % 2 ? -1 : 1));
  for (const latDeg of offsetsDeg.map((offset) => centreLat + offset)) {
    if (Math.abs(latDeg) < 90) label([centreLon, latDeg], formatDegrees(latDeg, 'NS'), [4, -4]);
  }
  taken.length = 0;
  for (const lonDeg of offsetsDeg.map((offset) => wrapLongitude(centreLon + offset)))
    label(
      [lonDeg, lens.sheet?.follows === 'neither' && lens.pose.zoom < 2 ? centreLat / 5 : centreLat],
      formatDegrees(lonDeg, 'EW'),
      [4, 13],
    );
}

/** An arrow at the middle of each plate, as long as the plate is fast. */
export function drawMotionArrows(pen: CanvasRenderingContext2D, lens: Lens, plates: readonly Plate[]): void {
  const enlarge = Math.min(1.6, Math.sqrt(0.16 / lens.degreesPerPixel));
  pen.beginPath();
  for (const plate of plates) {
    const velocity = velocityMmYr(plate, plate.centre);
    const [from, ahead] = [plate.centre, normalize(add(plate.centre, velocity, 1e-6))].map((point) =>
      lens.toScreen(toLonLat(point)),
    );
    if (!from || !ahead) continue;
    traceArrow(pen, from, ahead, enlarge * (5 + ARROW_PX_PER_MM_YR * length(velocity)), 6 * enlarge);
  }
  strokeWithHalo(pen, 1.6);
}

/** Adds an arrow to the pen's path, centred on `middle` and pointing at `ahead`. */
export function traceArrow(
  pen: CanvasRenderingContext2D,
  middle: ScreenPoint,
  ahead: ScreenPoint,
  lengthPx: number,
  headPx: number,
): void {
  const angle = Math.atan2(ahead[1] - middle[1], ahead[0] - middle[0]);
  const step = ([x, y]: ScreenPoint, turn: number, px: number): ScreenPoint => [
    x + px * Math.cos(angle + turn),
    y + px * Math.sin(angle + turn),
  ];
  const tip = step(middle, 0, lengthPx / 2);
  for (const end of [step(middle, 0, -lengthPx / 2), step(tip, 2.6, headPx), step(tip, -2.6, headPx)]) {
    pen.moveTo(...tip);
    pen.lineTo(...end);
  }
}

export function strokeWithHalo(pen: CanvasRenderingContext2D, widthPx: number): void {
  Object.assign(pen, { lineCap: 'round', strokeStyle: HALO, lineWidth: 2.2 * widthPx }).stroke();
  Object.assign(pen, { strokeStyle: '#fff', lineWidth: widthPx }).stroke();
}

export function drawPin(pen: CanvasRenderingContext2D, lens: Lens, place: LonLat): void {
  const point = lens.toScreen(place);
  if (!point) return;
  pen.beginPath();
  pen.arc(...point, 6, 0, 2 * Math.PI);
  strokeWithHalo(pen, 2);
}

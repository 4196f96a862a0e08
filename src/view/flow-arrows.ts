// Arrows for wind or current, on a lattice that is fixed to the planet and as dense as the zoom allows.
import { RADIANS_PER_DEGREE } from '../core/math.ts';
import { type LonLat, wrapLongitude } from '../core/vector.ts';
import { COLUMNS, type Flow } from '../sim/climate/grid.ts';
import { readMap } from '../sim/heightmap/resample.ts';
import { strokeWithHalo, traceArrow } from './annotations.ts';
import type { Lens } from './lens.ts';

export interface FlowField extends Flow {
  /** The speed of a long arrow, in m/s. */
  brisk: number;
}

const GAP_PX = 28;
const LONGEST_PX = 21;
const SLOWEST = 0.08;

function lattice({ degreesPerPixel, pose, size, sheet }: Lens): LonLat[] {
  const stepDeg = 90 / 2 ** (Math.round(2 * Math.log2(90 / (GAP_PX * degreesPerPixel))) / 2);
  const reachDeg = (1.2 + pose.tiltDeg / 50) * degreesPerPixel * Math.max(size.width, size.height);
  const places: LonLat[] = [];
  for (
    let row = Math.floor(Math.max(-90, pose.latDeg - reachDeg) / stepDeg);
    row * stepDeg < pose.latDeg + reachDeg;
    row++
  ) {
    const latDeg = (row + 0.5) * stepDeg;
    if (Math.abs(latDeg) > 86) continue;
    const ring =
      sheet?.follows === 'longitude'
        ? sheet.project(pose.lonDeg + 1, latDeg)[0] / RADIANS_PER_DEGREE
        : Math.cos(latDeg * RADIANS_PER_DEGREE);
    const columns = Math.round((360 * ring) / stepDeg);
    const inReach =
      Math.abs(pose.latDeg) + reachDeg > 90 ? columns : Math.min(columns, Math.ceil((3 * reachDeg) / stepDeg));
    const first = Math.round((pose.lonDeg / 360) * columns - inReach / 2);
    for (let column = first; column < first + inReach; column++)
      places.push([wrapLongitude((360 * (column + row / 2 - Math.floor(row / 2))) / columns), latDeg]);
  }
  return places;
}

export function drawFlowArrows(pen: CanvasRenderingContext2D, lens: Lens, { east, north, brisk }: FlowField): void {
  const { width, height } = lens.size;
  pen.beginPath();
  for (const [lonDeg, latDeg] of lattice(lens)) {
    const from = lens.toScreen([lonDeg, latDeg]);
    if (!from || from[0] < 0 || from[0] > width || from[1] < 0 || from[1] > height) continue;
    const [u, v] = [east, north].map((part) => readMap(part, COLUMNS, lonDeg / 360 + 0.5, 0.5 - latDeg / 180));
    const speed = Math.hypot(u, v);
    const stepDeg = 1e-3 / speed;
    const ahead =
      speed > SLOWEST * brisk &&
      lens.toScreen([lonDeg + (u * stepDeg) / Math.cos(latDeg * RADIANS_PER_DEGREE), latDeg + v * stepDeg]);
    if (!ahead) continue;
    // Toward the globe's edge the ground is foreshortened, and arrows shrink with it.
    const foreshortening = Math.min(
      1,
      (Math.hypot(ahead[0] - from[0], ahead[1] - from[1]) * lens.degreesPerPixel) / 1e-3,
    );
    const lengthPx = LONGEST_PX * foreshortening * Math.min(1, Math.sqrt(speed / brisk));
    traceArrow(pen, from, ahead, lengthPx, 0.28 * lengthPx);
  }
  strokeWithHalo(pen, 1);
}

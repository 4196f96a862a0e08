// A brush on the planet: its ring, and the trail that stays until the planet shows the stroke.
import { range } from '../core/arrays.ts';
import {
  add,
  arcKm,
  eastAndNorth,
  fromLonLat,
  type LonLat,
  normalize,
  scale,
  toLonLat,
  travel,
} from '../core/vector.ts';
import { strokeWithHalo } from './annotations.ts';
import type { Lens } from './lens.ts';
import type { Tool } from './tool.ts';

export interface Brush {
  /** 0 acts on one place. */
  radiusKm: number;
  cssColour: string;
  /** Only the two ends count. */
  isStraight?: boolean;
  done(places: LonLat[]): void;
}

interface Trail extends Brush {
  places: LonLat[];
  isDone: boolean;
}

const RING_POINTS = 36;
/** Places are kept this many radii apart. */
const STEP = 0.4;

let trails: Trail[] = [];

/** Hundredths of a degree are enough for a stroke, and keep codes and files short. */
export const rounded = ([lonDeg, latDeg]: LonLat): LonLat => [
  Math.round(100 * lonDeg) / 100 + 0,
  Math.round(100 * latDeg) / 100 + 0,
];

export function wipeTrails(): void {
  trails = trails.filter(({ isDone }) => !isDone);
}

function traceRing(pen: CanvasRenderingContext2D, lens: Lens, place: LonLat, radiusKm: number): void {
  const centre = fromLonLat(place);
  const [east, north] = eastAndNorth(centre);
  const points = range(RING_POINTS).flatMap((step) => {
    const angle = (2 * Math.PI * step) / RING_POINTS;
    const point = lens.toScreen(
      toLonLat(travel(centre, add(scale(east, Math.cos(angle)), north, Math.sin(angle)), radiusKm)),
    );
    return point ? [point] : [];
  });
  // A world map's edge may cut it.
  const middle = lens.toScreen(place);
  const reachPx = (180 / lens.degreesPerPixel) * (lens.sheet ? 1 : Infinity);
  const near = points.filter(([x]) => !middle || Math.abs(x - middle[0]) < reachPx);
  near.forEach((point, i) => (i === 0 ? pen.moveTo(...point) : pen.lineTo(...point)));
  pen.closePath();
}

function drawTrail(pen: CanvasRenderingContext2D, lens: Lens, { places, radiusKm, cssColour }: Trail): void {
  pen.beginPath();
  for (const [i, place] of places.entries()) {
    const [from, to] = [place, places[Math.max(0, i - 1)]].map(fromLonLat);
    const steps = Math.min(60, Math.ceil(arcKm(from, to) / (STEP * radiusKm)) || 1);
    for (const step of range(steps))
      traceRing(pen, lens, toLonLat(normalize(add(scale(from, steps - step), to, step))), radiusKm);
  }
  Object.assign(pen, { fillStyle: cssColour, globalAlpha: 0.7 }).fill();
  pen.globalAlpha = 1;
}

export function brushTool(brush: Brush): Tool {
  const { radiusKm, isStraight } = brush;
  return {
    isGreedy: true,
    grab(point, lens) {
      const start = lens.toPlace(point);
      if (!start) return undefined;
      const trail = { ...brush, places: [start], isDone: false };
      const { places } = trail;
      trails.push(trail);
      return {
        move(to, now) {
          const place = now.toPlace(to);
          if (!place || radiusKm === 0) return;
          // The last place follows the pointer until it is a step from the one before.
          const isShort =
            places.length > 1 &&
            arcKm(fromLonLat(places[places.length - 2]), fromLonLat(places[places.length - 1])) < STEP * radiusKm;
          places[isStraight ? 1 : places.length - Number(isShort)] = place;
        },
        end() {
          trail.isDone = true;
          brush.done(places);
        },
        cancel: () => (trails = trails.filter((other) => other !== trail)),
      };
    },
    draw(pen, lens, pointer) {
      for (const trail of trails) if (trail.radiusKm > 0) drawTrail(pen, lens, trail);
      const place = pointer && radiusKm > 0 && lens.toPlace(pointer);
      if (!place) return;
      pen.beginPath();
      traceRing(pen, lens, place, radiusKm);
      strokeWithHalo(pen, 1.2);
    },
  };
}

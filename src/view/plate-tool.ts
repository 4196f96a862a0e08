// Each plate's motion as an arrow whose tip can be dragged, and what the borders of redirected plates will do.
import {
  arcKm,
  fromLonLat,
  length,
  normalize,
  scale,
  tangentAt,
  toLonLat,
  travel,
  type Vector,
  vectorAt,
} from '../core/vector.ts';
import { FASTEST_MM_YR } from '../sim/edits/edit.ts';
import { borderMotion, type Plate, velocityMmYr } from '../sim/tectonics/motion.ts';
import type { PlateBorders } from '../worker/painter.ts';
import { strokeWithHalo, traceArrow } from './annotations.ts';
import { isTouch } from './device.ts';
import { gapPx, type Lens, type ScreenPoint } from './lens.ts';
import type { Tool } from './tool.ts';

export const BORDER_COLOURS = { convergent: '#ff5a3c', divergent: '#45c6ff', transform: '#ffe04f' };

export interface PlateHandles {
  plates: readonly Plate[];
  redirected: readonly number[];
  borders?: PlateBorders;
  redirect(plate: number, velocityMmYr: Vector): void;
}

const kmPerMmYr = ({ pixelKm }: Lens): number => Math.min(26, 0.9 * pixelKm);
const GRIP_PX = isTouch ? 22 : 11;
const LEAST_DRAG_PX = 8;

function endsOf(plate: Plate, lens: Lens): [ScreenPoint, ScreenPoint] | undefined {
  const velocity = velocityMmYr(plate, plate.centre);
  const tip = travel(plate.centre, normalize(velocity), kmPerMmYr(lens) * length(velocity));
  const [from, to] = [plate.centre, tip].map((point) => lens.toScreen(toLonLat(point)));
  return from && to && !isCut(lens, from, to) ? [from, to] : undefined;
}

/** Whether a world map's edge lies between two points that are close on the ground. */
function isCut(lens: Lens, from: ScreenPoint, to: ScreenPoint): boolean {
  return lens.sheet !== undefined && Math.abs(from[0] - to[0]) * lens.degreesPerPixel > 90;
}

function drawBorders(
  pen: CanvasRenderingContext2D,
  lens: Lens,
  handles: PlateHandles,
  { xyz, leftward, next, left, right }: PlateBorders,
): void {
  const { plates, redirected } = handles;
  const paths = { convergent: new Path2D(), divergent: new Path2D(), transform: new Path2D() };
  const isShown = plates.map((_, plate) => redirected.includes(plate));
  for (let node = 0; node < next.length; node++) {
    if (!isShown[left[node]] && !isShown[right[node]]) continue;
    const [from, to] = [node, next[node]].map((end) => lens.toScreen(toLonLat(vectorAt(xyz, end))));
    if (!from || !to || isCut(lens, from, to)) continue;
    const { kind } = borderMotion(
      plates[left[node]],
      plates[right[node]],
      vectorAt(xyz, node),
      vectorAt(leftward, node),
    );
    const path = paths[kind];
    path.moveTo(...from);
    path.lineTo(...to);
  }
  for (const [kind, path] of Object.entries(paths))
    Object.assign(pen, {
      lineCap: 'round',
      lineWidth: 4,
      strokeStyle: BORDER_COLOURS[kind as keyof typeof paths],
    }).stroke(path);
}

export function plateTool(handles: PlateHandles): Tool {
  return {
    grab(point, lens) {
      const gapsPx = handles.plates.map((plate) => gapPx(point, endsOf(plate, lens)?.[1]));
      const plate = gapsPx.indexOf(Math.min(...gapsPx));
      if (!(gapsPx[plate] < GRIP_PX)) return undefined;
      const { centre } = handles.plates[plate];
      let hasMoved = false;
      // It has no `end`, so a tap on an arrow still marks its plate.
      return {
        move(to, now) {
          const place = now.toPlace(to);
          hasMoved ||= gapPx(point, to) > LEAST_DRAG_PX || now !== lens;
          if (!place || !hasMoved) return;
          const tip = fromLonLat(place);
          handles.redirect(
            plate,
            scale(tangentAt(centre, tip), Math.min(FASTEST_MM_YR, arcKm(centre, tip) / kmPerMmYr(now))),
          );
        },
      };
    },
    draw(pen, lens) {
      if (handles.borders) drawBorders(pen, lens, handles, handles.borders);
      pen.beginPath();
      for (const plate of handles.plates) {
        const [from, to] = endsOf(plate, lens) ?? [];
        if (!from || !to) continue;
        traceArrow(pen, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], to, gapPx(from, to), 7);
        pen.moveTo(from[0] + 1.5, from[1]);
        pen.arc(...from, 1.5, 0, 2 * Math.PI);
      }
      strokeWithHalo(pen, 2);
    },
  };
}

// Mouse, touch and keys, turned into moves of the camera.
import type { ScreenPoint } from './lens.ts';
import type { Navigation } from './navigation.ts';
import type { Drag } from './tool.ts';

const WHEEL_PIXELS_PER_DOUBLING = 380;
const PIXELS_PER_WHEEL_LINE = 30;
const TAP_SLOP_PX = 8;
/** A finger that rested this long before lifting leaves the planet still. */
const REST_MS = 70;
const KEY_MOVES: Partial<Record<string, ScreenPoint>> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
};
const KEY_ZOOMS: Partial<Record<string, number>> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 };

export interface GestureListener {
  moved(): void;
  /** Where the mouse hovers; nothing once it leaves or drags. */
  pointed(point: ScreenPoint | undefined): void;
  /** `marks` is whether Ctrl or Cmd was held. */
  clicked(point: ScreenPoint, marks: boolean): void;
  /** May take a press from the camera. */
  grabbed(point: ScreenPoint): Drag | undefined;
  /** Whether the left button is a tool's, so that the right one must turn the planet. */
  hasTool(): boolean;
}

function listenToPointers(element: HTMLElement, navigation: Navigation, listener: GestureListener): void {
  const pressed = new Map<number, ScreenPoint>();
  let last = { velocity: [0, 0] as ScreenPoint, timeMs: 0 };
  let travelledPx = 0;
  let orbiting = false;
  let carry: Drag | undefined;

  element.addEventListener('contextmenu', (event) => event.preventDefault());

  element.addEventListener('pointerdown', (event) => {
    orbiting = (event.button === 2 && !listener.hasTool()) || event.shiftKey;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, [event.offsetX, event.offsetY]);
    if (pressed.size === 1) travelledPx = 0;
    carry?.cancel?.();
    carry =
      pressed.size === 1 && event.button === 0 && !orbiting && !event.ctrlKey && !event.metaKey
        ? listener.grabbed([event.offsetX, event.offsetY])
        : undefined;
    last = { velocity: [0, 0], timeMs: event.timeStamp };
    navigation.coast([0, 0]);
    listener.moved();
  });
  element.addEventListener('pointermove', ({ pointerId, offsetX: x, offsetY: y, timeStamp }) => {
    const before = pressed.get(pointerId);
    if (!before) return listener.pointed([x, y]);
    pressed.set(pointerId, [x, y]);
    const [right, down] = [(x - before[0]) / pressed.size, (y - before[1]) / pressed.size];
    // Once the view is tilted, two fingers swing it as the right button does.
    const swings = orbiting || (pressed.size > 1 && navigation.lens.pose.tiltDeg > 0 && !navigation.lens.sheet);
    if (carry) carry.move([x, y], navigation.lens);
    else if (swings) navigation.orbit([right, down]);
    else navigation.drag([right, down]);
    travelledPx += Math.hypot(right, down);
    const other = [...pressed].find(([id]) => id !== pointerId)?.[1];
    if (other) {
      const spread = ([fromX, fromY]: ScreenPoint): number => Math.hypot(fromX - other[0], fromY - other[1]) + 1;
      navigation.zoomBy(spread([x, y]) / spread(before), [(x + other[0]) / 2, (y + other[1]) / 2]);
    }
    const ms = Math.max(16, timeStamp - last.timeMs);
    last = { velocity: other || swings || carry ? [0, 0] : [right / ms, down / ms], timeMs: timeStamp };
    if (travelledPx > TAP_SLOP_PX) listener.pointed(undefined);
    listener.moved();
  });
  element.addEventListener('pointerup', (event) => {
    if (!pressed.delete(event.pointerId) || pressed.size > 0) return;
    if (carry?.end) carry.end();
    else if (travelledPx <= TAP_SLOP_PX && event.button === 0)
      listener.clicked([event.offsetX, event.offsetY], event.ctrlKey || event.metaKey);
    else if (event.timeStamp - last.timeMs < REST_MS) navigation.coast(last.velocity);
    carry = undefined;
    listener.moved();
  });
  element.addEventListener('pointercancel', (event) => {
    pressed.delete(event.pointerId);
    carry?.cancel?.();
    carry = undefined;
  });
  element.addEventListener('pointerleave', (event) => {
    if (event.pointerType === 'mouse') listener.pointed(undefined);
  });
}

export function listenToGestures(element: HTMLElement, navigation: Navigation, listener: GestureListener): void {
  listenToPointers(element, navigation, listener);
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    // A pinch on a trackpad comes as small wheel steps with Ctrl held.
    navigation.zoomBy(2 ** ((-pixels * (event.ctrlKey ? 5 : 1)) / WHEEL_PIXELS_PER_DOUBLING), [
      event.offsetX,
      event.offsetY,
    ]);
    listener.moved();
  };
  element.addEventListener('wheel', onWheel, { passive: false });
  listenToKeys(element, navigation, listener);
}

/**
 * Enter is a press in the middle of the view. A tool holds it until the next Enter, while the arrows move the planet.
 */
function listenToKeys(element: HTMLElement, navigation: Navigation, listener: GestureListener): void {
  const middle = (): ScreenPoint => [element.clientWidth / 2, element.clientHeight / 2];
  let carry: Drag | undefined;
  const letGo = (): void => {
    carry?.cancel?.();
    carry = undefined;
    listener.moved();
  };
  const press = (marks: boolean): void => {
    const held = carry;
    held?.end?.();
    carry = held ? undefined : listener.grabbed(middle());
    if (!held && !carry) listener.clicked(middle(), marks);
    listener.moved();
  };
  element.addEventListener('blur', letGo);
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') letGo();
    if (event.key === 'Enter' && !event.repeat) press(event.ctrlKey || event.metaKey);
    const [move, zoom] = [KEY_MOVES[event.key], KEY_ZOOMS[event.key]];
    if ((!move && !zoom) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (move && event.shiftKey) navigation.orbit([-move[0] / 2, -move[1] / 2]);
    else if (move) navigation.drag(move);
    if (zoom) navigation.zoomBy(zoom, middle());
    carry?.move(middle(), navigation.lens);
    listener.moved();
  });
}

import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

const LEAST_DRAG_PX = 12;

/** The top of the bottom sheet. A tap or a drag opens and closes it, and the sheet follows the finger meanwhile. */
export function SheetHandle({ open }: { open: Signal<boolean> }): JSX.Element {
  const drag = useRef<{ y: number; heightPx: number; risePx: number } | undefined>(undefined);
  const sheetOf = (event: Event): HTMLElement => (event.currentTarget as HTMLElement).parentElement as HTMLElement;
  const isDragged = (): boolean => Math.abs(drag.current?.risePx ?? 0) > LEAST_DRAG_PX;
  const end = (event: PointerEvent): void => {
    sheetOf(event).style.height = '';
    if (drag.current) open.value = isDragged() ? drag.current.risePx > 0 : !open.value;
    drag.current = undefined;
  };
  return (
    <button
      type="button"
      class="handle"
      aria-label={open.value ? 'Close the sheet' : 'Open the sheet'}
      aria-expanded={open.value}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { y: event.clientY, heightPx: sheetOf(event).offsetHeight, risePx: 0 };
      }}
      onPointerMove={(event) => {
        if (!drag.current) return;
        drag.current.risePx = drag.current.y - event.clientY;
        if (!isDragged()) return;
        if (drag.current.risePx > 0) open.value = true;
        sheetOf(event).style.height = `${Math.max(120, drag.current.heightPx + drag.current.risePx)}px`;
      }}
      onPointerUp={end}
      onPointerCancel={end}
      // A key gives a click with no press.
      onClick={(event) => event.detail === 0 && (open.value = !open.value)}
    />
  );
}

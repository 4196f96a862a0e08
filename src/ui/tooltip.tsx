// Browsers show a title only under a mouse. This shows it for a long press and for keyboard focus too.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const HOLD_MS = 450;

const tip = signal<{ text: string; x: number; y: number } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;
let isHeld = false;

function showSoon(target: EventTarget | null, byFinger: boolean): void {
  const element = target instanceof Element ? target.closest('[title]') : null;
  if (!element) return;
  timer = setTimeout(() => {
    const { x, y, width, bottom } = element.getBoundingClientRect();
    // With no room above, it goes below.
    tip.value = { text: element.getAttribute('title') ?? '', x: x + width / 2, y: y < 70 ? bottom + 60 : y };
    isHeld = byFinger;
  }, HOLD_MS);
}

function hide(): void {
  clearTimeout(timer);
  tip.value = undefined;
}

for (const type of ['pointerdown', 'pointercancel', 'keydown', 'focusout']) addEventListener(type, hide, true);
addEventListener('pointerdown', (event) => {
  isHeld = false;
  if (event.pointerType === 'touch') showSoon(event.target, true);
});
addEventListener('pointerup', () => clearTimeout(timer));
addEventListener(
  'focusin',
  ({ target }) => (target as Element).matches('button:focus-visible') && showSoon(target, false),
);
// Asking what a button does is not pressing it.
for (const type of ['click', 'contextmenu'])
  addEventListener(
    type,
    (event) => {
      if (!isHeld || !tip.value) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );

export function Tooltip(): JSX.Element | undefined {
  const shown = tip.value;
  return (
    shown && (
      <div class="pill tooltip" aria-hidden="true" style={{ '--x': `${shown.x}px`, '--y': `${shown.y}px` }}>
        {shown.text}
      </div>
    )
  );
}

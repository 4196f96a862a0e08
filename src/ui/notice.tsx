import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Restarted } from '../worker/workers.ts';
import { IconButton } from './icons.tsx';

const CONFIRMATION_MS = 2200;

const notice = signal<{ text: string; isProblem: boolean; stays?: boolean } | undefined>(undefined);

export function dismissNotice(): void {
  notice.value = undefined;
}

/** It stays until it is dismissed or another planet is asked for. */
export function warn(text: string): void {
  notice.value = { text, isProblem: true, stays: true };
}

/** Says why something failed: in the error's own words if it is the user's to mend, or else in `otherwise`. */
export function warnOf(error: unknown, otherwise: string): void {
  // The restart has a notice of its own.
  if (error instanceof Restarted) return;
  warn(error instanceof Error && error.name === 'InputError' ? `${error.message}.` : otherwise);
}

/** It stays until it is dismissed, like a warning. */
export function inform(text: string): void {
  notice.value = { text, isProblem: false, stays: true };
}

export function confirm(text: string): void {
  const shown = (notice.value = { text, isProblem: false });
  setTimeout(() => notice.value === shown && dismissNotice(), CONFIRMATION_MS);
}

/** Work that is under way. `done` runs from 0 to 1. */
export function ProgressPill(props: { label: string; name: string; done: number; onCancel(): void }): JSX.Element {
  return (
    <div class="pill progress">
      <span>{props.label}</span>
      <progress value={props.done} aria-label={props.name} />
      <button type="button" onClick={props.onCancel}>
        Cancel
      </button>
    </div>
  );
}

export function Notice(): JSX.Element {
  const shown = notice.value;
  return (
    <div role="alert">
      {shown && (
        <div class={shown.isProblem ? 'pill notice problem' : 'pill notice'}>
          <span>{shown.text}</span>
          {shown.stays && <IconButton icon="close" label="Dismiss" onClick={dismissNotice} />}
        </div>
      )}
    </div>
  );
}

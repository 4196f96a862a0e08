import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { IconButton } from './icons.tsx';

const CONFIRMATION_MS = 2200;

const notice = signal<{ text: string; isProblem: boolean } | undefined>(undefined);

export function dismissNotice(): void {
  notice.value = undefined;
}

/** It stays until it is dismissed or another planet is asked for. */
export function warn(text: string): void {
  notice.value = { text, isProblem: true };
}

export function confirm(text: string): void {
  const shown = (notice.value = { text, isProblem: false });
  setTimeout(() => notice.value === shown && dismissNotice(), CONFIRMATION_MS);
}

export function Notice(): JSX.Element {
  const shown = notice.value;
  return (
    <div role="alert">
      {shown && (
        <div class={shown.isProblem ? 'pill notice problem' : 'pill notice'}>
          <span>{shown.text}</span>
          {shown.isProblem && <IconButton icon="close" label="Dismiss" onClick={dismissNotice} />}
        </div>
      )}
    </div>
  );
}

// What the dialog's tabs share.
import { type ReadonlySignal, useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { InputError } from '../../core/input-error.ts';
import type { Thumbnail } from '../../export/previews.ts';
import type { Frame } from '../../view/frame.ts';
import { frame } from '../display.ts';
import { exporting } from '../file-bar.tsx';
import { Bitmap } from '../bitmap.tsx';

/** What `make` gives, or why the user's input cannot be used. */
export function attempt<T>(make: () => T): { value?: T; problem?: string } {
  try {
    return { value: make() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: `${error.message[0].toUpperCase()}${error.message.slice(1)}.` };
  }
}

/**
 * Asks one question at a time, and skips those overtaken.
 * `question` runs again when a signal that it reads changes.
 */
export function useAnswer<T>(question: () => (() => Promise<T>) | undefined): { answer?: T; isFresh: boolean } {
  const state = useSignal<{ answer?: T; isFresh: boolean }>({ isFresh: false });
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  useSignalEffect(() => {
    const ask = question();
    let isWanted = true;
    state.value = { answer: state.peek().answer, isFresh: false };
    queue.current = queue.current.then(async () => {
      const answer = isWanted && (await ask?.().catch(() => undefined));
      if (answer) state.value = { answer, isFresh: isWanted };
    });
    return () => (isWanted = false);
  });
  return state.value;
}

/** Draws a region on the planet for as long as the component is shown. */
export function useFrame(wanted: ReadonlySignal<Frame | undefined>): void {
  useSignalEffect(() => {
    frame.value = wanted.value;
    return () => (frame.value = undefined);
  });
}

export function Preview({
  picture,
  isFresh,
  children,
}: {
  picture?: Thumbnail;
  isFresh: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <figure class="export-preview" aria-label="Preview" aria-busy={!isFresh}>
      <Bitmap image={picture && new ImageData(picture.rgba, picture.width)} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}

/** The buttons stay in sight, under whatever keeps them from working. */
export function Actions({ problem, children }: { problem?: string; children: ComponentChildren }): JSX.Element {
  return (
    <footer>
      <p class="refusal" role="status">
        {problem}
      </p>
      <fieldset class="actions" disabled={Boolean(problem ?? exporting.value)}>
        {children}
      </fieldset>
    </footer>
  );
}

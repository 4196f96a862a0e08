import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { warn } from './notice.tsx';

/** A component whose code loads when it is first shown. */
export function lazy(load: () => Promise<FunctionComponent>): () => JSX.Element | undefined {
  const loaded = signal<FunctionComponent | undefined>(undefined);
  let isAsked = false;
  return () => {
    const Component = loaded.value;
    if (!isAsked)
      load().then(
        (component) => (loaded.value = component),
        () => warn('Orogen could not load a part of itself. Check the connection, and reload the page.'),
      );
    isAsked = true;
    return Component && <Component />;
  };
}

// Keeps the site for use offline, once the planet no longer needs the connection.
import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isImportPage, picture } from './display.ts';
import { IconButton } from './icons.tsx';

const nextRelease = signal<ServiceWorker | undefined>(undefined);

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  let hadRelease = Boolean(serviceWorker.controller);
  // The old release's files are gone once the new one has taken over, in this tab or another.
  serviceWorker.addEventListener('controllerchange', () => (hadRelease ? location.reload() : (hadRelease = true)));
  const registration = await serviceWorker.register('sw.js');
  const offer = (): unknown => (nextRelease.value = (serviceWorker.controller && registration.waiting) ?? undefined);
  const watch = (): unknown => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
}

export function keepForOffline(): void {
  let isAsked = false;
  effect(() => {
    if (isAsked || (!isImportPage && picture.value !== 'sharp')) return;
    isAsked = true;
    // Without it the site still works online.
    register().catch(() => undefined);
  });
}

export function UpdatePill(): JSX.Element | undefined {
  const next = nextRelease.value;
  return (
    next && (
      <div class="pill">
        <span role="status">A new version is ready.</span>
        <button type="button" onClick={() => next.postMessage('take over')}>
          Reload
        </button>
        <IconButton icon="close" label="Later" onClick={() => (nextRelease.value = undefined)} />
      </div>
    )
  );
}

// It takes the panel's place and is not modal, so that a region can be dragged on the planet beside it.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { exportDialog } from '../file-bar.tsx';
import { IconButton } from '../icons.tsx';
import { Tabs } from '../tabs.tsx';
import { LandscapeTab } from './landscape-tab.tsx';
import { followTheView, MapsTab } from './maps-tab.tsx';
import { GlobeTab, VectorsTab } from './shapes-tab.tsx';

const TABS = { Maps: MapsTab, Landscape: LandscapeTab, Vectors: VectorsTab, '3D globe': GlobeTab };
const OPTIONS = (Object.keys(TABS) as (keyof typeof TABS)[]).map((name) => [name, name] as const);
const tab = signal<keyof typeof TABS>('Maps');

function close(): void {
  exportDialog.value = undefined;
  requestAnimationFrame(() => document.querySelector<HTMLElement>('#export')?.focus());
}

export function ExportDialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    followTheView();
    dialog.current?.show();
    // A button that is disabled by an export drops the focus, so the key is heard everywhere.
    const onKey = (event: KeyboardEvent): unknown => event.key === 'Escape' && close();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const Tab = TABS[tab.value];
  return (
    <dialog ref={dialog} class="panel open export" aria-label="Export">
      <header>
        <h1>Export</h1>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      <Tabs label="What to export" options={OPTIONS} chosen={tab.value} onChoose={(name) => (tab.value = name)} />
      <Tab />
    </dialog>
  );
}

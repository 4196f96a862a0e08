import { computed } from '@preact/signals';
import { type JSX, render } from 'preact';
import { followAddress } from './address.ts';
import { cancel, planet, progress, underway } from './building.ts';
import { ClimateChart } from './climate-chart.tsx';
import { hasNames, isImportPage, isPanelHidden } from './display.ts';
import { PendingPill } from './editing/pending-pill.tsx';
import { Toolbar } from './toolbar.tsx';
import { printStyle } from './atlas/state.ts';
import { acceptDropsAndPastes, exportDialog, exporting } from './file-bar.tsx';
import { helpPage } from './help/state.ts';
import { HoverCard } from './hover.tsx';
import { IconButton } from './icons.tsx';
import { restoreImport } from './importing.ts';
import { lazy } from './lazy.tsx';
import { Legend } from './legend.tsx';
import { Notice, ProgressPill } from './notice.tsx';
import { keepForOffline, UpdatePill } from './offline.tsx';
import { Panel } from './panel.tsx';
import { listenToShortcuts } from './shortcuts.ts';
import { Tooltip } from './tooltip.tsx';
import { ProjectionTabs, ViewTabs } from './view-bar.tsx';
import { Viewport } from './viewport.tsx';

const PrintDialog = lazy(async () => (await import('./atlas/print-dialog.tsx')).PrintDialog);
const Names = lazy(async () => (await import('./atlas/gazetteer.tsx')).Names);
const HelpDialog = lazy(async () => (await import('./help/dialog.tsx')).HelpDialog);

const hasPlanet = computed(() => planet.value !== undefined);
/** For screen readers. Each stage's name would be too much. */
const announcement = computed(() =>
  progress.value
    ? 'Building the planet'
    : planet.value
      ? `The planet is ready: ${Math.round(100 * planet.value.summary.landFraction)}% land`
      : '',
);

function Messages(): JSX.Element {
  return (
    <div class="messages">
      <Notice />
      <PendingPill />
      <UpdatePill />
      {progress.value && <ProgressPill {...progress.value} name="Building the planet" onCancel={cancel} />}
      {exporting.value && <ProgressPill {...exporting.value} name="Exporting" />}
      <p class="unseen" role="status">
        {announcement}
      </p>
    </div>
  );
}

function App(): JSX.Element {
  const ExportDialog = exportDialog.value;
  return (
    <>
      <Panel />
      {ExportDialog && <ExportDialog />}
      <main class="stage">
        <Viewport />
        {isImportPage && !hasPlanet.value && !underway.value && <p class="hint">Your world will appear here.</p>}
        <HoverCard />
        <div class="top">
          <ViewTabs />
          <div class="segments helpers">
            <IconButton
              icon="sidebar"
              label={isPanelHidden.value ? 'Show the sidebar' : 'Hide the sidebar'}
              onClick={() => (isPanelHidden.value = !isPanelHidden.value)}
            />
            <IconButton icon="help" label="Help" onClick={() => (helpPage.value = 'tutorial')} />
          </div>
          {hasPlanet.value && !ExportDialog && <Toolbar />}
        </div>
        <ProjectionTabs />
        <Legend />
        <ClimateChart />
        <Messages />
      </main>
      {helpPage.value && <HelpDialog />}
      {printStyle.value && hasPlanet.value && <PrintDialog />}
      {hasNames.value && <Names />}
      <Tooltip />
    </>
  );
}

acceptDropsAndPastes();
listenToShortcuts();
keepForOffline();
if (isImportPage) void restoreImport();
else followAddress();
// A task of its own, so that the workers start first.
setTimeout(() => render(<App />, document.querySelector('#app') as HTMLElement));

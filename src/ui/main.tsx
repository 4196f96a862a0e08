import { type JSX, render } from 'preact';
import { followAddress } from './address.ts';
import { cancel, planet, progress, underway } from './building.ts';
import { ClimateChart } from './climate-chart.tsx';
import { isImportPage, source } from './display.ts';
import { acceptDropsAndPastes, exportDialog, exporting } from './file-bar.tsx';
import { HoverCard } from './hover.tsx';

import { restoreImport } from './importing.ts';
import { lazy } from './lazy.tsx';
import { Legend } from './legend.tsx';
import { Notice, ProgressPill } from './notice.tsx';
import { Panel } from './panel.tsx';
import { ProjectionTabs, ViewTabs } from './view-bar.tsx';
import { Viewport } from './viewport.tsx';

const PaintBar = lazy(async () => (await import('./painted/paint-bar.tsx')).PaintBar);

function App(): JSX.Element {
  const ExportDialog = exportDialog.value;
  return (
    <>
      <Panel />
      {ExportDialog && <ExportDialog />}
      <main class="stage">
        <Viewport />
        {isImportPage && !planet.value && !underway.value && <p class="hint">Your world will appear here.</p>}
        <HoverCard />
        <ViewTabs />
        <ProjectionTabs />
        <Legend />
        <ClimateChart />
        {source.value === 'painted' && !ExportDialog && <PaintBar />}
        <div class="messages">
          <Notice />
          {progress.value && <ProgressPill {...progress.value} name="Building the planet" onCancel={cancel} />}
          {exporting.value && <ProgressPill {...exporting.value} name="Exporting" />}
        </div>
      </main>
    </>
  );
}

acceptDropsAndPastes();
if (isImportPage) void restoreImport();
else followAddress();
render(<App />, document.body);

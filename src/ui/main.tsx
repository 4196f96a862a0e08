import { type JSX, render } from 'preact';
import { followAddress } from './address.ts';
import { cancel, planet, progress, underway } from './building.ts';
import { ClimateChart } from './climate-chart.tsx';
import { isImportPage } from './display.ts';
import { HoverCard } from './hover.tsx';
import { acceptDropsAndPastes } from './importing.ts';
import { Legend } from './legend.tsx';
import { Notice } from './notice.tsx';
import { Panel } from './panel.tsx';
import { ProjectionTabs, ViewTabs } from './view-bar.tsx';
import { Viewport } from './viewport.tsx';

function BuildProgress(): JSX.Element | undefined {
  return (
    underway.value && (
      <div class="pill progress">
        <span role="status">{progress.value.label}</span>
        <progress value={progress.value.done} aria-label="Building the planet" />
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      </div>
    )
  );
}

function App(): JSX.Element {
  return (
    <>
      <Panel />
      <main class="stage">
        <Viewport />
        {isImportPage && !planet.value && !underway.value && <p class="hint">Your world will appear here.</p>}
        <HoverCard />
        <ViewTabs />
        <ProjectionTabs />
        <Legend />
        <ClimateChart />
        <div class="messages">
          <Notice />
          <BuildProgress />
        </div>
      </main>
    </>
  );
}

if (isImportPage) acceptDropsAndPastes();
else followAddress();
render(<App />, document.body);

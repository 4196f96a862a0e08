import { type JSX, render } from 'preact';
import { followAddress } from './address.ts';
import { cancel, progress, underway } from './building.ts';
import { HoverCard } from './hover.tsx';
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
        <HoverCard />
        <ViewTabs />
        <ProjectionTabs />
        <Legend />
        <div class="messages">
          <Notice />
          <BuildProgress />
        </div>
      </main>
    </>
  );
}

followAddress();
render(<App />, document.body);

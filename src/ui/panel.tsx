import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { applyDraft, buildNewWorld, planet, waitingAction } from './building.ts';
import { CodeBox } from './code-box.tsx';
import { DisplayControls } from './display-controls.tsx';
import { isImportPage } from './display.ts';
import { exportDialog, FileBar } from './file-bar.tsx';
import { Icon } from './icons.tsx';
import { ImportButtons, ImportControls } from './import-controls.tsx';
import { isBuilt } from './importing.ts';
import { ParameterSliders } from './sliders.tsx';

function ApplyButton(): JSX.Element | undefined {
  const action = waitingAction.value;
  return (
    action && (
      <div class="apply">
        <button type="button" onClick={applyDraft}>
          {action.name}
        </button>
        <small>{action.effect}</small>
      </div>
    )
  );
}

function Facts(): JSX.Element | undefined {
  const summary = planet.value?.summary;
  return (
    summary && (
      <span class="facts" data-checksum={planet.value?.checksum}>
        {Math.round(100 * summary.landFraction)}% land · {summary.deepestM.toLocaleString('en')} to{' '}
        {summary.highestM.toLocaleString('en')} m
      </span>
    )
  );
}

/** A sidebar on a wide screen; on a phone, a sheet whose settings open on request. */
export function Panel(): JSX.Element {
  const open = useSignal(isImportPage);
  // A newly chosen picture needs its preview in sight; once it is building, the planet does.
  useSignalEffect(() => {
    if (isImportPage) open.value = !isBuilt.value;
  });
  return (
    <aside
      class={open.value ? 'panel open' : 'panel'}
      aria-label="Planet controls"
      hidden={Boolean(exportDialog.value)}
    >
      <header>
        <h1>
          <Icon name="peak" />
          Orogen
        </h1>
        <nav class="segments" aria-label="Pages">
          <a href="./" aria-current={isImportPage ? undefined : 'page'}>
            Generate
          </a>
          <a href="import.html" aria-current={isImportPage ? 'page' : undefined}>
            Import
          </a>
        </nav>
      </header>
      <div class="actions">
        {isImportPage ? (
          <ImportButtons />
        ) : (
          <button type="button" class="primary" onClick={buildNewWorld}>
            Build New World
          </button>
        )}
        <button
          type="button"
          class="sheet-toggle"
          aria-label="Settings"
          aria-expanded={open.value}
          onClick={() => (open.value = !open.value)}
        >
          <Icon name="sliders" />
          <span>Settings</span>
        </button>
      </div>
      {!isImportPage && <CodeBox />}
      <FileBar />
      <div class="settings">
        {isImportPage && <ImportControls />}
        <details open={!isImportPage}>
          <summary>
            Shape
            <Facts />
          </summary>
          <ParameterSliders group="shape" />
        </details>
        <details>
          <summary>Climate</summary>
          <ParameterSliders group="climate" />
        </details>
        <details>
          <summary>Fine tuning</summary>
          <ParameterSliders group="tuning" />
        </details>
        <details>
          <summary>Sculpting</summary>
          <ParameterSliders group="sculpting" />
        </details>
        <details open>
          <summary>Display</summary>
          <DisplayControls />
        </details>
      </div>
      <ApplyButton />
    </aside>
  );
}

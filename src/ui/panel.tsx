import { computed, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { Source } from '../world/recipe.ts';
import { buildNewWorld, draft, planet } from './building.ts';
import { CodeBox } from './code-box.tsx';
import { DisplayControls } from './display-controls.tsx';
import { isImportPage, isPanelHidden, source } from './display.ts';
import { exportDialog, FileBar, SettingsButtons } from './file-bar.tsx';
import { Icon } from './icons.tsx';
import { ImportButtons, ImportControls } from './import-controls.tsx';
import { chooseSource, importSource, isBuilt } from './importing.ts';
import { lazy } from './lazy.tsx';
import { SheetHandle } from './sheet-handle.tsx';
import { ParameterSliders } from './sliders.tsx';
import { Presets, RecentWorlds } from './starts.tsx';
import { applyDraft, editDraft, settleDraft, waitingAction } from './tuning.ts';

const PaintedButtons = lazy(async () => (await import('./painted/controls.tsx')).PaintedButtons);
const PaintedControls = lazy(async () => (await import('./painted/controls.tsx')).PaintedControls);

const ColourLayers = lazy(async () => (await import('./noise-lab.tsx')).ColourLayers);

const SOURCES: [Source, string][] = isImportPage
  ? [
      ['heightmap', 'Heightmap'],
      ['painted', 'Painted map'],
    ]
  : [
      ['plates', 'Plates'],
      ['noise', 'Noise lab'],
    ];

const chosenSource = computed(() => (isImportPage ? importSource.value : SOURCES[draft.value.generator][0]));

function SourceTabs(): JSX.Element {
  const choose = (index: number): void => {
    if (isImportPage) return void chooseSource(SOURCES[index][0]);
    editDraft('generator', index);
    settleDraft('generator');
  };
  return (
    <div class="segments sources" role="group" aria-label="Source">
      {SOURCES.map(([id, label], index) => (
        <button
          key={id}
          type="button"
          aria-label={`${label} source`}
          aria-pressed={chosenSource.value === id}
          onClick={() => choose(index)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function MainButtons(): JSX.Element {
  if (isImportPage) return importSource.value === 'painted' ? <PaintedButtons /> : <ImportButtons />;
  return (
    <button type="button" class="primary" onClick={buildNewWorld}>
      {chosenSource.value === 'noise' ? 'New Seed' : 'Build New World'}
    </button>
  );
}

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
      data-collapsed={isPanelHidden.value}
    >
      <SheetHandle open={open} />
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
      <SourceTabs />
      <div class="actions">
        <MainButtons />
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
        {isImportPage && (importSource.value === 'painted' ? <PaintedControls /> : <ImportControls />)}
        {source.value === 'plates' && <Presets />}
        {source.value === 'noise' && (
          <>
            <details open>
              <summary>Noise</summary>
              <ParameterSliders group="noise" />
            </details>
            <details open>
              <summary>Colour layers</summary>
              <ColourLayers />
            </details>
          </>
        )}
        <details open={source.value === 'plates'}>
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
        {source.value === 'plates' && (
          <details>
            <summary>Deep time</summary>
            <ParameterSliders group="age" />
          </details>
        )}
        <details>
          <summary>Live world</summary>
          <ParameterSliders group="live" />
        </details>
        <details>
          <summary>Fine tuning</summary>
          <ParameterSliders group="tuning" />
          <ParameterSliders group="turn" />
        </details>
        <details>
          <summary>Sculpting</summary>
          <ParameterSliders group="sculpting" />
        </details>
        <details>
          <summary>Advanced</summary>
          <ParameterSliders group="rates" />
          <SettingsButtons />
        </details>
        <details open>
          <summary>Display</summary>
          <DisplayControls />
        </details>
        {!isImportPage && <RecentWorlds />}
      </div>
      <ApplyButton />
    </aside>
  );
}

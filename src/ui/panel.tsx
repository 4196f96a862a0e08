import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { applyDraft, buildNewWorld, planet, waitingAction } from './building.ts';
import { CodeBox } from './code-box.tsx';
import { DisplayControls } from './display-controls.tsx';
import { Icon } from './icons.tsx';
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
      <p class="facts" data-checksum={summary.checksum}>
        {Math.round(100 * summary.landFraction)}% land · {summary.deepestM.toLocaleString('en')} to{' '}
        {summary.highestM.toLocaleString('en')} m
      </p>
    )
  );
}

/** A sidebar on a wide screen; on a phone, a sheet whose settings open on request. */
export function Panel(): JSX.Element {
  const open = useSignal(false);
  return (
    <aside class={open.value ? 'panel open' : 'panel'} aria-label="Planet controls">
      <header>
        <h1>
          <Icon name="peak" />
          Orogen
        </h1>
        <Facts />
      </header>
      <div class="actions">
        <button type="button" class="primary" onClick={buildNewWorld}>
          Build New World
        </button>
        <button
          type="button"
          class="sheet-toggle"
          aria-expanded={open.value}
          onClick={() => (open.value = !open.value)}
        >
          <Icon name="sliders" />
          Settings
        </button>
      </div>
      <CodeBox />
      <div class="settings">
        <details open>
          <summary>Shape</summary>
          <ParameterSliders group="shape" />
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

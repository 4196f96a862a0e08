// The tutorial, the keys and the news, in one modal dialog.
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTouch } from '../../view/device.ts';
import { Icon, IconButton, type IconName } from '../icons.tsx';
import { optionsOf } from '../menu.tsx';
import { SHORTCUTS } from '../shortcuts.ts';
import { Tabs } from '../tabs.tsx';
import { NEWS, RELEASE } from './release.ts';
import { type HelpPage, helpPage } from './state.ts';

const STEPS: [icon: IconName, title: string, ...sentences: string[]][] = [
  [
    'globe',
    'Build a world',
    'Build New World makes a planet from moving plates, and the presets give other kinds.',
    `Drag to turn it, and ${isTouch ? 'pinch' : 'scroll'} to zoom down to its valleys.`,
  ],
  [
    'sliders',
    'Tune it',
    `${isTouch ? 'Open Settings' : 'Use the sidebar'} to change its continents, erosion and climate.`,
    'It stays the same planet while you do.',
  ],
  [
    'pencil',
    'Reshape it by hand',
    'Press Edit to flip plates between land and sea, redirect them, brush the ground or draw a range.',
    ...(isTouch ? [] : ['Ctrl-click or Cmd-click marks a plate at any time.']),
    'Everything can be undone.',
  ],
  [
    'map',
    'Look closer',
    'The tabs show it from space and by climate, and Inspect has its winds, rivers and rock.',
    `${isTouch ? 'Tap' : 'Click'} a place to see its year and its life.`,
    'Atlas adds towns, roads, names that you can change, and maps to print.',
    'Drift moves the continents, and Live starts days and weather.',
  ],
  [
    'link',
    'Keep it and share it',
    'Share copies a link that rebuilds this planet, with your edits and names.',
    `Export${isTouch ? ', under Settings,' : ''} writes maps and game landscapes.`,
    'Import takes your own heightmap and can carve valleys in it, or lets you paint one.',
  ],
];

const PLANET_KEYS = [
  ['Arrows', 'Turn the planet; with Shift, tilt it'],
  ['+ -', 'Zoom'],
  ['Enter', 'Pick the middle, or start and end a stroke'],
];

const TITLES: Record<HelpPage, string> = { tutorial: 'Tutorial', shortcuts: 'Keys', news: "What's New" };

function Tutorial({ close }: { close(): void }): JSX.Element {
  const step = useSignal(0);
  const [icon, title, ...sentences] = STEPS[step.value];
  const isLast = step.value === STEPS.length - 1;
  return (
    <>
      <div class="step" aria-live="polite">
        <h2>
          <Icon name={icon} />
          {title}
        </h2>
        <p>{sentences.join(' ')}</p>
      </div>
      <footer class="actions">
        <small>
          {step.value + 1} of {STEPS.length}
        </small>
        <button type="button" onClick={() => (step.value > 0 ? step.value-- : close())}>
          {step.value > 0 ? 'Back' : 'Skip'}
        </button>
        <button type="button" class="primary" autofocus onClick={() => (isLast ? close() : step.value++)}>
          {isLast ? 'Get started' : 'Next'}
        </button>
      </footer>
    </>
  );
}

function Keys(): JSX.Element {
  const rows = [...SHORTCUTS.map(([keys, does]) => [keys.join(' '), does]), ...PLANET_KEYS];
  return (
    <dl class="keys">
      {rows.map(([keys, does]) => (
        <div key={does}>
          <dt>{keys}</dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HelpDialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class="modal"
      aria-label="Help"
      onClose={() => (helpPage.value = undefined)}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div>
        <header>
          <Tabs
            label="Topic"
            options={optionsOf(TITLES)}
            chosen={helpPage.value}
            onChoose={(page) => (helpPage.value = page)}
          />
          <IconButton icon="close" label="Close" onClick={close} />
        </header>
        {helpPage.value === 'tutorial' && <Tutorial close={close} />}
        {helpPage.value === 'shortcuts' && (
          <>
            <Keys />
            <small>The last three need the planet to have the focus. On a Mac, Ctrl is Cmd.</small>
          </>
        )}
        {helpPage.value === 'news' && (
          <div class="step">
            <h2>Orogen {RELEASE}</h2>
            <ul>
              {NEWS.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </dialog>
  );
}

import { signal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { drawPin } from '../../view/annotations.ts';
import { drawLights, drawVolcanoes } from '../../view/live-marks.ts';
import type { Tool } from '../../view/tool.ts';
import type { Settings } from '../../world/parameters.ts';
import { planet } from '../building.ts';
import { camera } from '../display.ts';
import { IconButton } from '../icons.tsx';
import { bound, Menu } from '../menu.tsx';
import { Tabs } from '../tabs.tsx';
import { useTool } from '../use-tool.ts';
import { download, fileStem } from '../worlds.ts';
import { describeTime, LivePanel } from './panels.tsx';
import {
  followedStorm,
  followNextStorm,
  frame,
  heldSun,
  hoursPerSecond,
  isRunning,
  openLive,
  panel,
  type PanelId,
  place,
  sites,
  tick,
} from './running.ts';

const PANELS: PanelId[] = ['Sky', 'Tides', 'Weather', 'Journal'];

function liveTool(): Tool | undefined {
  const [now, places, pin] = [frame.value, sites.value, panel.value && place.value];
  if (!now) return undefined;
  const sun = heldSun.value ?? now.sun;
  return {
    grab: () => undefined,
    pick(picked) {
      place.value = picked;
      if (!panel.value || panel.value === 'Journal') panel.value = 'Weather';
    },
    draw(pen, lens) {
      drawLights(pen, lens, places, now.people, sun);
      drawVolcanoes(pen, lens, now.volcanoes, sun);
      if (pin) drawPin(pen, lens, pin);
    },
  };
}

function stepBy(move: 'back' | 'forward'): void {
  isRunning.value = false;
  void tick(move);
}

function togglePanel(id: PanelId): void {
  place.value ??= camera.lens && [camera.lens.pose.lonDeg, camera.lens.pose.latDeg];
  panel.value = panel.value === id ? undefined : id;
}

async function saveScreenshot(): Promise<void> {
  if (planet.value && camera.snapshot) download(`${fileStem(planet.value.recipe)}-live.png`, await camera.snapshot());
}

const RATES = {
  '1 hour': () => 1,
  '6 hours': () => 6,
  '1 day': ({ dayLength }) => dayLength,
  '1 week': ({ dayLength }) => 7 * dayLength,
  '1 month': ({ yearLength }) => (24 * yearLength) / 12,
  '1 year': ({ yearLength }) => 24 * yearLength,
  '10 years': ({ yearLength }) => 10 * 24 * yearLength,
} satisfies Record<string, (settings: Settings) => number>;
/** Kept by name, since the hours in a day and a year may change. */
const rate = signal<keyof typeof RATES>('1 hour');

function Rate(): JSX.Element {
  useSignalEffect(() => {
    if (planet.value) hoursPerSecond.value = RATES[rate.value](planet.value.recipe.settings);
  });
  const names = Object.keys(RATES) as (keyof typeof RATES)[];
  return <Menu label="Rate" options={names.map((name) => [name, `${name}/s`])} {...bound(rate)} />;
}

export function LiveTools(): JSX.Element {
  useLayoutEffect(openLive, []);
  useTool(liveTool);
  const now = frame.value;
  if (!now)
    return (
      <p class="pill tip" role="status">
        Waking the world…
      </p>
    );
  return (
    <>
      <div class="segments player">
        <IconButton
          icon={isRunning.value ? 'pause' : 'play'}
          label={isRunning.value ? 'Pause' : 'Play'}
          onClick={() => (isRunning.value = !isRunning.value)}
        />
        <IconButton icon="back" label="Step back" disabled={!now.canGoBack} onClick={() => stepBy('back')} />
        <IconButton icon="forward" label="Step forward" onClick={() => stepBy('forward')} />
        <IconButton
          icon="storm"
          label="Follow the next storm"
          pressed={followedStorm.value !== undefined}
          onClick={followNextStorm}
        />
        <IconButton icon="camera" label="Screenshot" onClick={() => void saveScreenshot()} />
        <Rate />
      </div>
      <div class="almanac">
        {panel.value && <LivePanel id={panel.value} frame={now} />}
        <time class="pill">{describeTime(now.calendar, now.hours)}</time>
        <Tabs label="Reports" options={PANELS.map((id) => [id, id])} chosen={panel.value} onChoose={togglePanel} />
      </div>
    </>
  );
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FILM_VIEWS, type FilmView } from '../../maps/film-views.ts';
import { filmTool } from '../../view/film-tool.ts';
import { BorderKey } from '../editing/border-key.tsx';
import { IconButton } from '../icons.tsx';
import { bound, Menu } from '../menu.tsx';
import { useTool } from '../use-tool.ts';
import {
  frame,
  isPlaying,
  LAST_MYR,
  myrPerSecond,
  openProjector,
  reachedMyr,
  seek,
  togglePlay,
  view,
  wantedMyr,
} from './projector.ts';

const SPEEDS = [10, 30, 60, 120].map((speed) => [speed, `${speed} Myr/s`] as const);
const VIEWS = (Object.keys(FILM_VIEWS) as FilmView[]).map((id) => [id, FILM_VIEWS[id].label] as const);
const [STEP_MYR, SKIP_MYR] = [2, 100];
const hasBorders = signal(true);

function Scrubber(): JSX.Element {
  const age = Math.round(wantedMyr.value);
  const shown = Math.round(frame.value?.ageMyr ?? age);
  // The film takes a while to reach an age that it has not worked out yet.
  const onItsWay = age > reachedMyr.value + SKIP_MYR && shown < age ? `${shown.toLocaleString('en')} of ` : '';
  const reading = `${onItsWay}${age.toLocaleString('en')} million years`;
  const share = (myr: number): string => `${(100 * myr) / LAST_MYR}%`;
  return (
    <label class="slider small scrubber">
      <small>
        Age <b>{reading}</b>
      </small>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={reading}
        min={0}
        max={LAST_MYR}
        step={STEP_MYR}
        value={age}
        style={{ '--filled': share(age), '--ready': share(reachedMyr.value) }}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function TimeTools(): JSX.Element {
  useLayoutEffect(openProjector, []);
  useTool(() => (hasBorders.value && frame.value ? filmTool(frame.value) : undefined));
  const by = (myr: number) => (): void => seek(wantedMyr.value + myr);
  return (
    <>
      <div class="segments player">
        <IconButton
          icon={isPlaying.value ? 'pause' : 'play'}
          label={isPlaying.value ? 'Pause' : 'Play'}
          onClick={togglePlay}
        />
        <IconButton icon="back" label="Step back" onClick={by(-STEP_MYR)} />
        <IconButton icon="forward" label="Step forward" onClick={by(STEP_MYR)} />
        <IconButton icon="skip" label={`Skip ${SKIP_MYR} million years`} onClick={by(SKIP_MYR)} />
        <IconButton
          icon="plates"
          label="Borders, arrows and labels"
          pressed={hasBorders.value}
          onClick={() => (hasBorders.value = !hasBorders.value)}
        />
        <Menu label="Film view" options={VIEWS} {...bound(view)} />
        <Scrubber />
        <Menu label="Speed" options={SPEEDS} {...bound(myrPerSecond)} />
      </div>
      {hasBorders.value && (
        <div class="pill tip">
          <BorderKey />
        </div>
      )}
    </>
  );
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FILM_VIEWS, type FilmView } from '../../maps/film-views.ts';
import { filmTool } from '../../view/film-tool.ts';
import { BorderKey } from '../editing/border-key.tsx';
import { IconButton } from '../icons.tsx';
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

const SPEEDS = [10, 30, 60, 120];
const [STEP_MYR, SKIP_MYR] = [2, 100];
const hasBorders = signal(true);

function Scrubber(): JSX.Element {
  const age = Math.round(wantedMyr.value);
  const reading = `${age.toLocaleString('en')} million years`;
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
        <select
          aria-label="Film view"
          value={view.value}
          onChange={(event) => (view.value = event.currentTarget.value as FilmView)}
        >
          {Object.entries(FILM_VIEWS).map(([id, { label }]) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
        <Scrubber />
        <select
          aria-label="Speed"
          value={myrPerSecond.value}
          onChange={(event) => (myrPerSecond.value = Number(event.currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed} Myr/s
            </option>
          ))}
        </select>
      </div>
      {hasBorders.value && (
        <div class="pill tip">
          <BorderKey />
        </div>
      )}
    </>
  );
}

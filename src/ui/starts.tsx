// Places to start from: presets, and the worlds that were on screen lately.
import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { layerById } from '../maps/layers.ts';
import type { Planet } from '../worker/builds.ts';
import { PRESETS } from '../world/presets.ts';
import { makeRecipe, sourceOf } from '../world/recipe.ts';
import { openCode } from './address.ts';
import { build, draft, planet, workers } from './building.ts';
import { chosenLayer } from './display.ts';
import { warn } from './notice.tsx';
import { readStored, writeStored } from './stored.ts';

interface Recent {
  /** One entry stands for all the states of a planet, and holds the last. */
  id: string;
  code: string;
  picture: string;
  isEdited: boolean;
}

const MOST_RECENT = 12;
const THUMBNAIL_PX = 128;

function readRecent(): Recent[] {
  try {
    return (JSON.parse(readStored('recent') ?? '[]') as Recent[]).filter(({ code }) => typeof code === 'string');
  } catch {
    return [];
  }
}

const recent = signal(readRecent());

async function note({ recipe, keys, summary: { code } }: Planet): Promise<void> {
  if (!code || recent.peek()[0]?.code === code) return;
  const rgba = (await workers.painters[0].thumbnail(keys, THUMBNAIL_PX)) as Uint8ClampedArray<ArrayBuffer>;
  const canvas = Object.assign(document.createElement('canvas'), { width: THUMBNAIL_PX, height: THUMBNAIL_PX / 2 });
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(new ImageData(rgba, THUMBNAIL_PX), 0, 0);
  const isEdited = recipe.edits !== undefined;
  const entry = {
    id: [sourceOf(recipe), recipe.seed, isEdited].join(),
    code,
    picture: canvas.toDataURL('image/jpeg', 0.8),
    isEdited,
  };
  const list = [entry, ...readRecent().filter(({ id }) => id !== entry.id)];
  // Rolling new worlds pushes out those that cost no work first.
  if (list.length > MOST_RECENT)
    list.splice(
      list.findLastIndex((other, i) => i > MOST_RECENT / 4 && !other.isEdited),
      1,
    );
  recent.value = list;
  writeStored('recent', JSON.stringify(list));
}

effect(() => {
  if (planet.value?.checksum) void note(planet.value);
});

export function Presets(): JSX.Element {
  return (
    <div class="gallery presets" role="group" aria-label="Presets">
      {PRESETS.map(({ id, label, seed, settings }) => {
        const open = (): void => {
          if ('temperature' in settings) chosenLayer.value = layerById('satellite');
          build(makeRecipe(seed, { ...settings, detail: draft.value.detail }));
        };
        return (
          <button key={id} type="button" aria-label={label.replace('\u00AD', '')} onClick={open}>
            <img src={`presets/${id}.webp`} alt="" width={48} height={48} loading="lazy" />
            {label}
          </button>
        );
      })}
    </div>
  );
}

export function RecentWorlds(): JSX.Element {
  const open = (code: string): void => {
    const problem = openCode(code);
    if (problem) warn(problem);
  };
  return (
    <details>
      <summary>Recent worlds</summary>
      <div class="gallery recent">
        {recent.value.map(({ id, code, picture, isEdited }) => (
          <button key={id} type="button" onClick={() => open(code)}>
            <img src={picture} alt="" />
            {code.slice(0, 5)}
            {isEdited && ', edited'}
          </button>
        ))}
      </div>
    </details>
  );
}

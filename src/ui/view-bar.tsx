import type { JSX } from 'preact';
import { isOffered, layerById, LAYERS } from '../maps/layers.ts';
import { chosenLayer, isImportPage, projection } from './display.ts';
import { Icon } from './icons.tsx';

const OFFERED = LAYERS.filter((row) => isOffered(row, { imageId: isImportPage ? '' : undefined }));
const VIEWS = OFFERED.filter(({ group }) => group === 'Views');
const INSPECT_GROUPS = [...new Set(OFFERED.map(({ group }) => group))].filter((group) => group !== 'Views');
const PROJECTIONS = [
  ['globe', 'Globe'],
  ['map', 'Map'],
] as const;

function InspectMenu(): JSX.Element {
  const inspecting = !VIEWS.includes(chosenLayer.value);
  return (
    <select
      aria-label="Inspect"
      class={inspecting ? 'chosen' : ''}
      value={inspecting ? chosenLayer.value.id : ''}
      onChange={(event) => (chosenLayer.value = layerById(event.currentTarget.value))}
    >
      <option value="" hidden>
        Inspect
      </option>
      {INSPECT_GROUPS.map((group) => (
        <optgroup key={group} label={group}>
          {OFFERED.filter((row) => row.group === group).map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

export function ViewTabs(): JSX.Element {
  return (
    <div class="segments views" role="group" aria-label="View">
      {VIEWS.map((view) => (
        <button
          type="button"
          key={view.id}
          title={view.help}
          aria-label={view.label}
          aria-pressed={chosenLayer.value === view}
          onClick={() => (chosenLayer.value = view)}
        >
          {view.label.split(' ').map((word) => (
            <span key={word}>{word}</span>
          ))}
        </button>
      ))}
      <InspectMenu />
    </div>
  );
}

export function ProjectionTabs(): JSX.Element {
  return (
    <div class="segments projections" role="group" aria-label="Projection">
      {PROJECTIONS.map(([id, label]) => (
        <button
          type="button"
          key={id}
          aria-label={label}
          aria-pressed={projection.value === id}
          onClick={() => (projection.value = id)}
        >
          <Icon name={id} />
          <span>{label}</span>
        </button>
      ))}
    </div>
  );
}

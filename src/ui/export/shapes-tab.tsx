// Lines and areas as GeoJSON, and the globe as GLB.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { WIDEST_TEXTURE } from '../../export/glb.ts';
import { VECTOR_LAYERS } from '../../export/vector-layers.ts';
import { isOffered } from '../../world/dependencies.ts';
import { Toggle } from '../display-controls.tsx';
import { source, style } from '../display.ts';
import { bound, Choice } from '../menu.tsx';
import { area, AreaControls } from './area.tsx';
import { layerOptions, widthsUpTo } from './maps-tab.tsx';
import { Actions } from './parts.tsx';
import { startExport } from './running.ts';

const VECTORS = VECTOR_LAYERS.map((row) => ({
  ...row,
  state: signal(row.id !== 'land' && !row.needs.includes('atlas')),
}));
const tracedWidth = signal(4096);

export function VectorsTab(): JSX.Element {
  const offered = VECTORS.filter((row) => isOffered(row, source.value));
  const vectorIds = offered.filter(({ state }) => state.value).map(({ id }) => id);
  const start = (): void =>
    void startExport(
      {
        kind: 'maps',
        maps: [],
        vectorIds,
        width: tracedWidth.value,
        projection: 'equirectangular',
        region: area.value.value,
        style: style.value,
        extras: 'none',
      },
      vectorIds.length === 1 ? `${vectorIds[0]}.geojson` : 'geojson.zip',
      0,
    );
  return (
    <>
      <div class="settings">
        {offered.map(({ id, label, help, state }) => (
          <div key={id}>
            <Toggle label={label} help={help} state={state} />
            <small>{help}</small>
          </div>
        ))}
        <Choice label="Coast detail" {...bound(tracedWidth)} options={widthsUpTo(8192)} />
        <AreaControls />
        <div class="row">
          <button
            type="button"
            title="Every name, with its kind and place"
            onClick={() => void startExport({ kind: 'atlas', format: 'csv' }, 'gazetteer.csv', 0)}
          >
            Gazetteer CSV
          </button>
          <button
            type="button"
            title="A heightfield, the tree of locations, and the roads"
            onClick={() => void startExport({ kind: 'atlas', format: 'json' }, 'atlas.json', 0)}
          >
            Atlas JSON
          </button>
        </div>
      </div>
      <Actions problem={area.value.problem ?? (vectorIds.length === 0 ? 'Choose a layer.' : undefined)}>
        <button type="button" class="primary" onClick={start}>
          Export GeoJSON
        </button>
      </Actions>
    </>
  );
}

const layerId = signal('satellite');
const width = signal(4096);

export function GlobeTab(): JSX.Element {
  const start = (): void =>
    void startExport(
      { kind: 'globe', layerId: layerId.value, width: width.value, style: style.value },
      'globe.glb',
      0.8 * width.value * width.value,
    );
  return (
    <>
      <div class="settings">
        <p>A textured sphere with raised relief, one metre in radius, for Blender, game engines and 3D viewers.</p>
        <Choice label="Layer" {...bound(layerId)} options={layerOptions.value} />
        <Choice label="Texture width" {...bound(width)} options={widthsUpTo(WIDEST_TEXTURE)} />
      </div>
      <Actions>
        <button type="button" class="primary" onClick={start}>
          Export GLB
        </button>
      </Actions>
    </>
  );
}

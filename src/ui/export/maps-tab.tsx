import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { range } from '../../core/arrays.ts';
import { RADIUS_KM } from '../../core/vector.ts';
import { jobNeeds, type MapsJob } from '../../export/jobs.ts';
import { mapGrid, WIDEST_MAP } from '../../export/map-grid.ts';
import { inMonth, layerById } from '../../maps/layers.ts';
import { PROJECTION_LABELS, type ProjectionId } from '../../maps/projection-names.ts';
import type { MapForecast } from '../../worker/forecasts.ts';
import { planet, workers } from '../building.ts';
import { isPhone } from '../../view/device.ts';
import { Toggle } from '../display-controls.tsx';
import * as display from '../display.ts';
import { bound, Choice, optionsOf } from '../menu.tsx';
import { monthOptions } from '../month-bar.tsx';
import { Tabs } from '../tabs.tsx';
import { area, AreaControls } from './area.tsx';
import { Actions, attempt, Preview, useAnswer } from './parts.tsx';
import { formatBytes, LARGEST_BYTES, sizeProblem, startExport } from './running.ts';

const TYPES = [
  { label: 'Colour', layerId: 'terrain', asData: false },
  { label: 'Satellite', layerId: 'satellite', asData: false },
  { label: 'Climate', layerId: 'koppen', asData: false },
  { label: 'Heightmap', layerId: 'elevation', asData: true },
  { label: 'Land heightmap', layerId: 'land-elevation', asData: true },
  { label: 'Land mask', layerId: 'land-mask', asData: false },
];
/** Of each type, with room to spare. */
const BYTES_PER_PIXEL = 0.85;
const WIDEST_ON_A_PHONE = 8192;

export function widthsUpTo(widest: number): [number, string][] {
  const widths = range(7).map((doubling) => 1024 << doubling);
  return widths
    .filter((px) => px <= (isPhone ? Math.min(widest, WIDEST_ON_A_PHONE) : widest))
    .map((px) => [px, `${px.toLocaleString('en')} px`]);
}

export const layerOptions = computed(() => display.offeredLayers.value.map(({ id, label }) => [id, label] as const));
/** A painted planet's own layers are types too. */
const types = computed(() => [
  ...TYPES,
  ...display.offeredLayers.value
    .filter(({ group }) => group === 'Painted map')
    .map(({ id, label }) => ({ label, layerId: id, asData: false })),
]);

const layerId = signal('terrain');
const month = signal(-1);
const wantsData = signal(false);
const width = signal(isPhone ? 2048 : 4096);
const projection = signal<ProjectionId>('equirectangular');
const forGis = signal(false);

function chooseLayer(id: string): void {
  layerId.value = id;
  wantsData.value = TYPES.some((type) => type.layerId === id && type.asData);
}

/** The dialog opens on what the user is looking at. */
export function followTheView(): void {
  chooseLayer(display.chosenLayer.value.id);
  month.value = display.month.value ?? -1;
  projection.value = display.isMap.value ? display.projection.value : 'equirectangular';
}

const layer = computed(() => inMonth(layerById(layerId.value), month.value < 0 ? undefined : month.value));
const asData = computed(() => wantsData.value && !layer.value.colourOnly);
/** Heights carry their scale inside the PNG; other data is no use without its key. */
const needsKey = computed(() => asData.value && !('unit' in layer.value.scale && layer.value.scale.unit === 'm'));

const job = computed((): MapsJob => ({
  kind: 'maps',
  maps: [{ layerId: layer.value.id, asData: asData.value }],
  vectorIds: [],
  width: width.value,
  projection: projection.value,
  region: area.value.value,
  style: display.style.value,
  extras: forGis.value || needsKey.value ? 'explained' : 'none',
}));
const grid = computed(() => attempt(() => mapGrid(job.value)));

function describeCost({ bytes, seconds }: MapForecast): string {
  const time = seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} minutes`;
  return `About ${formatBytes(bytes)} and ${time}.`;
}

function describeKey({ key }: MapForecast): string | undefined {
  if (!key || 'classes' in key) return key && '8-bit: one grey for each class.';
  const [black, white] = [0, 0xffff].map((pixel) => (key.offset + pixel * key.scale).toLocaleString('en'));
  return `16-bit and linear: black is ${black} and white is ${white} ${key.unit}.`;
}

export function MapsTab(): JSX.Element {
  const { answer: forecast, isFresh } = useAnswer(() => {
    const [recipe, asked] = [planet.value?.recipe, job.value];
    return recipe && grid.value.value && (() => workers.builder.forecastMap(recipe, asked, jobNeeds(asked)));
  });
  const size = grid.value.value;
  const sides = [size?.width, size?.height].map((px) => px?.toLocaleString('en')).join('×');
  const pixels = size ? size.width * size.height : 0;
  const bytes = isFresh && forecast ? forecast.bytes : 2 * pixels;
  const pixelKm = ((size?.pixelKm ?? 0) * (planet.value?.recipe.settings.radius ?? RADIUS_KM)) / RADIUS_KM;
  const exportOne = (): void =>
    void startExport(job.value, `${layer.value.id}.${job.value.extras === 'none' ? 'png' : 'zip'}`, bytes);
  const exportAll = (): void =>
    void startExport(
      { ...job.value, maps: types.value, extras: 'explained' },
      'maps.zip',
      BYTES_PER_PIXEL * types.value.length * pixels,
    );
  return (
    <>
      <div class="settings">
        <Tabs
          label="Type"
          class="types"
          options={types.value.map((type) => [type.layerId, type.label])}
          chosen={layerId.value}
          onChoose={chooseLayer}
        />
        <Preview picture={forecast} isFresh={isFresh}>
          {size && `${sides} px, ${Number(pixelKm.toPrecision(2))} km each. `}
          {forecast && `${describeCost(forecast)} ${describeKey(forecast) ?? ''}`}
        </Preview>
        <Choice label="Width" {...bound(width)} options={widthsUpTo(WIDEST_MAP)} />
        <Choice label="Projection" {...bound(projection)} options={optionsOf(PROJECTION_LABELS)} />
        <AreaControls />
        <Choice label="Layer" {...bound(layerId, () => chooseLayer(layerId.value))} options={layerOptions.value} />
        {layer.value.monthScale && <Choice label="Month" {...bound(month)} options={monthOptions()} />}
        <div class="toggles">
          {!layer.value.colourOnly && (
            <Toggle label="As data" help="Values in grey, in place of colours" state={wantsData} />
          )}
          {!needsKey.value && (
            <Toggle label="Files for GIS" help="A ZIP, with files that place the map in QGIS or GDAL" state={forGis} />
          )}
        </div>
        <small>
          Colour maps follow the Display settings. Export All is all these types in one ZIP.
          {LARGEST_BYTES < Infinity && ` This browser can save files of up to ${formatBytes(LARGEST_BYTES)}.`}
        </small>
      </div>
      <Actions problem={area.value.problem ?? grid.value.problem ?? (isFresh ? sizeProblem(bytes) : undefined)}>
        <button type="button" class="primary" onClick={exportOne}>
          Export {job.value.extras === 'none' ? 'PNG' : 'ZIP'}
        </button>
        <button type="button" onClick={exportAll}>
          Export All
        </button>
      </Actions>
    </>
  );
}

// A map to print, at full size, with what it takes to change and export it.
import { computed, signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { parseDecimal } from '../../core/decimal.ts';
import { clamp } from '../../core/math.ts';
import { checkPrint, type PrintJob, WIDEST_PRINT } from '../../export/print/files.ts';
import { STYLE_LABELS } from '../../export/print/style.ts';
import { regionAround } from '../../maps/window.ts';
import type { Feature } from '../../sim/atlas/atlas.ts';
import { planet } from '../building.ts';
import { isPhone } from '../../view/device.ts';
import { camera } from '../display.ts';
import { area, AreaControls, areaKind, frameTheView, showRegion } from '../export/area.tsx';
import { widthsUpTo } from '../export/maps-tab.tsx';
import { Actions, attempt } from '../export/parts.tsx';
import { launch, startExport } from '../export/running.ts';
import { Field } from '../field.tsx';
import { exporting } from '../file-bar.tsx';
import { IconButton } from '../icons.tsx';
import { bound, Choice, optionsOf } from '../menu.tsx';
import { Tabs } from '../tabs.tsx';
import { atlasKey, gazetteer } from './gazetteer.tsx';
import { printStyle } from './state.ts';

const PREVIEW_PX = isPhone ? 1400 : 2000;
const TYPING_MS = 400;
/** Closer than this, the user has picked a region by looking at it. */
const REGION_ZOOM = 1.6;

const [title, hexKm, width] = [signal(''), signal(''), signal(4096)];

const order = computed(() =>
  attempt((): PrintJob => {
    const style = printStyle.value ?? 'parchment';
    const size = style === 'hex' && hexKm.value.trim() ? parseDecimal('The size of a hex', hexKm.value) : undefined;
    const job = {
      kind: 'print',
      format: 'png',
      width: PREVIEW_PX,
      style,
      region: area.value.value,
      title: title.value,
      hexKm: size,
    } as const;
    checkPrint(job);
    return job;
  }),
);

/** Round the realm with the most people. */
function showHeartland(features: Feature[]): void {
  const [realm] = features
    .filter(({ kind }) => kind === 'realm')
    .toSorted((a, b) => (b.population ?? 0) - (a.population ?? 0));
  areaKind.value = realm ? 'region' : 'planet';
  if (realm) showRegion(regionAround([realm.place[0], clamp(realm.place[1], -58, 58)], 16, 25 / 16));
}

export function PrintDialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isFramed = useSignal(false);
  const isLarge = useSignal(false);
  const preview = useSignal<{ url?: string; failure?: string; isFresh?: boolean }>({});
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useSignalEffect(() => {
    if (isFramed.value || !gazetteer.value) return;
    isFramed.value = true;
    if ((camera.lens?.pose.zoom ?? 1) < REGION_ZOOM) return showHeartland(gazetteer.value.features);
    areaKind.value = 'region';
    frameTheView(0.45);
  });
  useSignalEffect(() => {
    const [job, recipe] = [order.value.value, planet.peek()?.recipe];
    if (!job || !recipe || !atlasKey.value || !isFramed.value || area.value.problem) return undefined;
    const { url } = preview.peek();
    preview.value = { url };
    let running: ReturnType<typeof launch> | undefined;
    const timer = setTimeout(() => {
      running = launch(recipe, job, 'download', () => undefined);
      void running.outcome.then(({ download, failure }) => {
        if (download && url) URL.revokeObjectURL(url);
        preview.value = { url: download ? URL.createObjectURL(download) : url, failure, isFresh: true };
        running?.stop();
      });
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      running?.stop();
    };
  });
  const save = (format: PrintJob['format']): void => {
    const job = order.value.value;
    if (job) void startExport({ ...job, format, width: width.value }, `${job.style}.${format}`, 0);
  };
  const { url, failure, isFresh } = preview.value;
  return (
    <dialog ref={dialog} class="print" aria-label="Print a map" onClose={() => (printStyle.value = undefined)}>
      <div class="panel open export">
        <header>
          <h1>Print a map</h1>
          <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
        </header>
        <div class="settings">
          <Tabs
            label="Style"
            class="types"
            options={optionsOf(STYLE_LABELS)}
            chosen={printStyle.value}
            onChoose={(id) => (printStyle.value = id)}
          />
          <AreaControls hint="To pick another region, zoom in on it before you open this." />
          <Field
            label="Title"
            placeholder="After what it shows"
            value={title.value}
            onInput={(text) => (title.value = text.slice(0, 120))}
          />
          {printStyle.value === 'hex' && (
            <Field
              label="Size of a hex, km"
              keys="decimal"
              placeholder="To suit the map"
              value={hexKm.value}
              onInput={(text) => (hexKm.value = text)}
            />
          )}
          <Choice label="PNG width" {...bound(width)} options={widthsUpTo(isPhone ? 4096 : WIDEST_PRINT)} />
        </div>
        <Actions problem={area.value.problem ?? order.value.problem ?? (failure && `It cannot be drawn: ${failure}.`)}>
          <button type="button" class="primary" onClick={() => save('png')}>
            {exporting.value ? 'Exporting…' : 'Export PNG'}
          </button>
          <button type="button" onClick={() => save('svg')}>
            Export SVG
          </button>
        </Actions>
      </div>
      <figure aria-label="Preview" aria-busy={!isFresh} class={isLarge.value ? 'large' : undefined}>
        {url && (
          <button
            type="button"
            aria-label={isLarge.value ? 'Show the whole map' : 'Enlarge the map'}
            onClick={() => (isLarge.value = !isLarge.value)}
          >
            <img src={url} alt="" />
          </button>
        )}
        {!isFresh && (
          <p class="pill" role="status">
            Drawing the map…
          </p>
        )}
      </figure>
    </dialog>
  );
}

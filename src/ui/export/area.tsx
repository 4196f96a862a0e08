// The whole planet, or a region that is typed in or dragged on the globe.
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { parseDecimal } from '../../core/decimal.ts';
import { wrapLongitude } from '../../core/vector.ts';
import { checkedRegion } from '../../export/map-grid.ts';
import { type Region, regionAround } from '../../maps/window.ts';
import { camera } from '../display.ts';
import { Field } from '../field.tsx';
import { bound, Choice } from '../menu.tsx';
import { attempt, useFrame } from './parts.tsx';

const EDGES = { westDeg: 'West', southDeg: 'South', eastDeg: 'East', northDeg: 'North' };
const EDGE_IDS = Object.keys(EDGES) as (keyof Region)[];

export const areaKind = signal<'planet' | 'region'>('planet');
const typed = signal(['', '', '', '']);

export const area = computed(() =>
  attempt(() => {
    if (areaKind.value === 'planet') return undefined;
    const [westDeg, southDeg, eastDeg, northDeg] = EDGE_IDS.map((id, i) =>
      parseDecimal(EDGES[id], typed.value[i], 'fraction'),
    );
    return checkedRegion({ westDeg, southDeg, eastDeg, northDeg });
  }),
);

export function showRegion(region: Region): void {
  const digits = region.northDeg - region.southDeg > 5 ? 1 : 2;
  const spanDeg = region.eastDeg - region.westDeg;
  const edges = {
    ...region,
    westDeg: wrapLongitude(region.westDeg),
    eastDeg: -wrapLongitude(-region.eastDeg),
    ...(spanDeg > 359.8 && { westDeg: -180, eastDeg: 180 }),
  };
  typed.value = EDGE_IDS.map((id) => String(Number(edges[id].toFixed(digits))));
}

const frame = computed(() => area.value.value && { region: area.value.value, resizable: true, moved: showRegion });

/** A region starts as the middle of what is in view. */
export function frameTheView(share = 0.22): void {
  if (!camera.lens) return;
  const { pose, size, degreesPerPixel } = camera.lens;
  const halfDeg = Math.min(30, share * degreesPerPixel * Math.min(size.width, size.height));
  const region = regionAround([pose.lonDeg, pose.latDeg], halfDeg, 1.5);
  showRegion({ ...region, southDeg: Math.max(-90, region.southDeg), northDeg: Math.min(90, region.northDeg) });
}

export function AreaControls({
  hint = 'Drag the frame or its corners on the planet, or click where it should go.',
}): JSX.Element {
  useFrame(frame);
  return (
    <>
      <Choice
        label="Area"
        {...bound(areaKind, () => frameTheView())}
        options={[
          ['planet', 'Whole planet'],
          ['region', 'A region'],
        ]}
      />
      {areaKind.value === 'region' && (
        <>
          <div class="fields four">
            {EDGE_IDS.map((id, i) => (
              <Field
                key={id}
                label={`${EDGES[id]}, °`}
                value={typed.value[i]}
                onInput={(text) => (typed.value = typed.value.with(i, text))}
              />
            ))}
          </div>
          <small>{hint}</small>
        </>
      )}
    </>
  );
}

// The part of a link that says how the planet is shown: `?layer=koppen&view=mercator&names=1&at=LON,LAT,ZOOM`.
// A tilt and a heading may follow the zoom.
import { batch } from '@preact/signals';
import { LAYERS } from '../maps/layer-table.ts';
import { layerById } from '../maps/layers.ts';
import { PROJECTION_LABELS, type ProjectionId } from '../maps/projection-names.ts';
import { camera, chosenLayer, hasNames, isMap, layer, linkedPose, month, projection, showNames } from './display.ts';

export function viewQuery(): Record<string, string> {
  const {
    lonDeg = 0,
    latDeg = 0,
    zoom = 1,
    tiltDeg = 0,
    headingDeg = 0,
  } = linkedPose.peek() ?? camera.lens?.pose ?? {};
  const digits = Math.ceil(Math.log10(10 * zoom));
  const at = [
    lonDeg.toFixed(digits),
    latDeg.toFixed(digits),
    zoom.toPrecision(3),
    ...(tiltDeg || headingDeg ? [tiltDeg.toFixed(0), headingDeg.toFixed(0)] : []),
  ];
  return {
    ...(layer.value !== LAYERS[0] && { layer: layer.value.id }),
    ...(isMap.value && { view: projection.value }),
    ...(hasNames.value && { names: '1' }),
    at: at.map(Number).join(),
  };
}

/** What it cannot read is left as it is, so that a mangled link still opens its planet. */
export function followViewQuery(query: URLSearchParams): void {
  const [lonDeg, latDeg, zoom, tiltDeg = 0, headingDeg = 0] = (query.get('at') ?? '').split(',').map(Number);
  const view = query.get('view') ?? '';
  const [id, monthNumber] = (query.get('layer') ?? '').split(':');
  batch(() => {
    if ([lonDeg, latDeg, tiltDeg, headingDeg].every(Number.isFinite) && zoom > 0)
      linkedPose.value = { lonDeg, latDeg, zoom, tiltDeg, headingDeg };
    if (Object.hasOwn(PROJECTION_LABELS, view)) [isMap.value, projection.value] = [true, view as ProjectionId];
    else if (query.has('at')) isMap.value = false;
    if (query.get('names') === '1') showNames.value = true;
    if (LAYERS.some((row) => row.id === id)) chosenLayer.value = layerById(id);
    if (/^([1-9]|1[0-2])$/.test(monthNumber)) month.value = Number(monthNumber) - 1;
  });
}

/** Our values need no escaping, and read better without. */
export function queryText(query: Record<string, string>): string {
  return Object.entries(query)
    .map(([key, value], i) => `${i === 0 ? '?' : '&'}${key}=${value}`)
    .join('');
}

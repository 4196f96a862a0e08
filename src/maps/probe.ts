import { fromLonLat, type LonLat } from '../core/vector.ts';
import { Sites } from '../mesh/sites.ts';
import type { Fields } from '../world/fields.ts';
import type { Layer } from './layer.ts';
import { withClasses } from './layers.ts';
import { FINEST_KM, type Samples, sampleSurface, type SurfaceFields } from '../sim/surface/surface.ts';

/** A number in the layer's unit, or the name of a class. */
export type Reading = number | string;

/** Joins the arrays inside like objects end to end. */
function joined<T>(parts: T[]): T {
  const [first] = parts;
  if (first instanceof Float32Array || first instanceof Int32Array) {
    const values = (parts as Float32Array[]).flatMap((part) => [...part]);
    return (first instanceof Int32Array ? Int32Array : Float32Array).from(values) as T;
  }
  if (typeof first !== 'object' || first === null) return first;
  const entries = Object.keys(first).map((key) => [key, joined(parts.map((part) => part[key as keyof T]))]);
  const whole = Object.fromEntries(entries) as Sites;
  return (first instanceof Sites ? new Sites(whole.xyz, whole.corners, whole.weights) : whole) as T;
}

/** Reads the surface at exact places, each with the valleys round it. There must be one at least. */
export function samplePlaces(fields: SurfaceFields, places: readonly LonLat[], pixelKm = FINEST_KM): Samples {
  return joined(places.map((place) => sampleSurface(fields, Float32Array.from(fromLonLat(place)), pixelKm)));
}

export function readLayer(layer: Layer, samples: Samples, fields: Fields): Reading[] {
  const { scale } = withClasses(layer, fields);
  return Array.from(layer.read(samples, fields), (value) =>
    'classes' in scale ? scale.classes[value][0] : Number(value.toPrecision(6)),
  );
}

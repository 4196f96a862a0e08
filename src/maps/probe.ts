import { fromLonLat, type LonLat } from '../core/vector.ts';
import type { Fields } from '../world/fields.ts';
import type { Layer } from './layer.ts';
import { type Samples, sampleSurface, type SurfaceFields } from './surface.ts';

/** A number in the layer's unit, or the name of a class. */
export type Reading = number | string;

/** Reads the surface at exact places, with all its detail. */
export function samplePlaces(fields: SurfaceFields, places: readonly LonLat[]): Samples {
  return sampleSurface(fields, Float32Array.from(places.flatMap(fromLonLat)), 0);
}

export function readLayer(layer: Layer, samples: Samples, fields: Fields): Reading[] {
  const { scale } = layer;
  return Array.from(layer.read(samples, fields), (value) =>
    'classes' in scale ? scale.classes[value][0] : Number(value.toPrecision(6)),
  );
}

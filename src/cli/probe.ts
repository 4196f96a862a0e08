import { readFileSync, statSync } from 'node:fs';
import * as v from 'valibot';
import { range } from '../core/arrays.ts';
import { InputError } from '../core/input-error.ts';
import type { LonLat } from '../core/vector.ts';
import { needsOf } from '../maps/paint.ts';
import { readLayer, samplePlaces } from '../maps/probe.ts';
import { sizeLimit } from '../world/size-limit.ts';
import { build } from './build.ts';
import { layersFrom } from './layers.ts';
import { sourceFrom, type SourceOptions } from './source.ts';

export interface ProbeOptions extends SourceOptions {
  layers: string[];
  at: string;
}

const checkPlacesSize = sizeLimit(32e6);
const PLACES_PER_RUN = 256;

const degrees = (name: string, limit: number): v.GenericSchema<number> => {
  const message = (issue: v.BaseIssue<unknown>): string =>
    `the ${name} must be a number from -${limit} to ${limit}, but is ${issue.received}`;
  return v.pipe(v.number(message), v.minValue(-limit, message), v.maxValue(limit, message));
};
const PLACES = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.strictTuple([degrees('longitude', 360), degrees('latitude', 90)], 'expected [lon, lat]'),
    'expected a list of [lon, lat]',
  ),
);

/** `name` is only for messages. */
export function parsePlaces(name: string, text: string): LonLat[] {
  const result = v.safeParse(PLACES, text, { abortEarly: true });
  if (result.success) return result.output;
  const [{ message, path }] = result.issues;
  throw new InputError(
    `${name}${path ? `, place ${Number(path[0].key) + 1}` : ''}: ${message.replaceAll(/\s+/g, ' ')}`,
  );
}

function readPlaces(path: string): LonLat[] {
  checkPlacesSize(path, statSync(path).size);
  return parsePlaces(path, new TextDecoder().decode(readFileSync(path)));
}

export async function printProbes(options: ProbeOptions): Promise<void> {
  const source = await sourceFrom(options);
  const layers = layersFrom(options.layers, source.recipe);
  const places = readPlaces(options.at);
  const { fields } = await build(source, needsOf(layers));
  const rows = range(Math.ceil(places.length / PLACES_PER_RUN)).flatMap((run) => {
    const samples = samplePlaces(fields, places.slice(run * PLACES_PER_RUN, (run + 1) * PLACES_PER_RUN));
    const readings = layers.map((layer) => readLayer(layer, samples, fields));
    return readings[0].map((_, place) => Object.fromEntries(layers.map(({ id }, i) => [id, readings[i][place]])));
  });
  console.log(JSON.stringify(rows));
}

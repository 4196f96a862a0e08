// The pieces of work that an export hands to other threads. Each takes the planet's fields and plain data.
import { withScratch } from '../core/scratch.ts';
import type { Fields } from '../world/fields.ts';
import { atlasJson, gazetteerCsv } from './atlas-files.ts';
import { printPage } from './print/page.ts';
import { globeVertices } from './glb.ts';
import { landscapeGround } from './landscape-ground.ts';
import { mapPixels } from './map-pixels.ts';
import type { Deflate } from './png.ts';
import { geoJson } from './vector-layers.ts';

const TASKS = { mapPixels, landscapeGround, geoJson, globeVertices, gazetteerCsv, atlasJson, printPage };

type Tasks = typeof TASKS;
type Inputs<Name extends keyof Tasks> = Parameters<Tasks[Name]> extends [Fields, ...infer Rest] ? Rest : never;

export type Render = <Name extends keyof Tasks>(
  name: Name,
  ...inputs: Inputs<Name>
) => Promise<ReturnType<Tasks[Name]>>;

/** What a host lends to an export. */
export interface Tools {
  render: Render;
  deflate: Deflate;
  /** Reads a file, named by its path in the packages. */
  load(path: string): Promise<Uint8Array>;
}

export function renderHere(fields: Fields): Render {
  const run = (name: keyof Tasks, inputs: unknown[]): unknown => {
    const work = (): unknown => (TASKS[name] as (...values: unknown[]) => unknown)(fields, ...inputs);
    // A page takes scratch space for one block at a time.
    return name === 'printPage' ? work() : withScratch(work);
  };
  const render = (name: keyof Tasks, ...inputs: unknown[]): Promise<unknown> => Promise.resolve(run(name, inputs));
  return render as Render;
}

/** Gives each task to the thread with the fewest waiting. */
export function renderAmong(threads: Render[]): Render {
  const waiting = threads.map(() => 0);
  return (name, ...inputs) => {
    const thread = waiting.indexOf(Math.min(...waiting));
    waiting[thread]++;
    return threads[thread](name, ...inputs).finally(() => waiting[thread]--);
  };
}

const MOST_THREADS = 4;
const BYTES_FOR_ALL_THREADS = 500e6;

/** Each thread has its own copy of the fields, so a large planet gets fewer. */
export function threadsFor(cells: number, cores: number, picturePixels = 0): number {
  const bytes = 130 * cells + 2.8 * picturePixels;
  return Math.max(1, Math.min(MOST_THREADS, cores, Math.round(BYTES_FOR_ALL_THREADS / bytes)));
}

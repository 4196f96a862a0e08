// The pieces of work that an export hands to other threads. Each takes the planet's fields and plain data.
import { withScratch } from '../core/scratch.ts';
import type { Fields } from '../world/fields.ts';
import type { Deflate } from './png.ts';

/** A thread loads only the code of the tasks that it gets. */
const TASKS = {
  mapPixels: async () => (await import('./map-pixels.ts')).mapPixels,
  landscapeGround: async () => (await import('./landscape-ground.ts')).landscapeGround,
  geoJson: async () => (await import('./vector-layers.ts')).geoJson,
  globeVertices: async () => (await import('./glb.ts')).globeVertices,
  gazetteerCsv: async () => (await import('./atlas-files.ts')).gazetteerCsv,
  atlasJson: async () => (await import('./atlas-files.ts')).atlasJson,
  printPage: async () => (await import('./print/page.ts')).printPage,
};

type Tasks = { [Name in keyof typeof TASKS]: Awaited<ReturnType<(typeof TASKS)[Name]>> };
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
  const loaded = new Map<keyof Tasks, unknown>();
  const render = async (name: keyof Tasks, ...inputs: unknown[]): Promise<unknown> => {
    if (!loaded.has(name)) loaded.set(name, await TASKS[name]());
    return withScratch(() => (loaded.get(name) as (...values: unknown[]) => unknown)(fields, ...inputs));
  };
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

export const MOST_THREADS = 4;
const BYTES_FOR_ALL_THREADS = 500e6;

/** For a host whose threads each have their own copy of the fields, so that a large planet gets fewer. */
export function threadsFor(cells: number, cores: number, picturePixels = 0): number {
  const bytes = 130 * cells + 2.8 * picturePixels;
  return Math.max(1, Math.min(MOST_THREADS, cores, Math.round(BYTES_FOR_ALL_THREADS / bytes)));
}

// The page's side of the workers.
import { proxy, type Remote, transfer, wrap } from 'comlink';
import { clamp } from '../core/math.ts';
import type { FieldId } from '../world/fields.ts';
import type { Recipe } from '../world/recipe.ts';
import type { Painter } from './painter.ts';
import type { Planet, Progress } from './builds.ts';
import type { Builder } from './planet.ts';
import type { SideWorker } from './side.ts';

const MOST_PAINTERS = 4;

/** What every call that was under way fails with, when the workers are replaced. */
export class Restarted extends Error {
  override name = 'Restarted';
}

interface Crew {
  builder: Remote<Builder>;
  painters: Remote<Painter>[];
  threads: Worker[];
  dismissal: AbortController;
}

/** A worker that has been stopped never answers, so its calls are failed for it. */
function failingOn<T>(signal: AbortSignal, remote: Remote<T>): Remote<T> {
  const methods = remote as Record<string, (...inputs: unknown[]) => Promise<unknown>>;
  const call = (name: string, inputs: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const fail = (): void => reject(new Restarted('a background worker stopped'));
      if (signal.aborted) return fail();
      signal.addEventListener('abort', fail);
      void methods[name](...inputs)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', fail));
    });
  return new Proxy(remote, {
    get:
      (_, name: string) =>
      (...inputs: unknown[]) =>
        call(name, inputs),
  });
}

function hire(onCrash: () => void): Crew {
  const dismissal = new AbortController();
  const threads: Worker[] = [];
  const start = <T>(file: string): Remote<T> => {
    const worker = new Worker(new URL(file, import.meta.url), { type: 'module' });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      onCrash();
    });
    threads.push(worker);
    return failingOn(dismissal.signal, wrap<T>(worker));
  };
  const builder = start<Builder>('./planet.js');
  const side = new MessageChannel();
  void start<SideWorker>('./side.js').listen(transfer(side.port1, [side.port1]));
  const hasLoaded = builder.addSide(transfer(side.port2, [side.port2]));
  // Painters have nothing to do until the first planet is built, so they load after its builder. Calls wait in the
  // ports.
  const painters = Array.from({ length: clamp(navigator.hardwareConcurrency, 1, MOST_PAINTERS) }, () => {
    const [fromPage, fromBuilder] = [new MessageChannel(), new MessageChannel()];
    const ports = [fromPage.port1, fromBuilder.port1];
    void builder.addPainter(transfer(fromBuilder.port2, [fromBuilder.port2]));
    void hasLoaded.then(() => start<Painter>('./painter.js').listen(transfer(ports, ports)));
    return failingOn(dismissal.signal, wrap<Painter>(fromPage.port2));
  });
  return { builder, painters, threads, dismissal };
}

export class Workers {
  /** Those that were given the last planet. After a restart they refuse every call, until new ones have one. */
  painters: Remote<Painter>[] = [];
  private readonly onCrash: () => void;
  private crew: Crew;
  private newest = 0;
  private tidied: Promise<unknown> = Promise.resolve();

  /** `onCrash` hears of a worker that could not start or died. */
  constructor(onCrash: () => void) {
    this.onCrash = onCrash;
    this.crew = hire(onCrash);
  }

  get builder(): Remote<Builder> {
    return this.crew.builder;
  }

  /** Aborts when the present workers are replaced. */
  get dismissal(): AbortSignal {
    return this.crew.dismissal.signal;
  }

  restart(): void {
    for (const thread of this.crew.threads) thread.terminate();
    this.crew.dismissal.abort();
    this.crew = hire(this.onCrash);
    this.tidied = Promise.resolve();
  }

  /**
   * The newest request wins: an older one gives nothing. Once a planet is given, the painters forget the one before.
   */
  async build(
    recipe: Recipe,
    wanted: FieldId[],
    maySketch: boolean,
    onProgress: (progress: Progress) => void,
  ): Promise<Planet | undefined> {
    const request = ++this.newest;
    // Painters must finish forgetting before new fields reach them, or they would forget those too.
    await this.tidied;
    const report = (progress: Progress): void => {
      if (request === this.newest) onProgress(progress);
    };
    if (request !== this.newest) return undefined;
    const planet = await this.builder.build(recipe, wanted, maySketch, proxy(report));
    if (!planet || request !== this.newest) return undefined;
    // Late reports of this build are stale from here on.
    this.newest++;
    this.painters = this.crew.painters;
    this.tidied = Promise.all(
      this.painters.map((painter, index) =>
        painter.keepOnly(index < planet.painters ? Object.values(planet.keys) : []),
      ),
    );
    return planet;
  }

  cancel(): void {
    this.newest++;
    void this.builder.cancel();
  }
}

// Starts an export on a worker of its own, and says how it ended.
import { proxy, transfer, wrap } from 'comlink';
import type { Job } from '../../export/jobs.ts';
import type { Destination } from '../../worker/destinations.ts';
import type { Exporter, Outcome } from '../../worker/exporter.ts';
import type { Recipe } from '../../world/recipe.ts';
import { planet, workers } from '../building.ts';
import { isPhone } from '../../view/device.ts';
import { exporting } from '../file-bar.tsx';
import { dismissNotice, inform, warn } from '../notice.tsx';
import { download, fileStem } from '../worlds.ts';

interface Pickers {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
  showDirectoryPicker?(options: { mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;
}

const pickers = window as Pickers;
export const canPickFolder = Boolean(pickers.showDirectoryPicker);
/** Larger files go straight to the disk where the browser can do that. */
const LARGEST_IN_MEMORY_BYTES = 200e6;
export const LARGEST_BYTES = pickers.showSaveFilePicker ? Infinity : isPhone ? 500e6 : 2e9;

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ['GB', 1e9] : bytes >= 1e6 ? ['MB', 1e6] : ['kB', 1e3];
  return `${Number((bytes / size).toPrecision(2))} ${unit}`;
}

export function sizeProblem(bytes: number): string | undefined {
  if (bytes <= LARGEST_BYTES) return undefined;
  return (
    `That is about ${formatBytes(bytes)}, and this browser can save ${formatBytes(LARGEST_BYTES)} at most. ` +
    'Make it smaller, or use Chrome or Edge on a computer.'
  );
}

function report({ written, notice, failure }: Outcome, to: Destination, name: string): void {
  const files = `${written.length} files`;
  if (failure) {
    const left = written.length > 0 ? `It wrote ${files}, up to ${written.at(-1)}.` : 'Nothing was written.';
    return warn(`The export stopped: ${failure.replace(/\.$/, '')}. ${left}`);
  }
  const done =
    to === 'download'
      ? `Exported ${name}`
      : to.kind === 'file'
        ? `Exported ${to.name}`
        : `Wrote ${files} to ${to.name}`;
  const kept = written.includes('Region.generated.json')
    ? ' Your Region.json was kept, and the new one is Region.generated.json.'
    : '';
  inform(`${done}.${kept} ${notice ?? ''}`.trim());
}

const holdThePage = (event: Event): void => event.preventDefault();

/** `stop` ends it at once; `cancel` lets it tidy up. */
export function launch(
  recipe: Recipe,
  job: Job,
  to: Destination,
  onProgress: (done: number) => void,
): { outcome: Promise<Outcome>; cancel(): void; stop(): void } {
  const worker = new Worker(new URL('../../worker/exporter.js', import.meta.url), { type: 'module' });
  const exporter = wrap<Exporter>(worker);
  let hasFields = false;
  const settled = new AbortController();
  const crashed = new Promise<Outcome>((resolve) => {
    const fail = (): void => resolve({ written: [], failure: 'a background worker stopped' });
    worker.addEventListener('error', fail);
    workers.dismissal.addEventListener('abort', () => hasFields || fail(), { signal: settled.signal });
  });
  const onDone = (done: number): void => {
    hasFields = true;
    onProgress(done);
  };
  const { port1, port2 } = new MessageChannel();
  void workers.builder.listen(transfer(port1, [port1]));
  const outcome = Promise.race([
    crashed,
    exporter
      .run(transfer(port2, [port2]), recipe, job, to, proxy(onDone))
      .catch((error: Error): Outcome => ({ written: [], failure: error.message })),
  ]).finally(() => settled.abort());
  return { outcome, cancel: () => void exporter.cancel(), stop: () => worker.terminate() };
}

async function run(recipe: Recipe, job: Job, to: Destination, name: string): Promise<void> {
  const running = launch(recipe, job, to, (done) => {
    if (exporting.value?.onCancel === running.cancel)
      exporting.value = { ...exporting.value, done, label: `Exporting, ${Math.floor(100 * done)}%` };
  });
  dismissNotice();
  exporting.value = { label: 'Exporting', done: 0, onCancel: running.cancel };
  addEventListener('beforeunload', holdThePage);
  const outcome = await running.outcome;
  removeEventListener('beforeunload', holdThePage);
  exporting.value = undefined;
  if (outcome.download) download(name, outcome.download);
  running.stop();
  report(outcome, to, name);
}

/**
 * `ending` finishes the file's name. `size` is its likely bytes, or 'folder' for separate files in one that
 * the user picks.
 */
export async function startExport(job: Job, ending: string, size: number | 'folder'): Promise<void> {
  const recipe = planet.value?.recipe;
  const problem = size !== 'folder' && sizeProblem(size);
  if (problem) warn(problem);
  if (problem || !recipe || exporting.value) return;
  const name = `${fileStem(recipe)}-${ending.replace(':', '-')}`;
  try {
    const picked =
      size === 'folder'
        ? pickers.showDirectoryPicker?.({ mode: 'readwrite' })
        : size > LARGEST_IN_MEMORY_BYTES
          ? pickers.showSaveFilePicker?.({ suggestedName: name })
          : undefined;
    const to = (await picked) ?? 'download';
    // A second click may have got here while the first was waiting.
    if (!exporting.value) await run(recipe, job, to, name);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    // Closing the picker is no fault.
    if (error.name !== 'AbortError') warn('The browser did not allow writing there. Nothing was written.');
  }
}

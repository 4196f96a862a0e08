// Export, Save and Open, and files that are dropped or pasted.
import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { build, planet } from './building.ts';
import { isImportPage } from './display.ts';
import { Icon } from './icons.tsx';
import { openFile, showImport } from './importing.ts';
import { warn } from './notice.tsx';
import { keepWork } from './storage.ts';
import { addressOf, readWorld, saveWorld } from './worlds.ts';

/** Set while the dialog is open. Its code loads when it is first asked for. */
export const exportDialog = signal<(() => JSX.Element) | undefined>(undefined);
export const exporting = signal<{ label: string; done: number; onCancel(): void } | undefined>(undefined);

function openExportDialog(): void {
  import('./export/dialog.tsx')
    .then(({ ExportDialog }) => (exportDialog.value = ExportDialog))
    .catch(() => warn('Orogen could not load its exporter. Check the connection, and reload the page.'));
}

/** A world of the other page's kind is handed to that page. */
async function openWorld(file: File): Promise<void> {
  const recipe = await readWorld(file);
  if (!recipe) return;
  if ((recipe.imageId !== undefined) === isImportPage)
    return isImportPage ? showImport(recipe, file.name) : build(recipe);
  await keepWork({ file, recipe }).then(
    () => location.assign(addressOf(recipe)),
    () => warn(`Open ${file.name} on the ${isImportPage ? 'Generate' : 'Import'} page.`),
  );
}

function openDropped(event: Event, data: DataTransfer | null): void {
  if (!data?.files.length) return;
  event.preventDefault();
  const [file] = data.files;
  if (/\.(orogen|zip)$/i.test(file.name)) void openWorld(file);
  else if (isImportPage) void openFile(file);
  else warn(`${file.name} is not a world file. Heightmaps go on the Import page.`);
}

export function acceptDropsAndPastes(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => openDropped(event, event.dataTransfer));
  addEventListener('paste', (event) => openDropped(event, event.clipboardData));
}

export function FileBar(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const busy = useSignal<'save' | 'open' | undefined>(undefined);
  const recipe = planet.value?.recipe;
  const during = (name: 'save' | 'open', work: Promise<void>): void => {
    busy.value = name;
    void work.finally(() => (busy.value = undefined));
  };
  const take = (input: HTMLInputElement): void => {
    if (input.files?.length) during('open', openWorld(input.files[0]));
    input.value = '';
  };
  return (
    <div class="file-bar">
      <button type="button" id="export" disabled={!recipe} onClick={openExportDialog}>
        <Icon name="export" />
        Export
      </button>
      <button
        type="button"
        title="Save this exact world as a file"
        disabled={!recipe || Boolean(busy.value)}
        onClick={() => recipe && during('save', saveWorld(recipe))}
      >
        <Icon name="save" />
        {busy.value === 'save' ? 'Saving…' : 'Save'}
      </button>
      <button
        type="button"
        title="Open an .orogen world file"
        disabled={Boolean(busy.value)}
        onClick={() => picker.current?.click()}
      >
        <Icon name="open" />
        {busy.value === 'open' ? 'Opening…' : 'Open'}
      </button>
      {/* No `accept`, since phones grey out files of a type that they do not know. */}
      <input ref={picker} type="file" hidden aria-label="World file" onChange={(event) => take(event.currentTarget)} />
    </div>
  );
}

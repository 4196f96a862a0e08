// Export, Save and Open, and files that are dropped or pasted.
import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { codeOf } from '../world/planet-code.ts';
import { activity } from './activity.ts';
import { build, planet, workers } from './building.ts';
import { isImportPage, isPanelHidden } from './display.ts';
import { FileButton } from './file-button.tsx';
import { Icon } from './icons.tsx';
import { importSource, openFile } from './importing.ts';
import { warn, warnOf } from './notice.tsx';
import { addressOf, saveWorld } from './worlds.ts';

/** Set while the dialog is open. Its code loads when it is first asked for. */
export const exportDialog = signal<(() => JSX.Element) | undefined>(undefined);
export const exporting = signal<{ label: string; done: number; onCancel(): void } | undefined>(undefined);

export function openExportDialog(): void {
  isPanelHidden.value = false;
  import('./export/dialog.tsx')
    .then(({ ExportDialog }) => (exportDialog.value = ExportDialog))
    .catch(() => warn('Orogen could not load its exporter. Check the connection, and reload the page.'));
}

/** A world of the other page's kind is handed to that page. */
async function openWorld(file: File): Promise<void> {
  const recipe = await workers.builder
    .openWorld(file)
    .catch((error) => warnOf(error, `${file.name} could not be opened.`));
  if (!recipe) return;
  activity.value = undefined;
  if (!codeOf(recipe) === isImportPage) return build(recipe);
  if (await workers.builder.keepWork(recipe).catch(() => false)) location.assign(addressOf(recipe));
  else warn(`Open ${file.name} on the ${isImportPage ? 'Generate' : 'Import'} page.`);
}

function openDropped(event: Event, data: DataTransfer | null): void {
  if (!data?.files.length) return;
  event.preventDefault();
  const files = [...data.files];
  const [file] = files;
  if (/\.(orogen|zip)$/i.test(file.name)) void openWorld(file);
  else if (isImportPage && (importSource.value === 'painted' || files.some(({ name }) => /\.json$/i.test(name))))
    void import('./painted/loading.ts').then(({ openAny }) => openAny(files));
  else if (isImportPage) void openFile(file);
  else warn(`${file.name} is not a world file. Heightmaps and paintings go on the Import page.`);
}

export function acceptDropsAndPastes(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => openDropped(event, event.dataTransfer));
  addEventListener('paste', (event) => openDropped(event, event.clipboardData));
}

export function FileBar(): JSX.Element {
  const busy = useSignal<'save' | 'open' | undefined>(undefined);
  const recipe = planet.value?.recipe;
  const during = (name: 'save' | 'open', work: Promise<void>): void => {
    busy.value = name;
    void work.finally(() => (busy.value = undefined));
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
      {/* No `accept`, since phones grey out files of a type that they do not know. */}
      <FileButton
        label="World file"
        title="Open an .orogen world file"
        disabled={Boolean(busy.value)}
        onFiles={([file]) => during('open', openWorld(file))}
      >
        <Icon name="open" />
        {busy.value === 'open' ? 'Opening…' : 'Open'}
      </FileButton>
    </div>
  );
}

export function SettingsButtons(): JSX.Element | undefined {
  const recipe = planet.value?.recipe;
  return (
    recipe && (
      <div class="file-bar">
        <button
          type="button"
          onClick={() => void import('./settings-file.ts').then(({ saveSettings }) => saveSettings(recipe))}
        >
          Save settings
        </button>
        <FileButton
          label="Settings file"
          onFiles={async ([file]) => (await import('./settings-file.ts')).loadSettings(file, recipe)}
        >
          Load settings
        </FileButton>
      </div>
    )
  );
}

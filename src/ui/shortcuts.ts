import type { Signal } from '@preact/signals';
import { buildNewWorld, planet } from './building.ts';
import { chartPlace, chosenLayer, isImportPage, isMap, isPanelHidden, offeredLayers, showGrid } from './display.ts';
import { activity, toggleActivity } from './activity.ts';
import { pending } from './editing/pending.ts';
import { exportDialog, openExportDialog } from './file-bar.tsx';
import { helpPage } from './help/state.ts';
import { goThroughHistory } from './undo.tsx';
import { saveWorld } from './worlds.ts';

const toggle = (state: Signal<boolean>) => (): unknown => (state.value = !state.value);

function showView(key: string): void {
  chosenLayer.value =
    offeredLayers.value.filter(({ group }) => group === 'Views')[Number(key) - 1] ?? chosenLayer.value;
}

function backOut(): void {
  if (pending.value.length > 0) pending.value = [];
  else if (chartPlace.value) chartPlace.value = undefined;
  else activity.value = undefined;
}

/** Ctrl stands for Cmd too. */
export const SHORTCUTS: [keys: string[], does: string, act: (key: string) => unknown][] = [
  [['N'], 'Build a new world', () => isImportPage || buildNewWorld()],
  [['1', '2', '3', '4', '5'], 'Change the view', showView],
  [['M'], 'Globe or map', toggle(isMap)],
  [['G'], 'Grid', toggle(showGrid)],
  [['E'], 'Edit', () => toggleActivity('edit')],
  [['A'], 'Atlas', () => toggleActivity('atlas')],
  [['Escape'], 'Cancel pending edits, or close', backOut],
  [['Ctrl+Z'], 'Undo', () => goThroughHistory('undo')],
  [['Ctrl+Y', 'Ctrl+Shift+Z'], 'Redo', () => goThroughHistory('redo')],
  [['X'], 'Export', () => planet.value && openExportDialog()],
  [['Ctrl+S'], 'Save', () => planet.value && saveWorld(planet.value.recipe)],
  [['S'], 'Hide or show the sidebar', toggle(isPanelHidden)],
  [['?'], 'This list', () => (helpPage.value = 'shortcuts')],
];

export function listenToShortcuts(): void {
  addEventListener('keydown', (event) => {
    const isChord = event.ctrlKey || event.metaKey;
    const target = event.target as Element;
    if (
      event.altKey ||
      !event.key ||
      document.querySelector('dialog:modal') ||
      (exportDialog.value && !isChord) ||
      (event.repeat && !isChord)
    )
      return;
    if (target.matches('input:not([type=range], [type=checkbox]), textarea') || (!isChord && target.matches('select')))
      return;
    const name = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const key = isChord ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}${name}` : name;
    const act = SHORTCUTS.find(([keys]) => keys.includes(key))?.[2];
    if (act) event.preventDefault();
    act?.(key);
  });
}

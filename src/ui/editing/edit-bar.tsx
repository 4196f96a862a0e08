// The pencil, and the plate edits that wait for Rebuild. The tools load when the pencil is first pressed.
import type { JSX } from 'preact';
import { source } from '../display.ts';
import { Icon, IconButton } from '../icons.tsx';
import { lazy } from '../lazy.tsx';
import { UndoButtons } from '../undo.tsx';
import { editMode } from './mode.ts';
import { applyPending, pending } from './pending.ts';

const EditTools = lazy(async () => (await import('./edit-tools.tsx')).EditTools);

export function toggleEditing(): void {
  editMode.value = editMode.value ? undefined : source.value === 'plates' ? 'plates' : 'raise';
}

export function EditBar(): JSX.Element {
  return (
    <div class="tools" role="group" aria-label="Editing">
      <div class="segments">
        <button
          type="button"
          aria-label="Edit"
          aria-pressed={Boolean(editMode.value)}
          title="Reshape the planet by hand"
          onClick={toggleEditing}
        >
          <Icon name="pencil" />
          <span>Edit</span>
        </button>
        <UndoButtons />
      </div>
      {editMode.value && <EditTools />}
    </div>
  );
}

export function PendingPill(): JSX.Element | undefined {
  const count = new Set(pending.value.map(({ plate }) => plate)).size;
  return count === 0 ? undefined : (
    <div class="pill pending">
      <span role="status">
        {count} {count === 1 ? 'plate' : 'plates'} pending
      </span>
      <button type="button" class="primary" onClick={applyPending}>
        Rebuild
      </button>
      <IconButton icon="close" label="Cancel the pending edits" onClick={() => (pending.value = [])} />
    </div>
  );
}

import type { JSX } from 'preact';
import { IconButton } from '../icons.tsx';
import { applyPending, pending } from './pending.ts';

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

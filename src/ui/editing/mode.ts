import { signal } from '@preact/signals';
import type { Sculpt } from '../../sim/edits/edit.ts';

export type EditMode = 'plates' | Sculpt['kind'] | 'turn';

/** Set while the pencil is on. */
export const editMode = signal<EditMode | undefined>(undefined);

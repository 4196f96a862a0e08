import { signal } from '@preact/signals';
import type { Sculpt } from '../sim/edits/edit.ts';

export type Activity = 'edit' | 'atlas' | 'time' | 'live';
export type EditMode = 'plates' | Sculpt['kind'] | 'turn';

/** Whose tools are open over the planet. */
export const activity = signal<Activity | undefined>(undefined);
export const editMode = signal<EditMode>('plates');

export function toggleActivity(id: Activity): void {
  activity.value = activity.value === id ? undefined : id;
}

import { signal } from '@preact/signals';
import { STYLE_LABELS, type StyleId } from '../../export/print/style.ts';

const linked = new URLSearchParams(location.search).get('style')?.toLowerCase().replace(/^iso$/, 'isometric') ?? '';

/** Set while a map to print is on show. */
export const printStyle = signal(Object.hasOwn(STYLE_LABELS, linked) ? (linked as StyleId) : undefined);
/** The feature that the place card is about, if it is about one. */
export const chosenFeature = signal<number | undefined>(undefined);

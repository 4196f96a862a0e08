// How the planet is shown. None of it changes the planet.
import { computed, signal } from '@preact/signals';
import { inMonth, LAYERS } from '../maps/layers.ts';
import type { ProjectionId } from '../view/lens.ts';

export const GRID_SPACINGS_DEG = [30, 15, 10, 5, 2.5];

export const isImportPage = document.body.dataset.source === 'import';

export const chosenLayer = signal(LAYERS[0]);
/** From 0; nothing for the whole year. */
export const month = signal<number | undefined>(undefined);
export const layer = computed(() => inMonth(chosenLayer.value, month.value));
export const picture = signal<'none' | 'soft' | 'sharp'>('none');
export const projection = signal<ProjectionId>('globe');
export const showPlates = signal(false);
export const showCells = signal(false);
export const showGrid = signal(false);
export const gridDeg = signal(15);
export const autoRotate = signal(false);
/** In whole degrees. It follows the camera, and the camera follows it. */
export const centreLonDeg = signal(0);

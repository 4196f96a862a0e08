// How the planet is shown. None of it changes the planet.
import { computed, signal } from '@preact/signals';
import type { LonLat } from '../core/vector.ts';
import type { FilmFrame } from '../maps/film.ts';
import { LAYERS } from '../maps/layer-table.ts';
import { inMonth } from '../maps/layers.ts';
import type { ProjectionId } from '../maps/projection-names.ts';
import { PLAIN_STYLE, type Style } from '../maps/style.ts';
import type { Region } from '../maps/window.ts';
import type { Frame } from '../view/frame.ts';
import type { Lens, Pose, ScreenPoint } from '../view/lens.ts';
import type { Dressing, Overlay, Tool } from '../view/tool.ts';
import type { Extras } from '../worker/painter.ts';
import { isOffered } from '../world/dependencies.ts';
import type { Source } from '../world/recipe.ts';
import { activity, editMode } from './activity.ts';

export const isImportPage = document.body.dataset.source === 'import';

/** Of the planet on screen. */
export const source = signal<Source>(isImportPage ? 'heightmap' : 'plates');
export const hasOverlay = signal(false);

export const offeredLayers = computed(() =>
  LAYERS.filter((row) => isOffered(row, source.value) && (!row.draped || hasOverlay.value)),
);

export const chosenLayer = signal(LAYERS[0]);
/** From 0; nothing for the whole year. */
export const month = signal<number | undefined>(undefined);
export const layer = computed(() => inMonth(chosenLayer.value, month.value));
/** The painters' answer for the layer that is on screen. */
export const extras = signal<(Extras & { layerId: string }) | undefined>(undefined);
export const picture = signal<'none' | 'soft' | 'sharp'>('none');
/** Whether the picture is of the newest planet. */
export const isPictureCurrent = signal(true);
/** A frame of deep time, while it stands in for the planet. */
export const film = signal<FilmFrame | undefined>(undefined);
export const dressing = signal<Dressing | undefined>(undefined);
/** Setting it puts that place in the middle at once. */
export const followed = signal<LonLat | undefined>(undefined);
export const tool = signal<Tool | undefined>(undefined);
export const isMap = signal(false);
export const projection = signal<ProjectionId>('equirectangular');
/** It follows the camera, and the camera follows it. */
export const isTilted = signal(false);
/** Across the middle of the view, on a planet of Earth's size. */
export const pixelKm = signal(0);
export const showPlates = signal(PLAIN_STYLE.plates);
export const showCells = signal(PLAIN_STYLE.cells);
export const showRivers = signal(PLAIN_STYLE.rivers);
export const showContours = signal(PLAIN_STYLE.contours);
export const showClouds = signal(PLAIN_STYLE.clouds);
/** The place that was last picked. */
export const chartPlace = signal<LonLat | undefined>(undefined);
export const showNames = signal(false);
export const hasNames = computed(() => showNames.value || activity.value === 'atlas');
/** It may say which feature is drawn at a point. */
export const overlay = signal<(Overlay & { featureAt(point: ScreenPoint): number | undefined }) | undefined>(undefined);
export const showSheet = signal(true);
export const lightDeg = signal(PLAIN_STYLE.lightDeg);
export const relief = signal(PLAIN_STYLE.relief);
export const isEditingPlates = computed(
  () => activity.value === 'edit' && editMode.value === 'plates' && source.value === 'plates',
);
export const style = computed((): Style => ({
  plates: showPlates.value && source.value === 'plates',
  borders: isEditingPlates.value,
  sheet: showSheet.value && hasOverlay.value,
  cells: showCells.value,
  rivers: showRivers.value,
  contours: showContours.value,
  clouds: showClouds.value,
  lightDeg: lightDeg.value,
  relief: relief.value,
}));
/** The last frame's, for those who ask. Nothing follows it. */
export const camera: { lens?: Lens; snapshot?(): Promise<Blob>; nextFrame?(): Promise<unknown> } = {};
/** Where the camera last came to rest. */
export const restingPose = signal<Pose | undefined>(undefined);
/** Where a link wants the camera, until the planet is there. */
export const linkedPose = signal<Partial<Pose> | undefined>(undefined);
export const isPanelHidden = signal(false);
/** The region that an export will hold. */
export const frame = signal<Frame | undefined>(undefined);
/** Setting it takes the camera there. */
export const lookAt = signal<Region | undefined>(undefined);
export const showGrid = signal(false);
export const gridDeg = signal(15);
export const autoRotate = signal(false);
/** In whole degrees. It follows the camera, and the camera follows it. */
export const centreLonDeg = signal(0);

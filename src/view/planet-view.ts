// Draws the planet as a globe or a map, and only when something has changed.

import { RADIANS_PER_DEGREE } from '../core/math.ts';
import type { LonLat } from '../core/vector.ts';
import type { Region } from '../maps/window.ts';
import { drawGridLabels, drawMotionArrows, drawPin } from './annotations.ts';
import type { Display } from './display.ts';
import { drawFlowArrows } from './flow-arrows.ts';
import { middleOf } from './frame.ts';
import { listenToGestures } from './gestures.ts';
import { globeLens } from './globe-lens.ts';
import type { Lens, Pose, ScreenPoint, Terrain } from './lens.ts';
import { Navigation } from './navigation.ts';
import { Pacer } from './pacer.ts';
import { PlanetScene } from './planet-scene.ts';
import { Screen } from './screen.ts';
import { TileSet, type TileSource } from './tile-set.ts';

export interface Pointing {
  point: ScreenPoint;
  place: LonLat;
}

export interface ViewListener {
  pointed(pointing: Pointing | undefined): void;
  clicked(place: LonLat | undefined, marks: boolean, point: ScreenPoint): void;
  /** The picture that was asked for last is now on screen. */
  caughtUp(): void;
  /** Another frame is on its way. */
  outdated(): void;
  /** After each frame. */
  drew(lens: Lens, picture: 'none' | 'soft' | 'sharp'): void;
}

/** A new picture waits this long to be sharp before it is shown as it is. */
const PATIENCE_MS = 100;

/** Tiles are painted for at most this many device pixels to a CSS pixel. */
const FINEST_TILE_RATIO = 1.5;

const nextTask = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

export class PlanetView {
  private readonly host: HTMLElement;
  private readonly listener: ViewListener;
  private readonly screen = new Screen();
  private readonly overlay = document.createElement('canvas');
  private readonly pacer = new Pacer();
  private readonly scene = new PlanetScene();
  private readonly terrain: Terrain = { relief: 1, heightM: (place, depth) => this.shown?.heightM(place, depth) ?? 0 };
  private readonly navigation = new Navigation(this.terrain);
  private display: Display = { relief: 1, gridDeg: 0, autoRotate: false, arrows: [] };
  private shown?: TileSet;
  private coming?: { tiles: TileSet; sinceMs: number };
  private pointer?: ScreenPoint;
  private lastFrameMs?: number;
  private isFrameWanted = false;
  /** Settles when the frame that is on its way has been shown. */
  private turn?: Promise<void>;
  private annotated?: { lens: Lens; display: Display };

  constructor(host: HTMLElement, listener: ViewListener) {
    this.host = host;
    this.listener = listener;
    this.screen.canvas.addEventListener('webglcontextrestored', () => this.resize());
    host.append(this.screen.canvas, this.overlay);
    this.turn = this.warmUp().then(() => this.takeTurn());
    new ResizeObserver(() => this.resize()).observe(host);
    listenToGestures(host, this.navigation, {
      moved: () => this.askForFrame(),
      pointed: (point) => {
        this.point(point);
        if (this.display.tool) this.askForFrame();
      },
      grabbed: (point) => this.display.tool?.grab(point, this.navigation.lens),
      hasTool: () => Boolean(this.display.tool?.isGreedy),
      clicked: (point, marks) => {
        this.point(point);
        listener.clicked(this.navigation.lens.toPlace(point), marks, point);
      },
    });
  }

  /** Keeps the tiles that it has. The painters may no longer hold their planet. */
  stopPainting(): void {
    this.shown?.stop();
    this.coming?.tiles.stop();
  }

  /** The picture before it stays until this one is ready. */
  show(source: TileSource): void {
    this.stopPainting();
    this.coming?.tiles.dispose();
    this.coming = {
      tiles: new TileSet(source, this.scene.uniforms, () => this.askForFrame()),
      sinceMs: performance.now(),
    };
    this.advancePicture();
    this.askForFrame();
  }

  setDisplay(display: Display): void {
    this.terrain.relief = display.relief;
    if (display.map !== this.display.map || display.relief !== this.display.relief) {
      this.navigation.reframe(this.navigation.lens.size, display.map ?? globeLens);
      this.point(undefined);
    }
    this.display = display;
    this.navigation.autoRotate = display.autoRotate;
    this.askForFrame();
  }

  moveTo(change: Partial<Pose>): void {
    this.navigation.jumpTo(change);
    this.point(undefined);
    this.askForFrame();
  }

  /** Fills about half of the view with a region. */
  showRegion(region: Region): void {
    const [lonDeg, latDeg] = middleOf(region);
    const { pose, size, degreesPerPixel } = this.navigation.lens;
    const spanDeg = Math.max(
      region.northDeg - region.southDeg,
      (region.eastDeg - region.westDeg) * Math.cos(latDeg * RADIANS_PER_DEGREE),
    );
    const zoom = Math.max(1, (pose.zoom * degreesPerPixel * Math.min(size.width, size.height)) / (2 * spanDeg));
    this.navigation.flyTo({ lonDeg, latDeg, zoom });
    this.point(undefined);
    this.askForFrame();
  }

  setTilted(tilted: boolean): void {
    this.navigation.setTilted(tilted);
    this.point(undefined);
    this.askForFrame();
  }

  /** The view as it is now, with all that is drawn over it. */
  async snapshot(): Promise<Blob> {
    while (this.screen.isDraft) await this.nextFrame();
    const canvas = new OffscreenCanvas(this.overlay.width, this.overlay.height);
    this.screen.present(this.navigation.lens.camera);
    for (const part of [this.screen.canvas, this.overlay])
      canvas.getContext('2d')?.drawImage(part, 0, 0, canvas.width, canvas.height);
    return canvas.convertToBlob();
  }

  /** Lets an animation go no faster than its frames can be shown. */
  nextFrame(): Promise<unknown> {
    return this.turn ?? new Promise(requestAnimationFrame);
  }

  private tileRatio(): number {
    return Math.min(devicePixelRatio, FINEST_TILE_RATIO);
  }

  private point(point: ScreenPoint | undefined): void {
    this.pointer = point;
    const place = point && this.navigation.lens.toPlace(point);
    this.listener.pointed(point && place && { point, place });
  }

  private resize(): void {
    const size = { width: Math.max(1, this.host.clientWidth), height: Math.max(1, this.host.clientHeight) };
    this.navigation.reframe(size);
    this.point(undefined);
    this.askForFrame();
  }

  private async warmUp(): Promise<void> {
    await nextTask();
    const { lens } = this.navigation;
    const sample = this.scene.prepare(lens, this.display);
    await nextTask();
    await this.screen.warmUp(sample, lens);
  }

  private askForFrame(): void {
    this.isFrameWanted = true;
    this.turn ??= this.takeTurn();
  }

  /** One frame at a time is on its way, so a slow GPU lowers the frame rate and builds up no backlog. */
  private async takeTurn(): Promise<void> {
    // After the page has been painted, or that would wait for this frame too.
    await nextTask();
    this.isFrameWanted = false;
    try {
      this.moveCamera();
      await this.draw();
    } finally {
      this.turn = this.isFrameWanted ? this.takeTurn() : undefined;
    }
  }

  private moveCamera(): void {
    const nowMs = performance.now();
    const moving = this.navigation.step(nowMs - (this.lastFrameMs ?? nowMs - 16));
    this.lastFrameMs = moving ? nowMs : undefined;
    if (moving && this.pointer) this.point(this.pointer);
    if (moving) this.askForFrame();
  }

  /** Gives back the picture that was replaced, if any. */
  private advancePicture(): TileSet | undefined {
    if (!this.coming) return undefined;
    const { tiles, sinceMs } = this.coming;
    const { facing } = tiles.source;
    tiles.select(this.navigation.lensAt(facing), this.tileRatio());
    if (!tiles.whole || (this.shown && !tiles.sharp && performance.now() - sinceMs < PATIENCE_MS)) return undefined;
    if (facing) {
      this.navigation.jumpTo(facing);
      this.point(undefined);
    }
    const replaced = this.shown;
    [this.shown, this.coming] = [tiles, undefined];
    this.listener.caughtUp();
    return replaced;
  }

  private async draw(): Promise<void> {
    const replaced = this.advancePicture();
    const { shown: picture, display, screen } = this;
    const { lens } = this.navigation;
    if (!picture) {
      await new Promise(requestAnimationFrame);
      return this.listener.drew(lens, 'none');
    }
    const tiles = picture.select(lens, this.tileRatio()) ?? [];
    const moment = display.film ?? display.dressing;
    const isFinished = picture.sharp && !picture.source.isPassing && !this.coming;
    const isAnimated = display.autoRotate || moment !== undefined;
    // What is only drawn over the planet needs no new frame of it.
    const look = JSON.stringify([display.relief, display.gridDeg, display.litPlate, [...(display.tints ?? [])]]);
    const shot = { lens, look, moment, picture, tiles, isFinished, isAnimated };
    const kind = this.pacer.decide(shot, screen.isDraft, performance.now());

    if (kind && !isAnimated) this.listener.outdated();
    const rendered = kind
      ? screen.render(this.scene.arrange(tiles, picture.source.natural, lens, display), lens, kind === 'passing')
      : new Promise(requestAnimationFrame);
    // Only now, or three would drop the shader with the last tile that used it, and compile it again.
    replaced?.dispose();
    await rendered;
    if (kind) screen.present(lens.camera);
    if (kind || lens !== this.annotated?.lens || this.display !== this.annotated.display || this.display.tool)
      this.annotate(lens);

    if (screen.isDraft && isFinished) this.askForFrame();
    const isFinal = isFinished && !screen.isDraft && (isAnimated ? !this.coming : !this.isFrameWanted);
    this.listener.drew(lens, isFinal ? 'sharp' : 'soft');
  }

  private annotate(lens: Lens): void {
    this.annotated = { lens, display: this.display };
    const { width, height } = this.screen.canvas;
    if (this.overlay.width !== width || this.overlay.height !== height) Object.assign(this.overlay, { width, height });
    const pen = this.overlay.getContext('2d');
    if (!pen) return;
    const ratio = this.overlay.width / lens.size.width;
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    pen.clearRect(0, 0, lens.size.width, lens.size.height);
    if (this.display.gridDeg > 0) drawGridLabels(pen, lens, this.display.gridDeg);
    if (this.display.flow) drawFlowArrows(pen, lens, this.display.flow);
    drawMotionArrows(pen, lens, this.display.arrows);
    if (this.display.overlay?.draw(pen, lens)) {
      this.annotated = undefined;
      this.askForFrame();
    }
    this.display.tool?.draw?.(pen, lens, this.pointer);
    if (this.display.pin) drawPin(pen, lens, this.display.pin);
  }
}

// Where the camera is, and how it eases, coasts and turns.
import { clamp } from '../core/math.ts';
import { globeLens } from './globe-lens.ts';
import { wrapLongitude } from './degrees.ts';
import { type Lens, type Pose, type ProjectionId, type ScreenPoint, type Size } from './lens.ts';
import { mapLens } from './map-lens.ts';

const LENSES = { globe: globeLens, map: mapLens };
const ZOOM_EASING_MS = 90;
const COASTING_MS = 260;
const TURN_DEG_PER_S = 5;
/** Nearer the poles, a small step on the screen is too wide a swing of longitude to follow. */
const HIGHEST_ANCHOR_DEG = 80;

export class Navigation {
  lens: Lens = globeLens({ lonDeg: 0, latDeg: 15, zoom: 1 }, { width: 1, height: 1 });
  autoRotate = false;
  private wantedZoom = 1;
  private zoomAnchor: ScreenPoint = [0, 0];
  /** In pixels per ms. */
  private velocity: ScreenPoint = [0, 0];

  reframe(projection: ProjectionId, size: Size): void {
    this.lens = LENSES[projection](this.lens.pose, size);
    this.wantedZoom = this.lens.pose.zoom;
  }

  lensAt(change: Partial<Pose> = {}): Lens {
    const { projection, pose, size } = this.lens;
    return LENSES[projection]({ ...pose, ...change }, size);
  }

  moveTo(change: Partial<Pose>): void {
    this.lens = this.lensAt(change);
  }

  jumpTo(change: Partial<Pose>): void {
    this.moveTo(change);
    this.wantedZoom = this.lens.pose.zoom;
  }

  drag([right, down]: ScreenPoint): void {
    const { pose, degreesPerPixel } = this.lens;
    this.moveTo({ lonDeg: pose.lonDeg - right * degreesPerPixel[0], latDeg: pose.latDeg + down * degreesPerPixel[1] });
  }

  coast(velocity: ScreenPoint): void {
    this.velocity = velocity;
  }

  /** Eases toward a closer or farther view, keeping the place under `anchor` where it is. */
  zoomBy(factor: number, anchor: ScreenPoint): void {
    this.wantedZoom = this.lensAt({ zoom: this.wantedZoom * factor }).pose.zoom;
    this.zoomAnchor = anchor;
  }

  private zoomTo(zoom: number): void {
    const held = this.lens.toPlace(this.zoomAnchor);
    this.moveTo({ zoom });
    const drifted = this.lens.toPlace(this.zoomAnchor);
    if (!held || !drifted || Math.abs(held[1]) > HIGHEST_ANCHOR_DEG) return;
    const { lonDeg, latDeg } = this.lens.pose;
    this.moveTo({ lonDeg: lonDeg + wrapLongitude(held[0] - drifted[0]), latDeg: latDeg + held[1] - drifted[1] });
  }

  /** Advances by one frame, and says whether the camera is still moving. */
  step(elapsedMs: number): boolean {
    const ms = clamp(elapsedMs, 0, 250);
    const gap = this.wantedZoom / this.lens.pose.zoom;
    const zooming = Math.abs(gap - 1) > 1e-3;
    if (zooming) this.zoomTo(this.lens.pose.zoom * gap ** (1 - Math.exp(-ms / ZOOM_EASING_MS)));
    const [right, down] = this.velocity;
    const coasting = Math.hypot(right, down) > 0.01;
    if (coasting) {
      const kept = Math.exp(-ms / COASTING_MS);
      this.drag([right * COASTING_MS * (1 - kept), down * COASTING_MS * (1 - kept)]);
      this.velocity = [right * kept, down * kept];
    }
    if (this.autoRotate)
      this.moveTo({ lonDeg: this.lens.pose.lonDeg - (TURN_DEG_PER_S * ms) / 1000 / this.lens.pose.zoom });
    return zooming || coasting || this.autoRotate;
  }
}

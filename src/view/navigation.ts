// Where the camera is, and how it eases, coasts and turns.
import { clamp } from '../core/math.ts';
import { wrapLongitude } from '../core/vector.ts';
import { globeLens } from './globe-lens.ts';
import type { Lens, LensMaker, Pose, ScreenPoint, Size, Terrain } from './lens.ts';

const EASING_MS = 90;
const FLYING_MS = 170;
const COASTING_MS = 260;
const TURN_DEG_PER_S = 5;
const ORBIT_DEG_PER_PX = 0.3;
/** Nearer the globe's poles, a small step on the screen is too wide a swing of longitude to follow. */
const HIGHEST_ANCHOR_DEG = 80;
/** A tilted view from farther away would show no mountains. */
const LEAST_TILTED_ZOOM = 28;
const USUAL_TILT_DEG = 70;

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

export class Navigation {
  lens: Lens;
  autoRotate = false;
  private readonly terrain: Terrain;
  private makeLens: LensMaker = globeLens;
  private wantedZoom = 1;
  private wantedAngles?: Pick<Pose, 'tiltDeg' | 'headingDeg'>;
  private destination?: Pick<Pose, 'lonDeg' | 'latDeg' | 'zoom'>;
  private zoomAnchor: ScreenPoint = [0, 0];
  /** In pixels per ms. */
  private velocity: ScreenPoint = [0, 0];

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.lens = globeLens(
      { lonDeg: 0, latDeg: 15, zoom: 1, tiltDeg: 0, headingDeg: 0 },
      { width: 1, height: 1 },
      terrain,
    );
  }

  reframe(size: Size, makeLens = this.makeLens): void {
    const { pose } = this.lens;
    this.makeLens = makeLens;
    this.lens = makeLens(pose, size, this.terrain);
    // A map of the other hemisphere would open close up on a stretch of its rim.
    if (!this.lens.toScreen([pose.lonDeg, pose.latDeg])) this.moveTo({ zoom: 1 });
    this.wantedZoom = this.lens.pose.zoom;
  }

  lensAt(change: Partial<Pose> = {}): Lens {
    return this.makeLens({ ...this.lens.pose, ...change }, this.lens.size, this.terrain);
  }

  moveTo(change: Partial<Pose>): void {
    this.lens = this.lensAt(change);
  }

  jumpTo(change: Partial<Pose>): void {
    this.moveTo(change);
    this.wantedZoom = this.lens.pose.zoom;
  }

  flyTo(destination: Pick<Pose, 'lonDeg' | 'latDeg' | 'zoom'>): void {
    this.destination = destination;
  }

  /** It closes in no sooner than the place comes into view. */
  private fly(share: number): boolean {
    if (!this.destination) return false;
    const { pose } = this.lens;
    const { lonDeg, latDeg, zoom } = this.destination;
    const [eastDeg, northDeg] = [wrapLongitude(lonDeg - pose.lonDeg), latDeg - pose.latDeg];
    const wantedZoom = Math.min(zoom, Math.max(1, 60 / Math.hypot(eastDeg, northDeg)));
    this.jumpTo({
      lonDeg: pose.lonDeg + share * eastDeg,
      latDeg: pose.latDeg + share * northDeg,
      zoom: pose.zoom * (wantedZoom / pose.zoom) ** share,
    });
    const now = this.lens.pose;
    const moved =
      Math.hypot(wrapLongitude(now.lonDeg - pose.lonDeg), now.latDeg - pose.latDeg) * now.zoom +
      50 * Math.abs(now.zoom / pose.zoom - 1);
    if (share > 0 && moved < 0.3 * share) this.destination = undefined;
    return true;
  }

  drag(by: ScreenPoint): void {
    this.destination = undefined;
    this.moveTo(this.lens.dragged(by));
  }

  /** Swings the eye round the middle of the globe's view. */
  orbit([right, down]: ScreenPoint): void {
    const { pose, sheet } = this.lens;
    this.wantedAngles = undefined;
    if (!sheet)
      this.moveTo({
        headingDeg: pose.headingDeg + ORBIT_DEG_PER_PX * right,
        tiltDeg: pose.tiltDeg - ORBIT_DEG_PER_PX * down,
      });
  }

  /** Eases toward the horizon, or back to looking straight down with north up. */
  setTilted(tilted: boolean): void {
    const { size } = this.lens;
    this.wantedAngles = { tiltDeg: tilted ? USUAL_TILT_DEG : 0, headingDeg: 0 };
    if (tilted) this.zoomBy(Math.max(1, LEAST_TILTED_ZOOM / this.wantedZoom), [size.width / 2, size.height / 2]);
  }

  coast(velocity: ScreenPoint): void {
    this.velocity = stillness.matches ? [0, 0] : velocity;
  }

  /** Eases toward a closer or farther view, keeping the place under `anchor` where it is. */
  zoomBy(factor: number, anchor: ScreenPoint): void {
    this.destination = undefined;
    this.wantedZoom = this.lensAt({ zoom: this.wantedZoom * factor }).pose.zoom;
    this.zoomAnchor = anchor;
  }

  private zoomTo(zoom: number): void {
    const held = this.lens.toPlace(this.zoomAnchor);
    this.moveTo({ zoom });
    if (!held || this.wantedAngles || (!this.lens.sheet && zoom < 4 && Math.abs(held[1]) > HIGHEST_ANCHOR_DEG)) return;
    for (let attempt = 0; attempt < 4; attempt++) {
      const drifted = this.lens.toScreen(held);
      if (drifted) this.drag([this.zoomAnchor[0] - drifted[0], this.zoomAnchor[1] - drifted[1]]);
    }
  }

  private easeAngles(share: number): void {
    if (!this.wantedAngles) return;
    const { pose } = this.lens;
    const [tiltGap, headingGap] = [
      this.wantedAngles.tiltDeg - pose.tiltDeg,
      this.wantedAngles.headingDeg - pose.headingDeg,
    ];
    const arrived = Math.hypot(tiltGap, headingGap) < 0.2 || this.lens.sheet;
    this.moveTo(
      arrived
        ? this.wantedAngles
        : { tiltDeg: pose.tiltDeg + share * tiltGap, headingDeg: pose.headingDeg + share * headingGap },
    );
    if (arrived) this.wantedAngles = undefined;
  }

  /** Advances by one frame, and says whether the camera is still moving. */
  step(elapsedMs: number): boolean {
    const ms = clamp(elapsedMs, 0, 250);
    const eased = (overMs: number): number => (stillness.matches ? 1 : 1 - Math.exp(-ms / overMs));
    const flying = this.fly(eased(FLYING_MS));
    const gap = this.wantedZoom / this.lens.pose.zoom;
    const zooming = Math.abs(gap - 1) > 1e-3;
    if (zooming) this.zoomTo(this.lens.pose.zoom * gap ** eased(EASING_MS));
    this.easeAngles(eased(2 * EASING_MS));
    const [right, down] = this.velocity;
    const coasting = Math.hypot(right, down) > 0.01;
    if (coasting) {
      const kept = Math.exp(-ms / COASTING_MS);
      this.drag([right * COASTING_MS * (1 - kept), down * COASTING_MS * (1 - kept)]);
      this.velocity = [right * kept, down * kept];
    }
    if (this.autoRotate)
      this.moveTo({ lonDeg: this.lens.pose.lonDeg - (TURN_DEG_PER_S * ms) / 1000 / this.lens.pose.zoom });
    return flying || zooming || coasting || this.autoRotate || this.wantedAngles !== undefined;
  }
}

import type { IUniform, Object3D } from 'three';
import type { LonLat, Vector } from '../core/vector.ts';
import type { Lens, ScreenPoint } from './lens.ts';

/** A press that the camera does not get. */
export interface Drag {
  move(to: ScreenPoint, lens: Lens): void;
  /** With it, letting go is never a click. */
  end?(): void;
  /** A second finger came down. */
  cancel?(): void;
}

/** Something that is drawn flat over the planet. */
export interface Overlay {
  /** Says whether it has more to show in the next frame. */
  draw(pen: CanvasRenderingContext2D, lens: Lens): boolean;
}

/** Something that works on the planet by the pointer. */
export interface Tool {
  /** Whether it takes every press on the planet, so that the right button must turn it. */
  isGreedy?: boolean;
  grab(point: ScreenPoint, lens: Lens): Drag | undefined;
  /** It takes clicks, which would open the place. */
  pick?(place: LonLat): void;
  draw?(pen: CanvasRenderingContext2D, lens: Lens, pointer?: ScreenPoint): void;
}

/** What lights the ground in place of the usual sun, with what it adds to the sky. A new one is drawn afresh. */
export interface Dressing {
  glsl: string;
  uniforms: Record<string, IUniform>;
  sky: Object3D;
  sun: Vector;
}

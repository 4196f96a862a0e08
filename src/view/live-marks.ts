// The lights of towns, and volcanoes, drawn flat over the live planet.
import { clamp, smoothstep, TAU } from '../core/math.ts';
import { dot, fromLonLat, type LonLat, type Vector } from '../core/vector.ts';
import type { Volcano } from '../sim/live/live.ts';
import type { Lens, ScreenPoint } from './lens.ts';

const GLOW_PX = 64;
/** A new island's radius, for each metre of its height. */
const ISLAND_KM_PER_M = 0.03;

function glowOf(core: string, halo: string): OffscreenCanvas {
  const canvas = new OffscreenCanvas(GLOW_PX, GLOW_PX);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const fillStyle = pen.createRadialGradient(GLOW_PX / 2, GLOW_PX / 2, 0, GLOW_PX / 2, GLOW_PX / 2, GLOW_PX / 2);
  for (const [at, colour] of [
    [0, `rgb(${core})`],
    [0.14, `rgb(${halo} / 80%)`],
    [0.4, `rgb(${halo} / 16%)`],
    [1, `rgb(${halo} / 0%)`],
  ] as const)
    fillStyle.addColorStop(at, colour);
  Object.assign(pen, { fillStyle }).fillRect(0, 0, GLOW_PX, GLOW_PX);
  return canvas;
}

const [LAMPS, LAVA] = [glowOf('255 246 214', '255 184 92'), glowOf('255 224 150', '255 70 20')];

function shine(
  pen: CanvasRenderingContext2D,
  glow: OffscreenCanvas,
  [x, y]: ScreenPoint,
  radiusPx: number,
  alpha: number,
): void {
  pen.globalAlpha = alpha;
  pen.drawImage(glow, x - radiusPx, y - radiusPx, 2 * radiusPx, 2 * radiusPx);
  pen.globalAlpha = 1;
}

export function drawLights(
  pen: CanvasRenderingContext2D,
  lens: Lens,
  places: LonLat[],
  people: Float32Array,
  sun: Vector,
): void {
  const enlarge = clamp(Math.sqrt(18 / lens.pixelKm), 0.5, 5);
  for (const [i, place] of places.entries()) {
    const dark = people[i] > 0 ? smoothstep(0.03, -0.1, dot(fromLonLat(place), sun)) : 0;
    const point = dark > 0 && lens.toScreen(place);
    if (point)
      shine(
        pen,
        LAMPS,
        point,
        enlarge * (0.8 + 0.38 * people[i] ** 0.25),
        dark * Math.min(1, 0.3 + people[i] ** 0.25 / 22),
      );
  }
}

export function drawVolcanoes(pen: CanvasRenderingContext2D, lens: Lens, volcanoes: Volcano[], sun: Vector): void {
  for (const { place, heightM, phase } of volcanoes) {
    const point = lens.toScreen(place);
    if (!point) continue;
    const [x, y] = point;
    const light = 0.25 + 0.75 * smoothstep(-0.1, 0.15, dot(fromLonLat(place), sun));
    pen.beginPath();
    pen.arc(x, y, Math.max(0, Math.min(15, ISLAND_KM_PER_M * heightM) / lens.pixelKm), 0, TAU);
    Object.assign(pen, { fillStyle: `rgb(${84 * light} ${72 * light} ${60 * light})` }).fill();
    pen.beginPath();
    for (const [right, down] of [
      [-4.5, 3],
      [-1.3, -3.5],
      [1.3, -3.5],
      [4.5, 3],
    ])
      pen.lineTo(x + right, y + down);
    pen.closePath();
    if (heightM > 0) Object.assign(pen, { fillStyle: phase === 'asleep' ? '#4a4543' : '#a5452b' }).fill();
    Object.assign(pen, { strokeStyle: `rgb(255 235 215 / ${65 * light}%)`, lineWidth: 0.8 }).stroke();
    if (phase === 'erupting') shine(pen, LAVA, [x, y - 3], 17, 1);
  }
}

// Which frames are worth drawing, and which of them in full.
import type { Lens } from './lens.ts';

/** All that decides how the planet looks in one frame. */
export interface Shot {
  lens: Lens;
  /** The settings that the shaders read, as text. */
  look: string;
  /** The film's frame or the live moment. */
  moment?: object;
  /** The set that the tiles are from, and whether it has all that the view wants. */
  picture: { sharp: boolean };
  tiles: object[];
  /** No better picture is on its way. */
  isFinished: boolean;
  /** It never comes to rest, so there would be no last frame to draw in full. */
  isAnimated: boolean;
}

/** Drawing for every tile that comes would take the processor from the painters. */
const SHARPEN_EVERY_MS = 450;

const ALIKE = ['lens', 'look', 'moment', 'picture'] as const;

export class Pacer {
  private last?: Shot;
  private lastAtMs = 0;

  /** A `passing` frame will soon be replaced, and may be a draft. Nothing is given if no frame is due. */
  decide(shot: Shot, isDraftShown: boolean, nowMs: number): 'passing' | 'lasting' | undefined {
    const { last } = this;
    const kind = shot.isAnimated || (shot.isFinished && shot.lens === last?.lens) ? 'lasting' : 'passing';
    if (last && last.tiles.length > 0 && ALIKE.every((key) => shot[key] === last[key])) {
      const hasNewTiles =
        shot.tiles.length !== last.tiles.length || shot.tiles.some((tile, i) => tile !== last.tiles[i]);
      const isDue = hasNewTiles
        ? shot.picture.sharp || nowMs - this.lastAtMs >= SHARPEN_EVERY_MS
        : isDraftShown && kind === 'lasting';
      if (!isDue) return undefined;
    }
    [this.last, this.lastAtMs] = [shot, nowMs];
    return kind;
  }
}

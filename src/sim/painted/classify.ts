// From a painting's pixels to classes. A brush's soft edge may look like a third class, so a pixel that is not inside
// a patch of one colour is read as a mix of the patches round it, and goes to the stronger.
import { clamp } from '../../core/math.ts';
import { asStored, CLEAR, colourGap, type ColourPicture, endOfRun, nearestAmong } from './colours.ts';
import type { LabelMap } from './label-map.ts';
import type { Palette } from './legend.ts';

export interface PaintingReport {
  width: number;
  height: number;
  /** Pixels that are neither a class nor a mix of two. They take the nearest class. */
  unmatched: number;
  /** The commonest such colours. */
  strangers: number[];
  /** Rows in which the left and right edges show different classes. */
  seamRows: number;
  edgesAgree: boolean;
}

export interface Classified extends LabelMap {
  /** A blank sheet has none. */
  report?: PaintingReport;
}

const BLANK_WIDTH = 2048;
const MATCH_DISTANCE = 24;
/** Editors that blend in linear light stray this far from the straight line between two colours. */
const MIX_DISTANCE = 42;
const WIDEST_EDGE_PX = 14;

/** Finds the mix of two classes that is nearest to a colour. */
class Unmixer {
  gap = Infinity;
  stronger = 0;
  private readonly legend: readonly number[];

  constructor(legend: readonly number[]) {
    this.legend = legend;
  }

  try(colour: number, a: number, b: number): void {
    const fromA = colourGap(colour, this.legend[a]);
    const fromB = colourGap(colour, this.legend[b]);
    const span = colourGap(this.legend[a], this.legend[b]);
    const along = span > 0 ? clamp((fromA * fromA - fromB * fromB + span * span) / (2 * span), 0, span) : 0;
    const gap = along === span ? fromB : Math.sqrt(Math.max(0, fromA * fromA - along * along));
    if (gap >= this.gap) return;
    this.gap = gap;
    this.stronger = fromA <= fromB ? a : b;
  }
}

/** The first pixel from `start` on that lies in the top or bottom row, or has a neighbour of another colour. */
function nextUneven(colours: Int32Array, width: number, start: number): number {
  let at = start;
  for (const end = at < width ? 0 : colours.length - width; at < end; at++) {
    const colour = colours[at];
    if (
      (colours[at - 1] ^ colour) |
      (colours[at + 1] ^ colour) |
      (colours[at - width] ^ colour) |
      (colours[at + width] ^ colour)
    )
      break;
  }
  return at;
}

/** 1 for each pixel inside a patch: its four neighbours have its colour, or that of its class within `noise`. */
function findPatches(
  { width, colours }: ColourPicture,
  labels: Uint8Array,
  legend: readonly number[],
  noise: number,
): Uint8Array {
  const inside = new Uint8Array(labels.length).fill(1);
  const steps = Int32Array.of(-1, 1, -width, width);
  for (let at = nextUneven(colours, width, 0); at < labels.length; at = nextUneven(colours, width, at + 1)) {
    let isInside = true;
    for (let i = 0; i < 4 && isInside && colours[at] !== CLEAR; i++) {
      const other = colours[clamp(at + steps[i], 0, labels.length - 1)];
      const own = legend[labels[at]];
      isInside =
        other === colours[at] ||
        other === CLEAR ||
        Math.max(colourGap(other, own), colourGap(colours[at], own)) <= noise;
    }
    inside[at] = isInside ? 1 : 0;
  }
  return inside;
}

/** Lists the classes of the first patches that lie in eight directions from a pixel, and counts them. */
function patchesRound({ width, height, labels }: LabelMap, inside: Uint8Array, at: number, found: Uint8Array): number {
  let count = 0;
  for (let way = 0; way < 9; way++) {
    const right = (way % 3) - 1;
    const down = Math.floor(way / 3) - 1;
    if (right === 0 && down === 0) continue;
    let x = at % width;
    let y = Math.floor(at / width);
    for (let step = 0; step < WIDEST_EDGE_PX; step++) {
      x += right;
      y += down;
      if (x < 0 || x >= width || y < 0 || y >= height) break;
      if (!inside[y * width + x]) continue;
      found[count] = labels[y * width + x];
      if (found.indexOf(found[count]) === count) count++;
      break;
    }
  }
  return count;
}

function joinsOwnPatch({ width, labels }: LabelMap, inside: Uint8Array, at: number): boolean {
  for (let way = 0; way < 9; way++) {
    const other = clamp(at + (way % 3) - 1 + width * (Math.floor(way / 3) - 1), 0, labels.length - 1);
    if (inside[other] && labels[other] === labels[at]) return true;
  }
  return false;
}

/** The first pixel from `start` on that is painted, but is not inside a patch of its class's exact colour. */
function nextInDoubt(
  colours: Int32Array,
  labels: Uint8Array,
  inside: Uint8Array,
  legend: Int32Array,
  start: number,
): number {
  let at = start;
  while (at < labels.length && (colours[at] === CLEAR || (inside[at] && colours[at] === legend[labels[at]]))) at++;
  return at;
}

/** Settles the pixels outside patches, in place, and counts all that match nothing. */
function readEdges(picture: ColourPicture, map: LabelMap, legend: readonly number[]): number {
  const { colours, isLossy } = picture;
  const { labels } = map;
  const noise = isLossy ? MATCH_DISTANCE : 2;
  const inside = findPatches(picture, labels, legend, noise);
  const round = new Uint8Array(9);
  const mix = new Unmixer(legend);
  let unmatched = 0;
  const exact = Int32Array.from(legend);
  for (
    let at = nextInDoubt(colours, labels, inside, exact, 0);
    at < labels.length;
    at = nextInDoubt(colours, labels, inside, exact, at + 1)
  ) {
    const colour = colours[at];
    if (colour === exact[labels[at]] && joinsOwnPatch(map, inside, at)) continue;
    const own = colourGap(colour, legend[labels[at]]);
    const count = inside[at] ? 0 : patchesRound(map, inside, at, round);
    mix.gap = Infinity;
    for (let a = 0; a < count; a++) for (let b = a; b < count; b++) mix.try(colour, round[a], round[b]);
    // A line too thin to have an inside keeps its own class.
    if (own <= noise && mix.gap > noise) continue;
    const isCorner = count > 2 && mix.gap < own;
    if (mix.gap > MIX_DISTANCE && !isCorner)
      for (let a = 0; a < count; a++)
        for (let b = 0; b < legend.length; b++) if (legend[b] !== CLEAR) mix.try(colour, round[a], b);
    if (mix.gap <= MIX_DISTANCE || isCorner) labels[at] = mix.stronger;
    else if (own > MATCH_DISTANCE) unmatched++;
  }
  return unmatched;
}

/** The rows in which one column's class is nowhere near in another column. */
function countBreaks({ width, height, labels }: LabelMap, column: number, other: number): number {
  let rows = 0;
  for (let row = 0; row < height; row++) {
    const near = [-2, -1, 0, 1, 2].map((step) => labels[clamp(row + step, 0, height - 1) * width + other]);
    if (!near.includes(labels[row * width + column])) rows++;
  }
  return rows;
}

function labelRuns(colours: Int32Array, nearest: (colour: number) => number, labels: Uint8Array): void {
  for (let at = 0, end = 0; at < colours.length; at = end) {
    end = endOfRun(colours, at);
    if (colours[at] !== CLEAR) labels.fill(nearest(colours[at]), at, end);
  }
}

export function paintedColours({ classes }: Palette): number[] {
  return classes.map(({ colour, isDerived }) => (isDerived ? CLEAR : colour));
}

export function classify(picture: ColourPicture | undefined, palette: Palette): Classified {
  const { width, height } = picture ?? { width: BLANK_WIDTH, height: BLANK_WIDTH / 2 };
  const map = { width, height, labels: new Uint8Array(width * height).fill(palette.blank) };
  if (!picture) return map;
  const legend = asStored(picture, paintedColours(palette));
  const nearest = nearestAmong(legend);
  const { colours, common } = picture;
  labelRuns(colours, nearest, map.labels);
  const unmatched = readEdges(picture, map, legend);
  const strangers = common
    .filter(
      ({ stored, share }) =>
        share * width * height <= 1.5 * unmatched && colourGap(stored, legend[nearest(stored)]) > MATCH_DISTANCE,
    )
    .slice(0, 3)
    .map(({ stored }) => stored);
  const seamRows = countBreaks(map, 0, width - 1);
  // A seamless painting has a few between any two columns.
  const usualRows = countBreaks(map, 0, Math.min(1, width - 1)) + countBreaks(map, Math.max(0, width - 2), width - 1);
  return {
    ...map,
    report: { width, height, unmatched, strangers, seamRows, edgesAgree: seamRows <= 0.01 * height + usualRows },
  };
}

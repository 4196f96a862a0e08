// The overlay sheet: marks such as forests, roads and towns. It stays a picture, since a road is far thinner than a
// cell.
import { asStored, CLEAR, colourGap, type ColourPicture, nearestAmong } from './colours.ts';
import { flood, type LabelMap } from './label-map.ts';
import type { Mark } from './legend.ts';

/** Red, green, blue and cover, with the colours multiplied by the cover. */
export interface SheetLevel {
  width: number;
  height: number;
  rgba: Uint8Array;
}

export interface SheetReport {
  width: number;
  height: number;
  /** Opaque pixels that match no mark. */
  dropped: number;
  /** Pixels in patches smaller than their mark allows. */
  specks: number;
}

/** Label 0 is blank, and each mark is one more than its index. */
export interface Sheet extends LabelMap {
  /** Four bytes for each label. */
  inks: Uint8Array;
  /** Each half the size of the one before, from half of the sheet's. */
  levels: SheetLevel[];
  report?: SheetReport;
}

const NARROWEST = 256;

/** `source` has four bytes for each pixel, or with `labels` for each label. */
function halve(
  { width, height }: Pick<LabelMap, 'width' | 'height'>,
  source: Uint8Array,
  labels?: Uint8Array,
): SheetLevel {
  const [across, down] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  const rgba = new Uint8Array(4 * across * down);
  for (let at = 0; at < across * down; at++) {
    const left = Math.floor(((at % across) * width) / across);
    const top = Math.floor((Math.floor(at / across) * height) / down);
    for (let tap = 0; tap < 4; tap++) {
      const pixel = Math.min(height - 1, top + (tap >> 1)) * width + ((left + (tap & 1)) % width);
      const from = 4 * (labels ? labels[pixel] : pixel);
      if (source[from + 3] > 0) for (let part = 0; part < 4; part++) rgba[4 * at + part] += source[from + part] >> 2;
    }
  }
  return { width: across, height: down, rgba };
}

function dropSpecks(map: LabelMap, marks: readonly Mark[]): number {
  const unseen = { ...map, labels: map.labels.slice() };
  let specks = 0;
  for (let at = 0; at < map.labels.length; at++) {
    const least = unseen.labels[at] > 0 ? marks[unseen.labels[at] - 1].leastPixels : 0;
    if (least > 1 && flood(unseen, at, 0, 1) < least) specks += flood(map, at, 0, 1);
  }
  return specks;
}

export function readSheet(picture: ColourPicture | undefined, marks: readonly Mark[]): Sheet {
  const inks = Uint8Array.from([
    0,
    0,
    0,
    0,
    ...marks.flatMap(({ colour }) => [colour >> 16, colour >> 8, colour, 255]),
  ]);
  if (!picture || marks.length === 0) return { width: 1, height: 1, labels: new Uint8Array(1), inks, levels: [] };
  const { width, height, colours } = picture;
  const map = { width, height, labels: new Uint8Array(colours.length) };
  const legend = asStored(
    picture,
    marks.map(({ colour }) => colour),
  );
  const nearest = nearestAmong(legend);
  let dropped = 0;
  for (let at = 0; at < colours.length; at++) {
    if (colours[at] === CLEAR) continue;
    const mark = nearest(colours[at]);
    if (colourGap(colours[at], legend[mark]) <= marks[mark].matchDistance) map.labels[at] = mark + 1;
    else dropped++;
  }
  const specks = dropSpecks(map, marks);
  const levels = [halve(map, inks, map.labels)];
  for (let last = levels[0]; last.width > NARROWEST; levels.push(last)) last = halve(last, last.rgba);
  return { ...map, inks, levels, report: { width, height, dropped, specks } };
}

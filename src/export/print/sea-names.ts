// A sea's name belongs on the water, though its middle may lie close to a shore.
import { range } from '../../core/arrays.ts';
import { mix } from '../../core/math.ts';
import { type Label, type LabelView, layLabels } from '../../maps/labels.ts';
import { type Box, gapBetween, type Point } from '../../maps/plane.ts';
import type { Feature } from '../../sim/atlas/atlas.ts';

export const isOpenWater = ({ kind }: Feature): boolean => kind === 'sea' || kind === 'ocean';

const [ACROSS, DOWN] = [16, 3];
/** Of the points tried under a name, so that an islet does not forbid it. */
const MOST_DRY = 2;
/** In widths of the name, nearest first. */
const MOVES = range(81)
  .map((i): Point => [0.15 * ((i % 9) - 4), 0.08 * (Math.floor(i / 9) - 4)])
  .toSorted((a, b) => gapBetween(a, [0, 0]) - gapBetween(b, [0, 0]));

/** Like `layLabels`, but each sea's name is moved off the land, or else left out. */
export function layLabelsAfloat(features: Feature[], view: LabelView, isSea: (point: Point) => boolean): Label[] {
  const floats = ([left, top, right, bottom]: Box, [x, y]: Point = [0, 0]): boolean =>
    range(ACROSS * DOWN).filter(
      (i) =>
        !isSea([
          x + mix(left, right, (i % ACROSS) / (ACROSS - 1)),
          y + mix(top, bottom, Math.floor(i / ACROSS) / (DOWN - 1)),
        ]),
    ).length <= MOST_DRY;
  const moved = new Map<Feature['place'], Point>();
  for (const feature of features.filter(isOpenWater)) {
    const [alone] = layLabels([feature], view);
    if (!alone) continue;
    const [left, top, right, bottom] = alone.boxes[0];
    const [middleX, middleY] = [(left + right) / 2, (top + bottom) / 2];
    const staysInSea = ([x, y]: Point): boolean =>
      range(8).every((i) => isSea([middleX + (x * (i + 1)) / 8, middleY + (y * (i + 1)) / 8]));
    const move = MOVES.map(([x, y]): Point => [x * (right - left), y * (right - left)]).find(
      ([x, y]) =>
        left + x > 2 &&
        right + x < view.width - 2 &&
        top + y > 2 &&
        bottom + y < view.height - 2 &&
        staysInSea([x, y]) &&
        floats(alone.boxes[0], [x, y]),
    );
    if (move) moved.set(feature.place, [middleX + move[0], middleY + move[1]]);
  }
  const seas = new Set(features.filter(isOpenWater).map(({ place }) => place));
  const project: LabelView['project'] = (place) => (seas.has(place) ? moved.get(place) : view.project(place));
  // Another name may have pushed it ashore again.
  return layLabels(features, { ...view, project }).filter(
    ({ index, boxes }) => !isOpenWater(features[index]) || floats(boxes[0]),
  );
}

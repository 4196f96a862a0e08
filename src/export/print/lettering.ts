// The names on a printed map, and the gaps that lines leave for them.
import { range } from '../../core/arrays.ts';
import { mix } from '../../core/math.ts';
import { FONTS } from '../../maps/fonts.ts';
import { ANCHORS, type Label } from '../../maps/labels.ts';
import { type Lettering, LETTERING, textWidth } from '../../maps/lettering.ts';
import { boxRound, lengthOf, type Point, pointAlong, Room } from '../../maps/plane.ts';
import type { Feature } from '../../sim/atlas/atlas.ts';
import { outside, type Placer } from './lines.ts';
import { isOpenWater } from './sea-names.ts';
import { curve, escapeXml, path, pen, tag } from './svg.ts';
import type { Inks } from './symbols.ts';

const face = (name: Lettering['face']): Record<string, string> => ({
  'font-family': `'${FONTS[name].family}', serif`,
  'font-style': FONTS[name].style,
});
export const write = (text: string, [x, y]: Point, size: number, name: Lettering['face'], more = {}): string =>
  tag('text', { x, y, 'font-size': size, ...face(name), ...more }, escapeXml(text));

function drawName({ index, size, line, anchor }: Label, feature: Feature, inks: Inks): string {
  const { kind, name } = feature;
  const lettering = LETTERING[kind];
  const look = {
    'letter-spacing': lettering.tracking * size,
    fill: inks[lettering.ink],
    'stroke-opacity': isOpenWater(feature) ? 0.22 : 0.85,
  };
  if (line.length === 2) {
    const at: Point = [mix(line[0][0], line[1][0], ANCHORS[anchor]), line[0][1] + 0.28 * size];
    return write(name, at, size, lettering.face, { ...look, 'text-anchor': anchor });
  }
  const longer = [pointAlong(line, -size), ...line, pointAlong(line.toReversed(), -size)];
  const onPath = tag(
    'textPath',
    { 'xlink:href': `#line${index}`, startOffset: '50%' },
    tag('tspan', { dy: 0.28 * size }, escapeXml(name)),
  );
  return (
    tag('defs', {}, path(curve(longer), { id: `line${index}` })) +
    tag('text', { 'font-size': size, ...face(lettering.face), ...look }, onPath)
  );
}

export function drawNames(labels: Label[], features: Feature[], inks: Inks): string {
  const names = labels.map((label) => drawName(label, features[label.index], inks));
  return tag('g', { ...pen(inks.paper, 2.6), 'paint-order': 'stroke' }, names.join(''));
}

/** Of the width that is kept for its letters, the share that each face usually fills. */
const FILLED: Record<Lettering['face'], number> = { roman: 0.97, italic: 0.9, capitals: 0.86 };
/** Half the height of the gap. */
const GAP_EMS = 0.45;

/** Breaks a line where it would run through a name, as an engraver does. */
export function clearOfLetters(labels: Label[], features: Feature[]): Placer {
  const letters = new Room();
  for (const { index, size, line, anchor } of labels) {
    const { kind, name } = features[index];
    const { face: own } = LETTERING[kind];
    const slack = (1 - FILLED[own]) * textWidth(name, size, { face: own, tracking: 0 });
    const radius = GAP_EMS * size;
    const [from, span] = [ANCHORS[anchor] * slack + radius / 2, lengthOf(line) - slack - radius];
    const steps = Math.max(1, Math.ceil(span / radius));
    for (const step of range(steps + 1)) letters.take(boxRound(pointAlong(line, from + (span * step) / steps), radius));
  }
  return outside(letters);
}

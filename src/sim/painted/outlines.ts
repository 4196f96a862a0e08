// An outline colour is no geology. It gives way to the classes beside it, or becomes its edge class at a pole.
import { flood, type LabelMap } from './label-map.ts';
import type { Palette } from './legend.ts';

export function dissolveOutlines(painted: LabelMap, { classes, blank }: Palette): LabelMap {
  const isOutline = Uint8Array.from(classes, (row) => Number(row.isOutline));
  if (!classes.some((row, label) => row.isOutline && painted.labels.includes(label))) return painted;
  const map = { ...painted, labels: painted.labels.slice() };
  const { width, labels } = map;
  for (let i = 0; i < 2 * width; i++) {
    const at = i < width ? i : labels.length - 2 * width + i;
    const { edgeClass } = classes[labels[at]];
    if (isOutline[labels[at]] && edgeClass !== undefined) flood(map, at, edgeClass);
  }
  // Breadth first from the classes, so that two of them meet in the middle of the line.
  const queue = new Int32Array(labels.length);
  let tail = 0;
  for (let at = 0; at < labels.length; at++) if (!isOutline[labels[at]]) queue[tail++] = at;
  if (tail === 0) labels.fill(blank);
  for (let head = 0; head < tail && tail < labels.length; head++) {
    const at = queue[head];
    const x = at % width;
    for (let way = 0; way < 4; way++) {
      const other = way < 2 ? at + (2 * way - 1) * width : at - x + ((x + width + 2 * way - 5) % width);
      if (other < 0 || other >= labels.length || !isOutline[labels[other]]) continue;
      labels[other] = labels[at];
      queue[tail++] = other;
    }
  }
  return map;
}

// Which names show on a map, and where. The more important are placed first, and none overlaps another.
import { range, sum } from '../core/arrays.ts';
import { clamp, mix } from '../core/math.ts';
import type { LonLat } from '../core/vector.ts';
import { type Feature, PLACE_KINDS } from '../sim/atlas/atlas.ts';
import { LETTERING, textWidth } from './lettering.ts';
import { type Box, boxRound, gapBetween, lengthOf, overlaps, type Point, pointAlong, Room } from './plane.ts';

const ORDER = Object.keys(LETTERING);

/** How far along its line a name is held. Its line is a little too long, and it must not stray from its marker. */
export const ANCHORS = { start: 0, middle: 0.5, end: 1 };

export interface Label {
  /** The feature's index. */
  index: number;
  size: number;
  /** The middle of the letters runs along it, from left to right. */
  line: Point[];
  anchor: keyof typeof ANCHORS;
  boxes: Box[];
  /** Where its symbol goes, if it has one. */
  marker?: Point;
}

export interface LabelView {
  width: number;
  height: number;
  pixelKm: number;
  /** Nothing for a place that is out of sight. */
  project(place: LonLat): Point | undefined;
  /** What labels must keep off. */
  reserved?: Box[];
}

const CURVE_POINTS = 9;

/** One gentle arc that follows a stretch of the spine, `lift` above it. */
function arcOn(spine: Point[], share: number, width: number, lift: number): Point[] {
  const middle = share * lengthOf(spine);
  const near = (offset: number): Point => {
    const points = [-0.15, 0, 0.15].map((more) => pointAlong(spine, middle + (offset + more) * width));
    return [sum(points.map(([x]) => x)) / 3, sum(points.map(([, y]) => y)) / 3];
  };
  const [[a, b], centre] = [[near(-0.5), near(0.5)].toSorted((first, second) => first[0] - second[0]), near(0)];
  const chord = gapBetween(a, b) || 1;
  const [alongX, alongY] = [(b[0] - a[0]) / chord, (b[1] - a[1]) / chord];
  const bulge = clamp(
    (centre[0] - (a[0] + b[0]) / 2) * alongY - (centre[1] - (a[1] + b[1]) / 2) * alongX,
    -0.1 * width,
    0.1 * width,
  );
  return range(CURVE_POINTS).map((i) => {
    const t = i / (CURVE_POINTS - 1) - 0.5;
    const up = lift - 4 * bulge * t * t;
    return [centre[0] + t * width * alongX + up * alongY, centre[1] + t * width * alongY - up * alongX];
  });
}

type Spot = Pick<Label, 'line' | 'anchor' | 'boxes'>;

function candidates(feature: Feature, at: Point, size: number, view: LabelView): Spot[] {
  const width = textWidth(feature.name, size, LETTERING[feature.kind]);
  const level = ([right, down]: number[]): Spot => {
    const [x, y] = [at[0] + right, at[1] + down];
    return {
      line: [
        [x - width / 2, y],
        [x + width / 2, y],
      ],
      anchor: right > 0 ? 'start' : right < 0 ? 'end' : 'middle',
      boxes: [[x - width / 2 - 2, y - 0.6 * size, x + width / 2 + 2, y + 0.6 * size]],
    };
  };
  const radius = markerRadius(feature);
  const [beside, above] = [radius + 3 + width / 2, radius + 0.65 * size];
  if (radius > 0)
    return [
      [beside, 0],
      [-beside, 0],
      [0, above],
      [0, -above],
    ].map(level);
  const spine = feature.spine?.map((place) => view.project(place)).filter((point) => point !== undefined);
  if (!spine)
    return [
      [0, 0],
      [0, 1.5],
      [0, -1.5],
      [0, 3],
      [0, -3],
    ].map((offset) => level(offset.map((ems) => ems * size)));
  const isCut = spine.some(
    (point, i) => i > 0 && Math.abs(point[0] - spine[i - 1][0]) > view.width / 2 && view.pixelKm > 5,
  );
  if (spine.length < 2 || isCut) return [];
  return [0.5, 0.35, 0.65, 0.2, 0.8].map((share) => {
    const line = arcOn(spine, share, width, feature.kind === 'river' ? 0.75 * size : 0);
    const steps = Math.ceil(width / size);
    return {
      line,
      anchor: 'middle',
      boxes: range(steps + 1).map((step) => boxRound(pointAlong(line, (width * step) / steps), 0.62 * size)),
    };
  });
}

export function markerRadius({ kind }: Feature): number {
  return kind === 'city' ? 8 : kind === 'village' ? 3.5 : kind === 'peak' || PLACE_KINDS.includes(kind) ? 6 : 0;
}

export function layLabels(features: readonly Feature[], view: LabelView): Label[] {
  const room = new Room();
  for (const box of view.reserved ?? []) room.take(box);
  const spanPx = (feature: Feature): number =>
    ((feature.isCapital ? 1.5 : 1) * (feature.rename === undefined ? 1 : 2) * feature.sizeKm) / view.pixelKm;
  const fits = (box: Box): boolean =>
    box[0] > 2 && box[1] > 2 && box[2] < view.width - 2 && box[3] < view.height - 2 && room.isFree(box);
  const rank = (index: number): number => ORDER.indexOf(features[index].kind) + 1 / (1 + spanPx(features[index]));
  const shown = range(features.length).filter((index) => {
    const [fromPx, toPx] = LETTERING[features[index].kind].spanPx;
    return spanPx(features[index]) >= fromPx && features[index].sizeKm / view.pixelKm <= toPx;
  });
  const placed = shown.flatMap((index) => {
    const at = view.project(features[index].place);
    const reach = features[index].spine ? spanPx(features[index]) : 0;
    return at && overlaps(boxRound(at, reach + 1), [0, 0, view.width, view.height])
      ? [{ index, at, rank: rank(index) }]
      : [];
  });
  // A city cannot step aside, so a wide name must not take its spot.
  const cities = new Set<unknown>();
  for (const entry of placed) {
    const box = boxRound(entry.at, markerRadius(features[entry.index]));
    if (features[entry.index].kind !== 'city' || !fits(box)) continue;
    room.take(box);
    cities.add(entry);
  }
  return placed
    .toSorted((a, b) => a.rank - b.rank)
    .flatMap((entry): Label[] => {
      const { index, at } = entry;
      const feature = features[index];
      const {
        sizes,
        spanPx: [fromPx],
      } = LETTERING[feature.kind];
      const size = Math.round(2 * mix(sizes[0], sizes[1], clamp((spanPx(feature) / fromPx - 1) / 4, 0, 1))) / 2;
      const markers = markerRadius(feature) > 0 ? [boxRound(at, markerRadius(feature))] : [];
      const spot =
        (cities.has(entry) || markers.every(fits)) &&
        candidates(feature, at, size, view).find(({ boxes }) => boxes.every(fits));
      if (!spot) return [];
      for (const box of [...spot.boxes, ...markers]) room.take(box);
      return [
        {
          index,
          size,
          ...spot,
          boxes: [...spot.boxes, ...markers],
          marker: markers.length > 0 ? at : undefined,
        },
      ];
    });
}

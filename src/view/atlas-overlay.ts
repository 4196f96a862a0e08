// Roads, places and names, drawn flat over the planet.
import { range, sum } from '../core/arrays.ts';
import { dot, fromLonLat, type LonLat, RADIUS_KM, type Vector } from '../core/vector.ts';
import { FONTS } from '../maps/fonts.ts';
import { ANCHORS, type Label, layLabels, markerRadius } from '../maps/labels.ts';
import { LETTERING } from '../maps/lettering.ts';
import { boxRound, lengthOf, overlaps, type Point, pointAlong } from '../maps/plane.ts';
import type { Feature, Route } from '../sim/atlas/atlas.ts';
import type { Gazetteer } from '../worker/atlas.ts';
import type { Lens } from './lens.ts';

const INKS = { land: '#fffaf0', water: '#c4e6ff', realm: '#ffd592' };
const HALO = 'rgb(10 14 24 / 78%)';

/** Its colour, width and dashes, and the most km to a pixel at which it shows. */
const ROUTE_PENS: Record<Route['kind'], [string, number, number[], number]> = {
  'sea lane': ['rgb(210 235 255 / 55%)', 1, [2, 5], 14],
  track: ['rgb(74 46 24 / 75%)', 1, [3, 3], 1.4],
  road: ['rgb(84 44 20 / 85%)', 1.2, [], 3.6],
  highway: ['rgb(122 42 24 / 90%)', 1.7, [], 9],
};

/**
 * The browser takes long over each letter that it has not drawn yet, so only so many more names come with each frame.
 */
const LABELS_A_FRAME = 12;
let mostShown = 0;

export function loadFonts(): Promise<unknown> {
  return Promise.allSettled(
    Object.values(FONTS).map(({ family, style, path }) => {
      const face = new FontFace(family, `url("vendor/${path}")`, { style });
      document.fonts.add(face);
      return face.load();
    }),
  );
}

/** Adds a line to the pen's path, broken where it leaves the view or a world map's edge. */
export function traceLine(pen: CanvasRenderingContext2D, lens: Lens, places: readonly LonLat[]): void {
  let before: Point | undefined;
  for (const place of places) {
    const point = lens.toScreen(place);
    if (point && before && Math.abs(point[0] - before[0]) * lens.degreesPerPixel < 90) pen.lineTo(...point);
    else if (point) pen.moveTo(...point);
    before = point;
  }
}

function drawMarker(pen: CanvasRenderingContext2D, [x, y]: Point, feature: Feature): void {
  const radius = 0.55 * markerRadius(feature) + 0.5;
  const corners = { peak: 3, ruin: 4, dungeon: 4 }[feature.kind as string] ?? 0;
  pen.beginPath();
  if (corners === 0) pen.arc(x, y, radius, 0, 2 * Math.PI);
  for (const i of range(corners))
    pen.lineTo(
      x + 1.2 * radius * Math.sin((2 * Math.PI * i) / corners),
      y - 1.2 * radius * Math.cos((2 * Math.PI * i) / corners),
    );
  pen.closePath();
  Object.assign(pen, {
    fillStyle: feature.isCapital ? '#ff8a5c' : feature.kind === 'dungeon' ? '#b48cf0' : INKS.land,
    lineWidth: 2.5,
  }).stroke();
  pen.fill();
}

function drawName(pen: CanvasRenderingContext2D, { size, line, anchor }: Label, { kind, name }: Feature): void {
  const { face, tracking, ink } = LETTERING[kind];
  Object.assign(pen, {
    font: `${FONTS[face].style} ${size}px "${FONTS[face].family}", serif`,
    fillStyle: INKS[ink],
    lineWidth: 3,
  });
  const pieces =
    line.length === 2 && tracking < 0.03
      ? [name]
      : Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const widths = pieces.map((piece) => pen.measureText(piece).width + tracking * size);
  const slack = lengthOf(line) - sum(widths);
  for (const write of ['strokeText', 'fillText'] as const) {
    let along = ANCHORS[anchor] * slack;
    for (const [i, piece] of pieces.entries()) {
      const [from, to] = [pointAlong(line, along), pointAlong(line, (along += widths[i]))];
      pen.save();
      pen.translate((from[0] + to[0]) / 2, (from[1] + to[1]) / 2);
      pen.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
      pen[write](piece, 0, 0.28 * size);
      pen.restore();
    }
  }
}

export class AtlasOverlay {
  private readonly gazetteer: Gazetteer;
  private readonly middles: Vector[];
  private labels: Label[] = [];

  constructor(gazetteer: Gazetteer) {
    this.gazetteer = gazetteer;
    this.middles = gazetteer.routes.map(({ degrees }) =>
      fromLonLat([degrees[2 * (degrees.length >> 2)], degrees[2 * (degrees.length >> 2) + 1]]),
    );
  }

  private drawRoutes(pen: CanvasRenderingContext2D, lens: Lens): void {
    const eye = fromLonLat([lens.pose.lonDeg, lens.pose.latDeg]);
    const sightKm = lens.pixelKm * Math.hypot(lens.size.width, lens.size.height) * (lens.pose.tiltDeg > 0 ? 2 : 1);
    for (const [kind, [strokeStyle, lineWidth, dashes, mostKm]] of Object.entries(ROUTE_PENS)) {
      if (lens.pixelKm > mostKm) continue;
      const least = Math.cos(Math.min(Math.PI, (sightKm + (kind === 'sea lane' ? 3500 : 800)) / RADIUS_KM));
      const stride = lens.pixelKm > 3 ? 3 : 1;
      pen.beginPath();
      for (const [i, { kind: own, degrees }] of this.gazetteer.routes.entries()) {
        if (own !== kind || dot(eye, this.middles[i]) < least) continue;
        const last = degrees.length / 2 - 1;
        const points = range(Math.ceil(last / stride) + 1).map((step) => 2 * Math.min(last, stride * step));
        traceLine(
          pen,
          lens,
          points.map((at) => [degrees[at], degrees[at + 1]]),
        );
      }
      Object.assign(pen, { strokeStyle, lineWidth }).setLineDash(dashes);
      pen.stroke();
    }
    pen.setLineDash([]);
  }

  draw(pen: CanvasRenderingContext2D, lens: Lens): boolean {
    const { features } = this.gazetteer;
    const eye = fromLonLat([lens.pose.lonDeg, lens.pose.latDeg]);
    // Near the limb the ground is too foreshortened to name.
    const project = (place: LonLat): Point | undefined =>
      lens.sheet || dot(eye, fromLonLat(place)) > 0.45 ? lens.toScreen(place) : undefined;
    pen.save();
    Object.assign(pen, { lineJoin: 'round', textAlign: 'center' });
    this.drawRoutes(pen, lens);
    this.labels = layLabels(features, { ...lens.size, pixelKm: lens.pixelKm, project });
    pen.strokeStyle = HALO;
    mostShown = Math.min(this.labels.length, mostShown) + LABELS_A_FRAME;
    for (const label of this.labels.slice(0, mostShown)) {
      if (label.marker) drawMarker(pen, label.marker, features[label.index]);
      drawName(pen, label, features[label.index]);
    }
    pen.restore();
    return mostShown < this.labels.length;
  }

  /** The feature whose label was last drawn at a point. */
  featureAt(point: Point): number | undefined {
    return this.labels.find(({ boxes }) => boxes.some((box) => overlaps(box, boxRound(point, 4))))?.index;
  }
}

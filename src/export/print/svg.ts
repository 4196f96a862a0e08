import type { Point } from '../../maps/plane.ts';

/** Also drops the characters that XML cannot hold. */
export function escapeXml(text: string): string {
  return text
    .replaceAll(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')
    .replaceAll(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export const n = (value: number): number => Math.round(10 * value) / 10;

export type Attributes = Record<string, string | number | undefined>;

export function tag(name: string, attributes: Attributes, ...inside: string[]): string {
  const list = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined
      ? []
      : [` ${key}="${typeof value === 'number' ? Math.round(100 * value) / 100 : escapeXml(value)}"`],
  );
  return inside.length > 0 ? `<${name}${list.join('')}>${inside.join('')}</${name}>` : `<${name}${list.join('')}/>`;
}

export const layer = (name: string, inside: string): string =>
  tag('g', { id: name, 'inkscape:groupmode': 'layer', 'inkscape:label': name }, inside);
export const path = (d: string, attributes: Attributes): string =>
  d ? tag('path', { fill: 'none', ...attributes, d }) : '';
export const pen = (stroke: string, width: number, more: Attributes = {}): Attributes => ({
  stroke,
  'stroke-width': width,
  ...more,
});
export const polyline = (points: readonly Point[]): string => `M${points.map(([x, y]) => `${n(x)} ${n(y)}`).join(' ')}`;
export const polygon = (points: readonly Point[]): string => `${polyline(points)}Z`;

/** Curves through the middles of the line's pieces. */
export function curve(points: readonly Point[]): string {
  if (points.length < 3) return polyline(points);
  const bends = points.slice(1, -1).map(([x, y], i) => {
    const [nextX, nextY] = points[i + 2];
    const isLast = i === points.length - 3;
    return `${n(x)} ${n(y)} ${n(isLast ? nextX : (x + nextX) / 2)} ${n(isLast ? nextY : (y + nextY) / 2)}`;
  });
  return `${polyline(points.slice(0, 1))}Q${bends.join(' ')}`;
}

export const use = (id: string, [x, y]: Point, scale = 1): string =>
  `<use xlink:href="#${id}" transform="translate(${n(x)} ${n(y)})scale(${Math.round(100 * scale) / 100})"/>`;

const PLACED = /<use [^>]*translate\(\S+ ([^)]+)\)[^>]*>|<text x="[^"]*" y="([^"]*)"[^<]*<\/text>/g;

/** Without the symbols and level texts that stand above `top` or below `bottom`. They must be in no moved group. */
export function standingBetween(svg: string, top: number, bottom: number): string {
  return svg.replaceAll(PLACED, (element, symbolY?: string, textY?: string) => {
    const y = Number(symbolY ?? textY);
    return y < top || y > bottom ? '' : element;
  });
}

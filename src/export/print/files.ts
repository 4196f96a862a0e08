// A printed map as a file: SVG with its fonts inside, or PNG.
import { base64 } from '@scure/base';
import { strToU8 } from 'fflate';
import { InputError } from '../../core/input-error.ts';
import { FONTS } from '../../maps/fonts.ts';
import { HABITAT_NEEDS } from '../../sim/life/habitats.ts';
import { ATLAS_SOURCES } from '../../world/stages/atlas.ts';
import { encodePng } from '../png.ts';
import type { Tools } from '../tasks.ts';
import { MARGIN, type Page, type PrintOrder } from './page.ts';
import { MAP_WIDTH, printGrid } from './sheet.ts';
import type { Wash } from './style.ts';
import { type Attributes, layer, standingBetween, tag } from './svg.ts';
import { overWash, washLayer } from './wash.ts';

export interface PrintJob extends PrintOrder {
  kind: 'print';
  format: 'svg' | 'png';
  /** Of a PNG. */
  width: number;
}

export const PRINT_NEEDS = [...ATLAS_SOURCES, ...HABITAT_NEEDS, 'atlas'] as const;
export const WIDEST_PRINT = 8192;
const MOST_PRINT_PIXELS = 80e6;

export function checkPrint({ region, width, hexKm }: PrintJob): void {
  if (!(width >= 256 && width <= WIDEST_PRINT))
    throw new InputError(`a printed map is 256 to ${WIDEST_PRINT} pixels wide, but this is ${width}`);
  if (hexKm !== undefined && !(hexKm > 0))
    throw new InputError(`the size of a hex must be above 0 km, but is ${hexKm}`);
  const tallness = printGrid(region, MAP_WIDTH).height / MAP_WIDTH;
  if (tallness > 2.5 || tallness < 0.15)
    throw new InputError('that region is too narrow a strip to print; make it squarer');
  if (width * width * tallness > MOST_PRINT_PIXELS)
    throw new InputError(`that map would have over ${MOST_PRINT_PIXELS / 1e6} million pixels`);
}

/** The page's layers over `under`. It shows whole, unless `view` says otherwise. */
function svgOf(page: Page, under: string[], view?: Attributes): string {
  const { width, height, attributes, head, layers } = page;
  const parts = [head, ...under, ...Object.entries(layers).map(([name, inside]) => layer(name, inside))];
  const whole = { viewBox: [-MARGIN, -MARGIN, width, height].join(' '), width, height };
  return tag('svg', { ...attributes, ...whole, ...view }, `\n${parts.join('\n')}\n`);
}

const STRIP_ROWS = 1200;
/** No symbol or letter reaches farther from where it stands. */
const REACH_UNITS = 48;

/** Some rows of pixels of the page, with only the symbols and names that may show in them. */
function stripOf(page: Page, width: number, firstRow: number, rows: number): string {
  const [top, height] = [(firstRow * page.width) / width - MARGIN, (rows * page.width) / width];
  const layers = { ...page.layers };
  for (const name of ['Terrain', 'Names'])
    layers[name] &&= standingBetween(layers[name], top - REACH_UNITS, top + height + REACH_UNITS);
  return svgOf({ ...page, layers }, [], { viewBox: [-MARGIN, top, page.width, height].join(' '), width, height: rows });
}

let rasteriser: Promise<void> | undefined;

async function* pngOf(page: Page, width: number, fontBuffers: Uint8Array[], tools: Tools): AsyncGenerator<Uint8Array> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  await (rasteriser ??= tools.load('@resvg/resvg-wasm/index_bg.wasm').then(initWasm));
  const rasterise = (svg: string, as: 'png' | 'pixels'): Uint8Array => {
    const drawing = new Resvg(svg, { font: { fontBuffers }, fitTo: { mode: 'width', value: width } });
    const picture = drawing.render();
    // The collector cannot see how much these hold. The drawing goes first, to make room for the copy of the pixels.
    drawing.free();
    const bytes = as === 'png' ? picture.asPng() : picture.pixels;
    picture.free();
    return bytes;
  };
  if (!page.wash) return yield rasterise(svgOf(page, [page.paper]), 'png');
  const height = Math.round((width * page.height) / page.width);
  const rows = Math.ceil(height / Math.max(1, Math.round(height / STRIP_ROWS)));
  // The rasteriser holds three copies of what it draws, so it draws a strip at a time.
  function* bands(wash: Wash): Generator<Uint8Array> {
    for (let top = 0; top < height; top += rows)
      yield* overWash(rasterise(stripOf(page, width, top, Math.min(rows, height - top)), 'pixels'), width, wash, top);
  }
  yield* encodePng({ width, height, format: 'rgb8' }, bands(page.wash), tools.deflate);
}

export async function* printedFile(job: PrintJob, tools: Tools): AsyncGenerator<Uint8Array> {
  const page = await tools.render('printPage', job);
  const faces = Object.values(FONTS);
  const fontBuffers = await Promise.all(faces.map(({ path }) => tools.load(path)));
  if (job.format === 'png') return yield* pngOf(page, job.width, fontBuffers, tools);
  const rules = faces.map(
    ({ family, style }, i) =>
      `@font-face{font-family:'${family}';font-style:${style};` +
      `src:url(data:font/woff2;base64,${base64.encode(fontBuffers[i])})}`,
  );
  const wash = page.wash ? await washLayer(page.wash, tools.deflate) : '';
  yield strToU8(svgOf(page, [tag('style', {}, ...rules), page.paper, wash]));
}

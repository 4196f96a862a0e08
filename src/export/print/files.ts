// A printed map as a file: SVG with its fonts inside, or PNG.
import { base64 } from '@scure/base';
import { strToU8 } from 'fflate';
import { InputError } from '../../core/input-error.ts';
import { FONTS } from '../../maps/fonts.ts';
import { HABITAT_NEEDS } from '../../sim/life/habitats.ts';
import { ATLAS_SOURCES } from '../../world/stages/atlas.ts';
import { encodePng } from '../png.ts';
import type { Tools } from '../tasks.ts';
import type { Page, PrintOrder } from './page.ts';
import { MAP_WIDTH, printGrid } from './survey.ts';
import { tag } from './svg.ts';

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

async function washLayer({ wash }: Page, { deflate }: Tools): Promise<string> {
  if (!wash) return '';
  const pieces: Uint8Array[] = [];
  for await (const piece of encodePng({ ...wash, format: 'rgb8' }, [wash.rgb], deflate)) pieces.push(piece);
  const png = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  for (let i = 0, at = 0; i < pieces.length; at += pieces[i++].length) png.set(pieces[i], at);
  const image = `<image width="${MAP_WIDTH}" height="${(MAP_WIDTH * wash.height) / wash.width}" xlink:href="data:image/png;base64,${base64.encode(png)}"/>`;
  return tag('g', { id: 'Wash', 'inkscape:groupmode': 'layer', 'inkscape:label': 'Wash' }, image);
}

let rasteriser: Promise<void> | undefined;

export async function* printedFile(job: PrintJob, tools: Tools): AsyncGenerator<Uint8Array> {
  const page = await tools.render('printPage', job);
  const faces = Object.values(FONTS);
  const fontBuffers = await Promise.all(faces.map(({ path }) => tools.load(path)));
  const rules = faces.map(
    ({ family, style }, i) =>
      `@font-face{font-family:'${family}';font-style:${style};src:url(data:font/woff2;base64,${base64.encode(fontBuffers[i])})}`,
  );
  const svg = [
    page.head,
    job.format === 'svg' ? tag('style', {}, ...rules) : '',
    page.body,
    await washLayer(page, tools),
    page.tail,
  ].join('\n');
  if (job.format === 'svg') return yield strToU8(svg);
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  await (rasteriser ??= tools.load('@resvg/resvg-wasm/index_bg.wasm').then(initWasm));
  yield new Resvg(svg, { font: { fontBuffers }, fitTo: { mode: 'width', value: job.width } }).render().asPng();
}

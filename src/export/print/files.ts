// A printed map as a file: SVG with its fonts inside, or PNG.
import { base64 } from '@scure/base';
import { strToU8 } from 'fflate';
import { InputError } from '../../core/input-error.ts';
import { FONTS } from '../../maps/fonts.ts';
import { HABITAT_NEEDS } from '../../sim/life/habitats.ts';
import { ATLAS_SOURCES } from '../../world/stages/atlas.ts';
import { encodePng } from '../png.ts';
import type { Tools } from '../tasks.ts';
import type { PrintOrder } from './page.ts';
import { MAP_WIDTH, printGrid } from './survey.ts';
import { tag } from './svg.ts';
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

let rasteriser: Promise<void> | undefined;

export async function* printedFile(job: PrintJob, tools: Tools): AsyncGenerator<Uint8Array> {
  const { head, paper, wash, tail } = await tools.render('printPage', job);
  const faces = Object.values(FONTS);
  const fontBuffers = await Promise.all(faces.map(({ path }) => tools.load(path)));
  if (job.format === 'svg') {
    const rules = faces.map(
      ({ family, style }, i) =>
        `@font-face{font-family:'${family}';font-style:${style};` +
        `src:url(data:font/woff2;base64,${base64.encode(fontBuffers[i])})}`,
    );
    const under = wash ? await washLayer(wash, tools.deflate) : '';
    return yield strToU8([head, tag('style', {}, ...rules), paper, under, tail].join('\n'));
  }
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  await (rasteriser ??= tools.load('@resvg/resvg-wasm/index_bg.wasm').then(initWasm));
  const drawing = new Resvg(head + (wash ? '' : paper) + tail, {
    font: { fontBuffers },
    fitTo: { mode: 'width', value: job.width },
  });
  const picture = drawing.render();
  // The collector cannot see how much these hold. The drawing goes first, to make room for the copy of the pixels.
  drawing.free();
  const { width, height } = picture;
  const bytes = wash ? picture.pixels : picture.asPng();
  picture.free();
  yield* wash ? encodePng({ width, height, format: 'rgb8' }, overWash(bytes, width, wash), tools.deflate) : [bytes];
}

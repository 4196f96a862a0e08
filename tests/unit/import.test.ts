import { expect, test } from 'vitest';
import { sum } from '../../dist/core/arrays.js';
import { InputError } from '../../dist/core/input-error.js';
import { decodeHeightImage } from '../../dist/import/decode.js';
import { pixelKmOf, pointsOf, worldRows } from '../../dist/maps/window.js';
import { resample } from '../../dist/sim/heightmap/resample.js';
import { surveyImage } from '../../dist/sim/heightmap/survey.js';
import { sampleSurface } from '../../dist/sim/surface/surface.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { SURFACE_NEEDS } from '../../dist/world/fields.js';
import { IMPORT_SETTINGS } from '../../dist/world/parameters.js';
import { makeRecipe } from '../../dist/world/recipe.js';
import { exported, mapsJob } from './exports.ts';
import { meanWhere, planet } from './helpers.ts';
import { jpeg, loadCodec, png, webp } from './pictures.ts';

const SIZE = { width: 360, height: 180 };
const fromShore = (x, y) => 40 + 6 * Math.sin(y / 5) - Math.hypot(x - 250, y - 70);
/** Off-centre, with a steep coast: greys that every bit depth can hold exactly. */
const island = (x, y) => (fromShore(x, y) > 20 ? 170 : fromShore(x, y) > 0 ? 85 : 0);

const open = (file) => decodeHeightImage('map.png', new Uint8Array(file).buffer, loadCodec);
const rasterOf = async (file, settings) => resample(await open(file), { ...IMPORT_SETTINGS, ...settings }, 360);

async function imported(file, settings, width = 360) {
  const recipe = makeRecipe(0, { ...IMPORT_SETTINGS, detail: 60_000, ...settings }, { pictures: { image: 'map' } });
  return heightsOf(await evaluate(recipe, SURFACE_NEEDS, new Map(), { pictures: { image: await open(file) } }), width);
}

function heightsOf(fields, width) {
  const window = worldRows(width, 0, width / 2);
  return sampleSurface(fields, pointsOf(window), pixelKmOf(window)).elevationM;
}

const KINDS = {
  '2-bit': [{ depth: 2 }, (grey) => grey / 85],
  '4-bit': [{ depth: 4 }, (grey) => grey / 17],
  '16-bit': [{ depth: 16 }, (grey) => grey * 257],
  colour: [{ colourType: 2 }, (grey) => [grey, grey, grey]],
  '16-bit colour': [{ colourType: 2, depth: 16 }, (grey) => Array(3).fill(grey * 257)],
  palette: [
    { colourType: 3, depth: 2, chunks: { PLTE: [170, 170, 170, 0, 0, 0, 85, 85, 85] } },
    (grey) => (grey / 85 + 1) % 3,
  ],
  'white but transparent sea': [{ colourType: 4 }, (grey) => (grey ? [grey, 255] : [255, 0])],
  '16-bit transparent sea': [{ colourType: 4, depth: 16 }, (grey) => (grey ? [grey * 257, 65_535] : [999, 0])],
  '16-bit keyed sea': [{ depth: 16, chunks: { tRNS: [1, 2] } }, (grey) => grey * 257 || 258],
  'gamma chunk': [{ chunks: { gAMA: [0, 1, 134, 160] } }, (grey) => grey],
};

test.each(Object.entries(KINDS))(
  "a PNG with %s gives the plain one's heights, interlaced or not",
  async (_, [format, samples]) => {
    const plain = await rasterOf(png(SIZE, island));
    for (const interlaced of [false, true])
      expect(
        (await rasterOf(png(Object.assign({ interlaced }, SIZE, format), (x, y) => samples(island(x, y))))).landM,
      ).toEqual(plain.landM);
  },
);

test('a JPEG keeps coastal plains that are only a few levels high', async () => {
  const plain = (x, y) => Math.max(0, Math.ceil(fromShore(x, y) / 5) + (fromShore(x, y) > 0 ? 1 : 0));
  const [exact, found] = [await rasterOf(png(SIZE, plain)), await rasterOf(await jpeg(SIZE, plain, { quality: 90 }))];
  expect(Math.abs(sum(found.land) / sum(exact.land) - 1)).toBeLessThan(0.06);
});

test('16-bit data keeps every bit', async () => {
  const { landM } = await rasterOf(png({ width: 256, height: 128, depth: 16 }, (x) => 30_000 + x));
  expect(new Set(landM).size).toBe(256);
});

test.each([
  ['JPEG', jpeg, { quality: 70 }],
  ['lossy WebP', webp, { quality: 70 }],
  ['lossless WebP', webp, { lossless: 1 }],
])('a %s has the same coast as the PNG', async (_, encode, options) => {
  const [exact, found] = [await rasterOf(png(SIZE, island)), await rasterOf(await encode(SIZE, island, options))];
  const wrong = [...found.land.keys()].filter((i) => found.land[i] !== exact.land[i]);
  expect(wrong.filter((i) => Math.abs(fromShore(i % 360, Math.floor(i / 360))) > 2).length).toBeLessThanOrEqual(4);
});

test("the coast is the picture's within a cell, and a sea without depths gets a shelf and a floor", async () => {
  const heightM = await imported(png(SIZE, island));
  const shore = (i) => fromShore(i % 360, Math.floor(i / 360));
  expect([...heightM.keys()].filter((i) => Math.abs(shore(i)) > 1.8 && heightM[i] > 0 !== shore(i) > 0)).toEqual([]);
  expect(
    meanWhere(
      heightM.length,
      (i) => shore(i) < -15,
      (i) => heightM[i],
    ),
  ).toBeLessThan(-3500);
  expect(
    meanWhere(
      heightM.length,
      (i) => shore(i) < 0 && shore(i) > -0.7,
      (i) => heightM[i],
    ),
  ).toBeGreaterThan(-400);
});

test.each([2, 37, 1000])('a constant picture %i px wide gives a constant planet', async (width) => {
  const heightM = await imported(
    png({ width, height: Math.ceil(width / 2) }, () => 51),
    { placement: 2 },
  );
  expect(heightM.every((metres) => Math.abs(metres - 1200) < 40)).toBe(true);
});

test('a picture finer than the mesh is averaged', async () => {
  const heightM = await imported(
    png({ width: 1440, height: 720 }, (x, y) => ((x + y) % 2 ? 200 : 4)),
    { detail: 5000 },
  );
  expect(heightM.every((metres) => Math.abs(metres - 2400) < 80)).toBe(true);
});

test('the columns of a picture leave no rays round its pole', async () => {
  const file = png({ ...SIZE, depth: 16 }, (x) => 20_000 + 3000 * (x % 2));
  const ring = (await imported(file, {}, 1440)).subarray(8 * 1440, 9 * 1440);
  expect(Math.max(...ring) - Math.min(...ring)).toBeLessThan(60);
});

test('export, then import, gives the same metres with nothing typed', async () => {
  const fields = await planet(51, { detail: 60_000 }, SURFACE_NEEDS);
  const file = (await exported(fields, mapsJob(['elevation'], { width: 720 })))['elevation.png'];
  const [before, after] = [heightsOf(fields, 720), await imported(file, (await open(file)).scale, 720)];
  expect(
    meanWhere(
      before.length,
      () => true,
      (i) => Math.abs(before[i] - after[i]),
    ),
  ).toBeLessThan(40);
});

test.each([
  ['no sea', png(SIZE, (x, y) => 30 + island(x, y)), /no sea/],
  ['a white sea', png(SIZE, (x, y) => 255 - island(x, y)), /white/],
  [
    'a colour picture',
    png({ ...SIZE, colourType: 2 }, (x, y) => (island(x, y) ? [90, 140, 60] : [20, 60, 160])),
    /colour/,
  ],
  ['a sliver of the range', png({ ...SIZE, depth: 16 }, (x, y) => 10 * island(x, y)), /sliver/],
  ['a square', png({ width: 180, height: 180 }, (x, y) => island(2 * x, y)), /180×180/],
])('the preview names %s, and its mend works', async (_, file, text) => {
  const image = await open(file);
  const { doubts } = surveyImage(image, IMPORT_SETTINGS);
  expect(doubts.map((doubt) => doubt.text)).toEqual([expect.stringMatching(text)]);
  const mended = surveyImage(image, { ...IMPORT_SETTINGS, ...doubts[0].mend.settings });
  expect(mended.doubts).toEqual([]);
  expect(mended.landShare).toBeCloseTo(surveyImage(await open(png(SIZE, island)), IMPORT_SETTINGS).landShare, 2);
});

test.each([
  ['painted white', (grey) => grey || 255],
  ['in negative', (grey) => 255 - grey],
])('the mend for a sea %s keeps the land the right way up', async (_, recolour) => {
  const image = await open(png(SIZE, (x, y) => recolour(island(x, y))));
  const { settings } = surveyImage(image, IMPORT_SETTINGS).doubts[0].mend;
  expect(resample(image, { ...IMPORT_SETTINGS, ...settings }, 360).landM).toEqual(
    (await rasterOf(png(SIZE, island))).landM,
  );
});

test('a damaged, cut, oversize or foreign file is refused by name', async () => {
  const whole = [
    png(SIZE, island),
    png({ ...SIZE, depth: 16 }, island),
    await jpeg(SIZE, island),
    await webp(SIZE, island),
  ];
  const flipped = whole.slice(0, 2).map((file) => file.map((byte, i) => (i === 90 ? ~byte : byte)));
  const short = [8, 16].map((depth) => png({ ...SIZE, depth, declared: [360, 900] }, island));
  const bad = [
    ...whole.map((file) => file.subarray(0, 0.7 * file.length)),
    ...flipped,
    ...short,
    png({ ...SIZE, declared: [90_000, 90_000] }, island),
    Buffer.from('<svg/>'),
    Buffer.alloc(0),
  ];
  const outcomes = await Promise.all(
    bad.map((file) =>
      open(file).then(
        () => 'opened',
        (error) => error instanceof InputError && error.message.split(' ')[0],
      ),
    ),
  );
  expect(outcomes).toEqual(bad.map(() => 'map.png'));
});

import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodePicture } from '../../dist/import/decode.js';
import { layerById } from '../../dist/maps/layers.js';
import { needsOf } from '../../dist/maps/paint.js';
import { readLayer, samplePlaces } from '../../dist/maps/probe.js';
import { anglesOf, clampingMmYr } from '../../dist/sim/painted/angles.js';
import { classify } from '../../dist/sim/painted/classify.js';
import { paletteOf, USUAL_BAKE } from '../../dist/sim/painted/legend.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { editLegend, parseLegend, parseMarks } from '../../dist/world/legends/legend.js';
import { paintedRecipe } from '../../dist/world/legends/painted.js';
import { withSettings } from '../../dist/world/recipe.js';
import { decodeWorld, encodeWorld, savedFields } from '../../dist/world/world-file.js';
import { loadCodec, png, swappingProfile } from './pictures.ts';

const [SEA, PLAIN, HILL, RANGE, INK] = [
  [20, 60, 200],
  [40, 160, 40],
  [140, 130, 40],
  [240, 100, 40],
  [0, 0, 0],
];
const classes = (times = 1) => [
  { name: 'sea', rgb: SEA, sea: true, depth_m: 500 },
  { name: 'plain', rgb: PLAIN, uplift_mm_yr: 0.02 * times, k_mult: 1 },
  {
    name: 'hill',
    rgb: HILL,
    uplift_mm_yr: 0.05 * times,
    k_mult: 2,
    massif: { floor_mm_yr: 0.01 * times, fraction: 0.25 },
  },
  { name: 'range', rgb: RANGE, uplift_mm_yr: 0.2 * times, k_mult: 1 },
  { name: 'ink', rgb: INK, stroke: true, edge_class: 'ice' },
  { name: 'ice', derived: true, uplift_mm_yr: 0.03 * times },
];
const LEGEND = JSON.stringify({ classes: classes() });
const PALETTE = paletteOf(parseLegend('l', LEGEND));
const SIZE = { width: 240, height: 120, colourType: 2 };
const MARKS = JSON.stringify({
  marks: [
    { name: 'pin', rgb: [255, 0, 0], coast_jitter: 0 },
    { name: 'wood', rgb: [0, 90, 0], min_area_px: 4 },
  ],
});

const open = (file) => decodePicture('painting', 'p.png', new Uint8Array(file).buffer, loadCodec);
const away = (x, y) => Math.hypot(x - 119.5, 1.3 * (y - 59.5));
const island = (x, y) => (away(x, y) < 20 ? RANGE : away(x, y) < 50 ? PLAIN : SEA);
const ISLAND_FILE = png(SIZE, island);
const ISLAND = await open(ISLAND_FILE);
const cache = new Map();
let solves = 0;

function solve({ painting = ISLAND, overlay, legend = LEGEND, strokes = [], ...settings }, wanted) {
  const recipe = withSettings(paintedRecipe({ legend, marks: MARKS }), { detail: 20_000, ...settings });
  recipe.painted.strokes = strokes;
  recipe.pictures = { painting: `${++solves}`, overlay: `${solves}` };
  return evaluate(recipe, wanted, cache, { pictures: { painting, overlay } });
}

test('the class table gives the reference angles', () => {
  expect(anglesOf({ upliftMmYr: 0.1, erodibility: 1 }, USUAL_BAKE).divideDeg).toBeCloseTo(14.0, 1);
  expect(clampingMmYr(USUAL_BAKE)).toBeCloseTo(0.28, 2);
  expect([0.27, 0.29].map((upliftMmYr) => anglesOf({ upliftMmYr, erodibility: 1 }, USUAL_BAKE).isClamped)).toEqual([
    false,
    true,
  ]);
});

test('at balance the slope is U / (K·A^m), and all land drains to the sea', async () => {
  const { mesh, solved, rock, bedrockM } = await solve({}, ['mesh', 'solved', 'rock', 'bedrockM']);
  const land = [...bedrockM.keys()].filter((cell) => bedrockM[cell] > 0);
  const errors = land.map((cell) => {
    const areaM2 = 1e6 * solved.catchmentKm2[cell] * (100 / 40_030) ** 2;
    return Math.abs(
      (solved.slope[cell] * 5e-5 * rock.erodibility[cell] * Math.sqrt(areaM2)) / (rock.upliftMmYr[cell] / 1000) - 1,
    );
  });
  expect(land.length).toBeGreaterThan(3000);
  expect(errors.toSorted((a, b) => a - b)[Math.floor(0.95 * land.length)]).toBeLessThan(0.05);
  const around = (cell) => mesh.neighbours.subarray(mesh.firstSlot[cell], mesh.firstSlot[cell + 1]);
  expect(land.filter((cell) => around(cell).every((other) => solved.reliefM[other] >= solved.reliefM[cell]))).toEqual(
    [],
  );
  expect(land.filter((cell) => around(solved.terminal[cell]).every((other) => bedrockM[other] > 0))).toEqual([]);
});

test('doubling the uplift doubles the relief, and Peak height only scales it', async () => {
  const usual = await solve({}, ['solved', 'bedrockM']);
  const doubled = await solve({ legend: JSON.stringify({ classes: classes(2) }), peakHeight: 1500 }, [
    'solved',
    'bedrockM',
  ]);
  expect(doubled.solved.reliefM).toEqual(usual.solved.reliefM.map((metres) => 2 * metres));
  const landM = doubled.bedrockM.filter((metres) => metres > 0).toSorted();
  expect(landM[Math.floor(0.995 * landM.length)]).toBeCloseTo(1500, -1);
  expect(
    usual.bedrockM.every((metres, cell) => metres <= 0 || Math.abs(metres - 3 * doubled.bedrockM[cell]) < 1.1),
  ).toBe(true);
});

test('coast_jitter 0 pins a shore, an inert mark changes no bit, and marks are named', async () => {
  const sheet = (colourAt) =>
    open(png({ ...SIZE, colourType: 6 }, (x, y) => [...(colourAt(x, y) ?? [255, 255, 255]), colourAt(x, y) ? 255 : 0]));
  const heights = async (options) => (await solve({ coastDetail: 1, ...options }, ['elevationM'])).elevationM;
  const [drawn, rough] = [await heights({ coastDetail: 0 }), await heights({})];
  const pinned = await heights({
    overlay: await sheet((x, y) => (x > 120 && Math.abs(away(x, y) - 50) < 1 ? [255, 0, 0] : undefined)),
  });
  const { mesh } = await solve({}, ['mesh']);
  const moved = (heightM, side) =>
    heightM.filter((metres, cell) => side * mesh.xyz[3 * cell + 1] > 0.1 && metres > 0 !== drawn[cell] > 0).length;
  expect(moved(pinned, 1)).toBe(0);
  expect(Math.min(moved(rough, 1), moved(pinned, -1))).toBeGreaterThan(20);

  const overlay = await sheet((x, y) =>
    x < 130 && y < 70 ? [0, 90, 0] : x === 200 && y === 9 ? [0, 90, 0] : x === 220 ? [9, 9, 250] : undefined,
  );
  expect(await heights({ overlay })).toEqual(rough);
  const layer = layerById('overlay');
  const fields = await solve({ overlay }, needsOf([layer]));
  expect(fields.sheet.report).toMatchObject({ dropped: 120, specks: 1 });
  expect(
    readLayer(
      layer,
      samplePlaces(fields, [
        [0, 0],
        [60, 0],
      ]),
      fields,
    ),
  ).toEqual(['wood', 'blank']);
});

test('a massif takes its share of the whole planet, even one with no sea', async () => {
  const { rock, elevationM } = await solve({ painting: await open(png(SIZE, () => HILL)), upliftVariation: 0 }, [
    'rock',
    'elevationM',
  ]);
  expect(rock.upliftMmYr.filter((rate) => rate > 0.03).length / 20_000).toBeCloseTo(0.25, 1);
  expect(elevationM.every((metres) => metres > 0 && metres < 10_000)).toBe(true);
});

test('soft edges, palettes and colour profiles give the clean classes', async () => {
  const clean = classify(ISLAND, PALETTE);
  // Half way between plain and range is exactly hill.
  const mix = (a, b, share) => a.map((part, i) => Math.round(part + (b[i] - part) * Math.min(1, Math.max(0, share))));
  const soft = (x, y) =>
    away(x, y) < 35 ? mix(RANGE, PLAIN, (away(x, y) - 20) / 3 + 0.5) : mix(PLAIN, SEA, (away(x, y) - 50) / 3 + 0.5);
  const iCCP = Buffer.concat([Buffer.from('swap\0\0'), deflateSync(swappingProfile())]);
  const palette = [SEA, PLAIN, RANGE];
  for (const file of [
    png(SIZE, soft),
    png({ ...SIZE, colourType: 3, depth: 2, chunks: { PLTE: palette.flat() } }, (x, y) =>
      palette.indexOf(island(x, y)),
    ),
    png({ ...SIZE, depth: 16 }, (x, y) => island(x, y).map((part) => 257 * part)),
    png({ ...SIZE, chunks: { iCCP } }, island),
    png({ ...SIZE, chunks: { iCCP } }, (x, y) => island(x, y).toReversed()),
  ]) {
    const { labels, report } = classify(await open(file), PALETTE);
    expect(labels.filter((label, i) => label !== clean.labels[i]).length).toBeLessThanOrEqual(8);
    expect([report.unmatched, labels.includes(2)]).toEqual([0, false]);
  }
});

test('the report counts strange pixels and a seam, and outlines dissolve or become their edge class', async () => {
  const painting = await open(
    png(SIZE, (x, y) =>
      y < 4 || Math.abs(away(x, y) - 50) < 1.5 ? INK : x < 10 && y >= 50 && y < 80 ? [250, 250, 250] : island(x, y),
    ),
  );
  const { classified, classMap } = await solve({ painting }, ['classified', 'classMap']);
  expect(classified.report).toMatchObject({ unmatched: 300, strangers: [0xfafafa], edgesAgree: false });
  expect([classMap.labels.includes(4), classMap.labels.filter((label) => label === 5).length]).toEqual([
    false,
    4 * 240,
  ]);
  expect(classify(ISLAND, PALETTE).report.edgesAgree).toBe(true);
});

test('strokes cross 180° and the pole, fills keep to their patch, and a world file keeps all of it', async () => {
  const strokes = [
    {
      colour: 0xf06428,
      radiusKm: 600,
      places: [
        [170, 0],
        [-170, 0],
      ],
    },
    { colour: 0xf06428, radiusKm: 900, places: [[0, 90]] },
    { colour: 0x8c8228, radiusKm: 0, places: [[0, 0]] },
  ];
  const layer = layerById('class');
  const fields = await solve({ strokes }, needsOf([layer]));
  const places = [
    [180, 0],
    [100, 87],
    [150, 0],
    [5, 5],
    [50, 0],
  ];
  expect(readLayer(layer, samplePlaces(fields, places), fields)).toEqual(['range', 'range', 'sea', 'hill', 'plain']);

  const recipe = { ...withSettings(paintedRecipe({ legend: LEGEND }), { detail: 5000 }), pictures: { painting: 'p' } };
  recipe.painted.strokes = strokes;
  const made = await evaluate(recipe, savedFields(recipe), new Map(), { pictures: { painting: ISLAND } });
  const saved = decodeWorld(
    'w',
    encodeWorld({ recipe, fields: made, files: { painting: { name: 'p.png', bytes: ISLAND_FILE } } }),
  );
  expect(saved.recipe.painted).toEqual(recipe.painted);
  expect(Buffer.from(saved.files.painting.bytes)).toEqual(ISLAND_FILE);
  expect(saved.fields.solved).toEqual(made.solved);
});

test("Planet.json outranks the legend's block, and an edit keeps every other character", () => {
  const legend = `{"planet": {"circumference_km": 50, "massif_wavelength_km": 3}, // why\r\n"big": 12345678901234567890,\r\n"classes": ${JSON.stringify(classes())},}`;
  const planet = JSON.stringify({ seed: 4, planet: { circumference_km: 200 }, pipeline: { fluvial: { k: 1e-4 } } });
  expect(paintedRecipe({ legend, planet })).toMatchObject({
    seed: 4,
    settings: { circumference: 200, massifSize: 3 },
    painted: { bake: { k: 1e-4, m: 0.5 } },
  });
  expect(editLegend(legend, 1, 'uplift_mm_yr', 0.7)).toBe(legend.replace(':0.02,', ':0.7,'));
});

test.each([
  [{ uplift_mm_yr: 'fast' }, 'l, class "plain": uplift_mm_yr must be a number from 0 to 50, but is "fast"'],
  [{ uplift_mm_yr: undefined }, 'class "plain": uplift_mm_yr must be a number from 0 to 50, but is missing'],
  [{ rgb: [1, 2] }, 'class "plain": rgb must be three whole numbers from 0 to 255, but is [1,2]'],
  [{ massif: { floor_mm_yr: 0, fraction: 2 } }, 'class "plain": massif.fraction must be a number from 0 to 1'],
  [{ edge_class: 'snow' }, 'class "plain": edge_class must name a class'],
  [{ rgb: SEA }, '"sea" and "plain" have the same rgb'],
  [{ name: 7 }, 'class 2: name must be a text'],
])('a class with %j is refused by name', (change, message) => {
  expect(() =>
    parseLegend('l', JSON.stringify({ classes: classes().with(1, { ...classes()[1], ...change }) })),
  ).toThrow(message);
});

test('a legend of 300 classes is refused, with the limit', () => {
  const many = Array.from({ length: 300 }, (_, i) => ({ name: `${i}`, rgb: [i >> 8, i & 255, 0], uplift_mm_yr: 0.1 }));
  expect(() => parseLegend('l', JSON.stringify({ classes: many }))).toThrow('300 classes; the limit is 250');
});

test("a mark's kind is read in any case", () => {
  const marks = [{ name: 'road', rgb: [1, 2, 3], kind: ' Path' }];
  expect(parseMarks('m', JSON.stringify({ marks }))[0].note).toBe('A path.');
});

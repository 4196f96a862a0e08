import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { sum } from '../../dist/core/arrays.js';
import { layerById } from '../../dist/maps/layers.js';
import { needsOf, paintTile } from '../../dist/maps/paint.js';
import { readLayer, samplePlaces } from '../../dist/maps/probe.js';
import { PLAIN_STYLE } from '../../dist/maps/style.js';
import { simulateClimate } from '../../dist/sim/climate/climate.js';
import { blank, COLUMNS, LAT_DEG, planetMean, rowMeans, ROWS, yearMean } from '../../dist/sim/climate/grid.js';
import { KOPPEN_CODES, koppenClass, YearFacts } from '../../dist/sim/climate/koppen.js';
import { DEFAULT_SETTINGS } from '../../dist/world/parameters.js';
import { exported, mapsJob } from './exports.ts';
import { earth, meanWhere, planet } from './helpers.ts';

const { geography } = await planet(41, {}, ['geography']);
const climateOf = (settings = {}, ground = geography) => simulateClimate(ground, { ...DEFAULT_SETTINGS, ...settings });
const usual = climateOf();

const mean = (monthly) => planetMean(rowMeans(yearMean(monthly)));
const moved = (field, from) => field.map((_, cell) => field[from(cell % COLUMNS, Math.floor(cell / COLUMNS))]);
const movedGround = (from) => ({ land: moved(geography.land, from), heightM: moved(geography.heightM, from) });
const worstGap = (a, b) => a.reduce((worst, value, i) => Math.max(worst, Math.abs(value - b[i])), 0);
const uniform = (land) => ({ land: blank().fill(land), heightM: blank().fill(300 * land) });

test.each([
  ['shifting the map east shifts the climate', (column, row) => row * COLUMNS + ((column + 67) % COLUMNS), {}, 0],
  [
    'flipping the map flips the climate, half a year apart',
    (column, row) => (ROWS - 1 - row) * COLUMNS + column,
    {},
    6,
  ],
  [
    'reversed spin on a mirrored map mirrors the climate',
    (column, row) => row * COLUMNS + COLUMNS - 1 - column,
    { spin: -1 },
    0,
  ],
])('%s', (_, from, settings, monthsApart) => {
  const other = climateOf(settings, movedGround(from));
  for (const month of [0, 3, 7]) {
    expect(worstGap(other.airC[(month + monthsApart) % 12], moved(usual.airC[month], from))).toBeLessThan(0.2);
    expect(worstGap(other.rainMm[(month + monthsApart) % 12], moved(usual.rainMm[month], from))).toBeLessThan(3);
  }
});

test('no tilt means no seasons, and more tilt harsher ones', () => {
  const swingC = ({ airC }) => worstGap(airC[0], airC[6]);
  expect(swingC(climateOf({ tilt: 0 }))).toBeLessThan(0.3);
  expect(swingC(climateOf({ tilt: 45 }))).toBeGreaterThan(1.25 * swingC(usual));
  const yearC = rowMeans(yearMean(climateOf({ tilt: 90 }, uniform(0)).airC));
  expect(yearC[0]).toBeGreaterThan(yearC[ROWS / 2]);
});

test('evaporation balances rain', () => {
  for (const climate of [usual, climateOf({ precipitation: 1, temperature: 10 }), climateOf({}, uniform(0))]) {
    expect(Math.abs(mean(climate.evaporationMm) / mean(climate.rainMm) - 1)).toBeLessThan(0.03);
  }
});

test('the sliders do what they say', () => {
  expect(Math.abs(mean(climateOf({ temperature: -10 }).airC) - mean(usual.airC) + 10)).toBeLessThan(1.5);
  expect(mean(climateOf({ precipitation: -1 }).rainMm) / mean(usual.rainMm)).toBeCloseTo(0.5, 2);
  const highDeg = (dayLength) => {
    const hPa = rowMeans(yearMean(climateOf({ dayLength }, uniform(0)).pressureHPa)).subarray(0, ROWS / 2);
    return LAT_DEG[hPa.indexOf(Math.max(...hPa))];
  };
  expect(highDeg(48)).toBeGreaterThan(highDeg(24) + 6);
  const poleC = ({ airC }) => rowMeans(yearMean(airC))[0];
  expect(poleC(climateOf({ radius: 14_000 }))).toBeLessThan(poleC(usual) - 8);
});

test('a world with little sea is drier', async () => {
  const dry = (await planet(41, { landCoverage: 0.9 }, ['geography'])).geography;
  expect(mean(climateOf({}, dry).rainMm)).toBeLessThan(0.7 * mean(usual.rainMm));
  expect(12 * mean(climateOf({}, uniform(1)).rainMm)).toBeLessThan(200);
});

test.each([
  ['all land', {}, uniform(1)],
  ['all sea', {}, uniform(0)],
  [
    'hot, wet, tipped over, slow and small',
    { temperature: 15, precipitation: 1, tilt: 90, dayLength: 240, radius: 2000 },
    geography,
  ],
  [
    'cold, dry, upright, fast and large',
    { temperature: -15, precipitation: -1, tilt: 0, dayLength: 6, radius: 16_000, spin: -1 },
    geography,
  ],
])('%s stays finite and plausible', (_, settings, ground) => {
  const { airC, rainMm, wind, current } = climateOf(settings, ground);
  const within = (fields, low, high) =>
    expect(fields.every((field) => field.every((value) => value >= low && value <= high))).toBe(true);
  within(airC, -130, 120);
  within(rainMm, 0, 9300);
  within(wind.flatMap(Object.values), -25, 25);
  within(current.flatMap(Object.values), -2, 2);
});

test.each([
  [-15, 'has', true],
  [10, 'has no', false],
])('a world %i °C warmer %s sea ice at 60°, in probes, tiles and exports', async (temperature, _, isFrozen) => {
  const [ice, satellite] = ['sea-ice', 'satellite'].map((id) => layerById(id));
  const fields = await planet(41, { temperature, landCoverage: 0 }, needsOf([ice, satellite]));
  const places = Array.from({ length: 72 }, (__, i) => [i * 10 - 360, i % 2 ? 60 : -60]);
  const whiteShare = (bytes, channels) =>
    meanWhere(
      bytes.length / channels,
      () => true,
      (pixel) => bytes[channels * pixel] > 150,
    );
  const region = { westDeg: 0, southDeg: 58, eastDeg: 90, northDeg: 62 };
  const job = mapsJob([], { width: 90, region, maps: [{ layerId: 'satellite', asData: false }] });
  const tile = paintTile(fields, satellite, PLAIN_STYLE, { westDeg: 0, northDeg: 62, widthDeg: 4, heightDeg: 4 });
  const shares = [
    sum(readLayer(ice, samplePlaces(fields, places), fields)) / places.length / 100,
    whiteShare(tile.rgba, 4),
    whiteShare(decode((await exported(fields, job))['satellite.png']).data, 3),
  ];
  if (isFrozen) expect(Math.min(...shares)).toBeGreaterThan(0.5);
  else expect(Math.max(...shares)).toBeLessThan(0.01);
});

test.each([
  ['Af', 27, 1, 200, 60],
  ['Aw', 26, 2, 100, 95],
  ['BWh', 25, 8, 5, 2],
  ['BSk', 8, 14, 25, 15],
  ['Csa', 16, 9, 60, -50],
  ['Cwb', 15, 4, 90, 85],
  ['Cfb', 10, 7, 70, 5],
  ['Dfb', 4, 14, 55, 15],
  ['Dwd', -15, 30, 30, 29],
  ['ET', -8, 14, 20, 5],
  ['EF', -30, 15, 5, 1],
])('a typical year is classed %s in both hemispheres', (code, meanC, swingC, meanMm, swingMm) => {
  for (const side of [1, -1]) {
    const year = (middle, swing) =>
      Array.from({ length: 12 }, (_, month) =>
        Float32Array.of(middle - side * swing * Math.cos((month * Math.PI) / 6)),
      );
    expect(
      KOPPEN_CODES[koppenClass(new YearFacts().read(year(meanC, swingC), year(meanMm, swingMm), 0, side > 0))],
    ).toBe(code);
  }
});

describe('on the Earth sample', async () => {
  const fields = await earth({}, ['mesh', 'pyramid', 'surface', 'climate', 'flatRainMm']);
  const read = (id, place) => readLayer(layerById(id), samplePlaces(fields, [place]), fields)[0];

  test.each([
    ['the upper Amazon', [-70, -3], 'Af'],
    ['Borneo', [113, 0], 'Af'],
    ['the Sahara', [0, 25], 'BWh'],
    ['central Australia', [128, -24], 'BWh'],
    ['the Guinea savanna', [0, 9], 'Aw'],
    ['Paris', [2.3, 48.9], 'Cfb'],
    ['Atlanta', [-84.4, 33.7], 'Cfa'],
    ['Moscow', [37.6, 55.8], 'Dfb'],
    ['central Siberia', [95, 63], 'Dfc'],
    ['Tibet', [88, 34], 'ET'],
    ['Antarctica', [60, -80], 'EF'],
  ])('%s has its known class', (_, place, code) => expect(read('koppen', place)).toBe(code));

  test.each([
    ['Moscow', [37.6, 55.8]],
    ['Yakutsk', [129.7, 62]],
    ['Winnipeg', [-97.1, 49.9]],
    ['the Pampas', [-63, -35]],
  ])('in %s, April and October are both near the middle of the year’s range', (_, place) => {
    const [january, april, july, october] = [1, 4, 7, 10].map((month) => read(`temperature:${month}`, place));
    for (const degrees of [april, october])
      expect(Math.abs((degrees - january) / (july - january) - 0.5)).toBeLessThan(0.15);
  });

  test('the monsoon reverses, gyres have strong western edges, and the Andes cast a shadow', () => {
    expect(read('wind-east:1', [62, 12])).toBeLessThan(0);
    expect(read('wind-east:7', [62, 12])).toBeGreaterThan(0);
    const acrossAtlantic = Array.from({ length: 32 }, (_, step) => read('currents', [-79 + 2 * step, 28]));
    const [gulfStream, canary] = [Math.max(...acrossAtlantic.slice(0, 4)), Math.min(...acrossAtlantic.slice(-8))];
    expect(canary).toBeLessThan(0);
    expect(gulfStream).toBeGreaterThan(-1.5 * canary);
    expect(Math.min(...fields.climate.current[0].east.subarray(74 * COLUMNS, 75 * COLUMNS))).toBeGreaterThan(0);
    expect(read('rain-shadow', [-67, -38])).toBeLessThan(read('rain-shadow', [-73, -38]) - 15);
  });
});

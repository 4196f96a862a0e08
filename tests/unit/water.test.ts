import { describe, expect, test } from 'vitest';
import { sum } from '../../dist/core/arrays.js';
import { arcKm, fromLonLat, vectorAt } from '../../dist/core/vector.js';
import { samplePlaces } from '../../dist/maps/probe.js';
import { RIVER_NEEDS, traceRivers } from '../../dist/maps/river-lines.js';
import { accumulate } from '../../dist/mesh/flow-graph.js';
import { nearestCell } from '../../dist/mesh/sites.js';
import { kindOfLake } from '../../dist/sim/water/kinds.js';
import { drawnPlanet, earth, planet } from './helpers.ts';

const EARTH = await earth({}, RIVER_NEEDS);
const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
const cross = (a, b, c, d) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

function crossingPairs(rivers) {
  const bins = new Map();
  const pairs = new Set();
  for (const [river, { points }] of rivers.entries()) {
    for (const [i, b] of points.slice(1).entries()) {
      const a = points[i];
      if (Math.abs(a[0] - b[0]) > 5) continue;
      for (const key of new Set([a, b].map((point) => point.map(Math.floor).join()))) {
        const bin = bins.get(key) ?? [];
        for (const [c, d, other] of bin) if (cross(a, b, c, d)) pairs.add(`${river} ${other}`);
        bin.push([a, b, river]);
        bins.set(key, bin);
      }
    }
  }
  return pairs.size;
}

describe.each([
  ['a generated planet', await planet(51, { detail: 100_000 }, RIVER_NEEDS)],
  ['the Earth sample', EARTH],
])('on %s', (_name, fields) => {
  const rivers = traceRivers(fields);
  const { water, elevationM } = fields;

  test('each river ends exactly on its parent, or in the water that it names', () => {
    const passed = new Set(rivers.flatMap(({ points }) => points.slice(0, -1).map(String)));
    const [joining, others] = [true, false].map((joins) => rivers.filter(({ ends }) => (ends === 'river') === joins));
    expect(joining.length).toBeGreaterThan(300);
    expect(joining.filter(({ points }) => !passed.has(String(points.at(-1))))).toEqual([]);
    const mouths = samplePlaces(
      fields,
      others.map(({ points }) => points.at(-1)),
    );
    const isWet = ({ ends }, i) => mouths.elevationM[i] <= 0 || (ends !== 'sea' && mouths.lakes.wetness[i] > 0);
    expect(others.filter((river, i) => !isWet(river, i))).toEqual([]);
  });

  test('at most one river in 500 crosses another, at a crowded mouth or fork', () => {
    expect(crossingPairs(rivers)).toBeLessThan(rivers.length / 500);
  });

  test('the surface never rises along a river, outside lakes', () => {
    for (const { points } of rivers.filter((_, i) => i % 80 === 0)) {
      const { elevationM: metres, lakes } = samplePlaces(fields, points);
      expect(
        metres.filter((height, i) => i > 0 && lakes.wetness[i] < -0.2 && height > metres[i - 1] + 0.1).length,
      ).toBe(0);
    }
  });

  test('a lake loses what it takes in, and a closed one is wide enough to evaporate it', () => {
    const above = water.lakes.filter(({ levelM }) => levelM > 0);
    expect(above.length).toBeGreaterThan(5);
    for (const lake of above) {
      const index = water.lakes.indexOf(lake);
      const entering = water.order.filter(
        (cell) => water.lakeOf[cell] !== index && water.lakeOf[water.receiver[cell]] === index,
      );
      const own = water.order.filter((cell) => water.lakeOf[cell] === index);
      const inflowM3s =
        sum(Array.from(entering, (cell) => water.dischargeM3s[cell])) +
        sum(Array.from(own, (cell) => water.yieldM3s[cell]));
      expect(Math.abs(inflowM3s - lake.outflowM3s - lake.evaporationM3s)).toBeLessThan(0.01 + 1e-3 * inflowM3s);
      expect(lake.evaporationM3s).toBeLessThan(1.1 * lake.mostLossM3s);
      const leaving = own.filter((cell) => water.lakeOf[water.receiver[cell]] !== index);
      expect(leaving.length).toBe(lake.isClosed ? 0 : 1);
    }
  });

  test('no water is made, and most of the runoff reaches the sea', () => {
    const total = (cells, values) => sum(Array.from(cells, (cell) => values[cell]));
    const mouths = water.order.filter((cell) => elevationM[water.receiver[cell]] <= 0);
    const passedOn = sum(water.outlets.map(([, lake]) => water.lakes[lake].outflowM3s));
    const share = (total(mouths, water.dischargeM3s) - passedOn) / total(water.order, water.yieldM3s);
    expect(share).toBeGreaterThan(0.8);
    expect(share).toBeLessThan(1);
  });
});

describe("Earth's rivers", () => {
  const { mesh, water, elevationM } = EARTH;
  function mouthBelow(place) {
    let cell = nearestCell(mesh, fromLonLat(place));
    while (elevationM[water.receiver[cell]] > 0) cell = water.receiver[cell];
    return cell;
  }

  test.each([
    ['Amazon', [-70, -4], [-50.5, 0], 209_000],
    ['Yangtze', [105, 29], [121.8, 31.5], 30_000],
    ['Ganges', [83, 25.5], [90.5, 22.5], 38_000],
    ['Paraná', [-58, -27], [-58.3, -34.3], 18_000],
    ['Mississippi', [-90, 37], [-89.5, 29.2], 17_000],
    ['Lena', [129, 62], [127, 73], 17_000],
    ['Ob', [76, 61], [69, 66.7], 12_500],
    ['Mackenzie', [-122, 62], [-135, 69], 10_000],
  ])('the %s reaches the sea near its mouth, with about its flow', (_, upstream, mouth, realM3s) => {
    const cell = mouthBelow(upstream);
    expect(arcKm(vectorAt(mesh.xyz, cell), fromLonLat(mouth))).toBeLessThan(500);
    expect(Math.abs(Math.log(water.dischargeM3s[cell] / realM3s))).toBeLessThan(Math.log(3));
  });

  test('the Amazon is the largest, the Caspian is a lake, and the Congo basin is not', () => {
    const largest = water.order.reduce((best, cell) =>
      water.dischargeM3s[cell] > water.dischargeM3s[best] ? cell : best,
    );
    expect(mouthBelow([-70, -4])).toBe(largest);
    expect([
      ...samplePlaces(EARTH, [
        [51, 39],
        [19, 0],
        [18, 35],
      ]).lakes.wetness,
    ]).toEqual([1, -1, -1]);
  });
});

describe('on a drawn continent', () => {
  const within = (lon, lat, [centreLon, centreLat], degrees) => Math.hypot(lon - centreLon, lat - centreLat) < degrees;

  test('a level plain drains by branching rivers, and stays level', async () => {
    const plain = (lon, lat) => (within(lon, lat, [0, 0], 28) ? 300 : -3000);
    const fields = await drawnPlanet('plain', 720, plain, { detail: 100_000, precipitation: 1 }, RIVER_NEEDS);
    const { water, mesh, channels } = fields;
    expect(water.lakes).toEqual([]);
    // Combed rivers would each have a thin strip of the plain.
    expect(Math.max(...channels.basinKm2.filter((_, cell) => fields.elevationM[cell] > 0))).toBeGreaterThan(
      0.06 * water.order.length * mesh.spacingKm ** 2,
    );
    const places = Array.from({ length: 200 }, (_, i) => [((i * 7.3) % 30) - 15, ((i * 3.1) % 30) - 15]);
    expect(samplePlaces(fields, places).elevationM.every((metres) => Math.abs(metres - 300) < 1)).toBe(true);
  });

  test('erosion carves a level plain into branching valleys', async () => {
    const plain = (lon, lat) => (within(lon, lat, [0, 0], 28) ? 1500 : -3000);
    const { mesh, water } = await drawnPlanet('plateau', 720, plain, { detail: 100_000, hydraulic: 0.5 }, [
      'mesh',
      'water',
    ]);
    const basinCells = accumulate(water, new Float32Array(mesh.count).fill(1));
    expect(Math.max(...Array.from(water.order, (cell) => basinCells[cell]))).toBeGreaterThan(0.1 * water.order.length);
  });

  test.each([
    ['overflows in the rain', [0, 0], 1, ['lake']],
    ['stays closed in a desert', [0, 27], -1, ['salt lake', 'salt pan']],
  ])('a deep bowl %s', async (_, centre, precipitation, kinds) => {
    const bowl = (lon, lat) =>
      within(lon, lat, centre, 16)
        ? Math.min(1200, 200 + 200 * Math.hypot(lon - centre[0], lat - centre[1])) -
          20 * Math.hypot(lon - centre[0], lat - centre[1])
        : -3000;
    const fields = await drawnPlanet('bowl', 720, bowl, { precipitation, detail: 204_000 }, RIVER_NEEDS);
    expect(fields.water.lakes.length).toBe(1);
    const [lake] = fields.water.lakes;
    expect(kinds).toContain(kindOfLake(lake));
    const middle = samplePlaces(fields, [centre]);
    expect(middle.elevationM[0]).toBeCloseTo(lake.levelM, 1);
  });
});

test('rifts and ice leave lakes, and without erosion the noise still leaves few', async () => {
  const lakesOf = async (settings) =>
    (await planet(52, { detail: 100_000, ...settings }, ['water'])).water.lakes.filter(({ levelM }) => levelM > 0);
  const [usual, iceless] = [await lakesOf({}), await lakesOf({ glacial: 0 })];
  expect(iceless.length).toBeGreaterThan(3);
  expect(usual.length).toBeGreaterThan(iceless.length);
  expect((await lakesOf({ glacial: 0, hydraulic: 0 })).length).toBeLessThan(4 * usual.length);
});

test('a planet with no sea keeps its water in closed lakes', async () => {
  const { water } = await planet(53, { landCoverage: 1 }, ['water', 'channels']);
  const sinks = water.order.filter((cell) => water.receiver[cell] === cell);
  expect(sinks.length).toBeGreaterThan(0);
  expect(sinks.every((cell) => water.lakes[water.lakeOf[cell]].isClosed)).toBe(true);
});

import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { LANDSCAPE_NEEDS } from '../../dist/export/landscape-ground.js';
import { planLandscape, USUAL_LANDSCAPE } from '../../dist/export/landscape-plan.js';
import { mapGrid } from '../../dist/export/map-grid.js';
import { VECTOR_LAYERS } from '../../dist/export/vector-layers.js';
import { PROJECTION_LABELS } from '../../dist/maps/projection-names.js';
import { PLAIN_STYLE } from '../../dist/maps/style.js';
import { SURFACE_NEEDS } from '../../dist/world/fields.js';
import { exported, mapsJob, readData } from './exports.ts';
import { drawnPlanet, planet } from './helpers.ts';

const NEEDS = [...SURFACE_NEEDS, 'climate', 'seasons'];
const fields = await planet(71, {}, [...NEEDS, 'plateMap', 'water', 'elevationM', 'atlas', 'deposits']);
const ISLAND = [61, 23];
const island = await drawnPlanet(
  'island',
  720,
  (lon, lat) => Math.max(-4000, 3000 - 600 * Math.hypot(lon - ISLAND[0], lat - ISLAND[1])),
  {},
  [...NEEDS, ...LANDSCAPE_NEEDS, 'atlas'],
);

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const middle = (places) => [0, 1].map((axis) => mean(places.map((place) => place[axis])));
const pointsIn = (coordinates) => (typeof coordinates[0] === 'number' ? [coordinates] : coordinates.flatMap(pointsIn));

test('every file agrees on land and sea at every pixel, down to the last row', async () => {
  const ids = ['elevation', 'land-elevation', 'land-mask', 'koppen'];
  const files = await exported(fields, mapsJob(ids, { width: 1000 }));
  const [elevation, landM, mask, koppen] = ids.map((id) => readData(files, id).values);
  const picture = await exported(fields, mapsJob([], { width: 1000, maps: [{ layerId: 'land-mask', asData: false }] }));
  const { data } = decode(picture['land-mask.png']);
  const agrees = (metres, i) =>
    new Set([metres > 0, landM[i] > 0, mask[i] === 'land', koppen[i] !== 'sea', data[3 * i] === 255]).size === 1;
  expect(elevation.every(agrees)).toBe(true);
  expect(elevation.slice(-1000).every((metres) => Math.abs(metres) < 9000)).toBe(true);
});

test('the widest map decodes, and its last row holds the same ground as a small one', async () => {
  const lastRow = async (width, rows) => {
    const region = { westDeg: -180, eastDeg: 180, southDeg: 0, northDeg: (rows * 360) / width };
    const { values, ...size } = readData(
      await exported(fields, mapsJob(['elevation'], { width, region })),
      'elevation',
    );
    expect(size).toMatchObject({ width, height: rows });
    return values.slice(-width);
  };
  const [wide, small] = [await lastRow(65_536, 4), await lastRow(2048, 2)];
  expect(mean(small.map((metres, i) => Math.abs(metres - wide[32 * i + 16])))).toBeLessThan(100);
});

test('heights beyond the usual scale widen it, and are not clipped', async () => {
  const tall = await drawnPlanet('tall', 90, (_, lat) => (lat > 0 ? 25_000 : -25_000), { detail: 5000 }, SURFACE_NEEDS);
  const { values } = readData(await exported(tall, mapsJob(['elevation'], { width: 64 })), 'elevation');
  expect([values[64 * 5], values[64 * 27]].map((metres) => Math.round(metres / 2500))).toEqual([10, -10]);
});

test.each(Object.keys(PROJECTION_LABELS).filter((id) => id !== 'south-polar'))(
  'an island is in its place on a %s map',
  async (projection) => {
    const frame = { width: 200, projection, region: { westDeg: 50, southDeg: 10, eastDeg: 80, northDeg: 32 } };
    const files = await exported(island, mapsJob(['land-mask'], frame));
    const { values, width } = readData(files, 'land-mask');
    const { left, top, step, sheet } = mapGrid(frame);
    const [column, row] = middle(
      values.flatMap((name, i) => (name === 'land' ? [[i % width, Math.floor(i / width)]] : [])),
    );
    const [dx, , , dy, x, y] = String(files['land-mask.pgw']).split('\n').map(Number);
    const place = sheet
      ? sheet.invert(left + (column + 0.5) * step, top - (row + 0.5) * step)
      : [x + dx * column, y + dy * row];
    expect(Math.hypot(place[0] - ISLAND[0], place[1] - ISLAND[1])).toBeLessThan(0.25);
  },
);

test('and in GeoJSON and on the GLB globe', async () => {
  const files = await exported(island, mapsJob([], { width: 1024, vectorIds: ['coasts', 'land'] }));
  const { 'globe.glb': glb } = await exported(island, {
    kind: 'globe',
    layerId: 'land-mask',
    width: 360,
    style: PLAIN_STYLE,
  });
  const textLength = glb.readUInt32LE(12);
  const views = JSON.parse(glb.subarray(20, 20 + textLength)).bufferViews.map(
    ({ byteOffset, byteLength }) => new Uint8Array(glb.subarray(28 + textLength + byteOffset).subarray(0, byteLength)),
  );
  const [xyz, , uvs] = views.slice(0, 3).map(({ buffer }) => new Float32Array(buffer));
  const raised = Array.from({ length: xyz.length / 3 }, (_, i) => i).filter(
    (i) => Math.hypot(...xyz.subarray(3 * i, 3 * i + 3)) > 1.002,
  );
  const texture = decode(views[4]).data;
  expect(glb.readUInt32LE(8)).toBe(glb.length);
  expect(
    raised.every((i) => texture[3 * (360 * Math.floor(180 * uvs[2 * i + 1]) + Math.floor(360 * uvs[2 * i]))] === 255),
  ).toBe(true);
  const places = [
    raised.map((i) =>
      [Math.atan2(xyz[3 * i], xyz[3 * i + 2]), Math.asin(xyz[3 * i + 1])].map((angle) => (180 * angle) / Math.PI),
    ),
    ...Object.values(files).map((file) =>
      JSON.parse(file).features.flatMap(({ geometry }) => pointsIn(geometry.coordinates)),
    ),
  ];
  for (const [lon, lat] of places.map(middle)) expect(Math.hypot(lon - ISLAND[0], lat - ISLAND[1])).toBeLessThan(0.4);
});

test("and in a landscape, and in the atlas's heightfield", async () => {
  const landIn = (heights, width, placeOf) =>
    heights.flatMap((metres, i) => (metres > 0 ? [placeOf(i % width, Math.floor(i / width))] : []));
  const { heightfield } = JSON.parse((await exported(island, { kind: 'atlas', format: 'json' }))['atlas.json']);
  const stepDeg = 360 / heightfield.width;
  const frame = { level: 'L', lonDeg: 64, latDeg: 20, across: 1, down: 1, vertices: 256, quadCm: 30_000 };
  const plan = planLandscape({ ...USUAL_LANDSCAPE, ...frame });
  const files = await exported(island, { kind: 'landscape', plan });
  const { floor, ceiling } = JSON.parse(files['Region.json']).elevation_m;
  const { westDeg, northDeg, lonStepDeg, latStepDeg } = { ...plan, ...plan.window };
  for (const places of [
    landIn(heightfield.values, heightfield.width, (x, y) => [(x + 0.5) * stepDeg - 180, 90 - (y + 0.5) * stepDeg]),
    landIn(
      Array.from(decode(files['L_x0_y0_Height.png']).data, (pixel) => floor + ((ceiling - floor) * pixel) / 0xffff),
      256,
      (x, y) => [westDeg + x * lonStepDeg, northDeg - y * latStepDeg],
    ),
  ]) {
    const [lon, lat] = middle(places);
    expect(Math.hypot(lon - ISLAND[0], lat - ISLAND[1])).toBeLessThan(0.25);
  }
});

test.each(VECTOR_LAYERS.map(({ id }) => id))(
  '%s are cut at 180°, with closed rings that wind as GeoJSON wants',
  async (id) => {
    const { features } = JSON.parse(
      (await exported(fields, mapsJob([], { width: 512, vectorIds: [id] })))[`${id}.geojson`],
    );
    expect(features.length).toBeGreaterThan(3);
    for (const { geometry } of features) {
      const single = geometry.type === 'Point' ? [geometry.coordinates] : geometry.coordinates;
      const parts = geometry.type.startsWith('Multi') ? geometry.coordinates : [single];
      const isArea = geometry.type.endsWith('Polygon');
      for (const [index, line] of parts.flatMap((part) => (isArea ? [...part.entries()] : [[0, part]]))) {
        expect(
          line.every(
            ([lon, lat], i) => Math.abs(lon) <= 180 && Math.abs(lat) <= 90 && Math.abs(lon - line[i && i - 1][0]) < 180,
          ),
        ).toBe(true);
        if (!isArea) continue;
        const area = line.slice(1).reduce((total, [lon, lat], i) => total + line[i][0] * lat - lon * line[i][1], 0);
        expect([line.at(-1), area > 0]).toEqual([line[0], index === 0]);
      }
    }
  },
);

test('a region across 180° is the two ends of the whole map', async () => {
  const read = async (frame) => readData(await exported(fields, mapsJob(['elevation'], frame)), 'elevation').values;
  const [whole, part] = [
    await read({ width: 720 }),
    await read({ width: 80, region: { westDeg: 160, southDeg: -20, eastDeg: -160, northDeg: 20 } }),
  ];
  expect(
    Math.max(
      ...part.map((metres, i) => Math.abs(metres - whole[720 * (140 + Math.floor(i / 80)) + ((680 + (i % 80)) % 720)])),
    ),
  ).toBeLessThan(2);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromLonLat, toLonLat, vectorAt } from '../../dist/core/vector.js';
import { layerById } from '../../dist/maps/layers.js';
import { needsOf } from '../../dist/maps/paint.js';
import { readLayer, samplePlaces } from '../../dist/maps/probe.js';
import { PROJECTIONS } from '../../dist/maps/projections.js';
import { pixelKmOf, pointsOf } from '../../dist/maps/window.js';
import { sampleSurface } from '../../dist/sim/surface/surface.js';
import { SURFACE_NEEDS } from '../../dist/world/fields.js';
import { drawnPlanet, planet } from './helpers.ts';

const fields = await planet(61, { detail: 100_000, landCoverage: 0.6 }, [...SURFACE_NEEDS, 'elevationM']);
const square = ([lonDeg, latDeg], stepDeg, size) => ({
  westDeg: lonDeg,
  northDeg: latDeg,
  lonStepDeg: stepDeg,
  latStepDeg: stepDeg,
  width: size,
  height: size,
});
const sample = (window, from = fields) => sampleSurface(from, pointsOf(window), pixelKmOf(window));
const placesWhere = (keep, count) => {
  const cells = [...fields.elevationM.keys()].filter(keep);
  return Array.from({ length: count }, (_, i) =>
    toLonLat(vectorAt(fields.mesh.xyz, cells[Math.floor(((i + 0.5) * cells.length) / count)])),
  );
};
const mountains = placesWhere((cell) => fields.elevationM[cell] > 2000, 8);

test.each([0.1, 0.02, 0.002])('windows with steps of %s° agree wherever they overlap', (stepDeg) => {
  for (const [lon, lat] of [...mountains, [179.9, 20], [0, 90], [40, -90 + 70 * stepDeg]]) {
    const [large, small] = [
      sample(square([lon, lat], stepDeg, 64)),
      sample(square([lon + 40 * stepDeg, lat - 8 * stepDeg], stepDeg, 12)),
    ];
    const gapsM = small.elevationM.map((metres, i) =>
      Math.abs(metres - large.elevationM[(8 + Math.floor(i / 12)) * 64 + 40 + (i % 12)]),
    );
    expect(Math.max(...gapsM)).toBeLessThan(1);
  }
});

test('mountains have detail at 250 m a pixel, with no cliff, and plains are far quieter', () => {
  const stepsM = (place) => {
    const { elevationM } = sample(square(place, 0.00225, 80));
    return elevationM.map((metres, i) => (i % 80 ? Math.abs(metres - elevationM[i - 1]) : 0)).toSorted();
  };
  const plains = placesWhere((cell) => fields.elevationM[cell] > 50 && fields.surface.ruggedM[cell] < 25, 8);
  const median = (places) => places.map((place) => stepsM(place)[3200]).toSorted((a, b) => a - b)[4];
  expect(median(mountains)).toBeGreaterThan(5);
  expect(median(plains)).toBeLessThan(median(mountains) / 8);
  expect(Math.max(...mountains.map((place) => stepsM(place).at(-1)))).toBeLessThan(500);
});

test('more streams show as pixels shrink', () => {
  const [place] = placesWhere(
    (cell) => fields.channels.yieldM3sPerKm2[cell] > 0.025 && fields.elevationM[cell] > 800,
    1,
  );
  const leastM3s = (stepDeg) =>
    Math.min(...sample(square(place, stepDeg, 100)).streams.dischargeM3s.filter((flow) => flow > 0));
  expect(leastM3s(0.005)).toBeLessThan(leastM3s(0.1) / 20);
});

test('detail hardly ever carries the coast to a cell that is not beside it', () => {
  const { mesh, elevationM } = fields;
  const isInside = (cell) =>
    mesh.neighbours
      .subarray(mesh.firstSlot[cell], mesh.firstSlot[cell + 1])
      .every((other) => elevationM[other] > 0 === elevationM[cell] > 0);
  for (const side of [1, -1]) {
    const places = placesWhere(
      (cell) => side * elevationM[cell] > 0 && Math.abs(elevationM[cell]) < 120 && isInside(cell),
      250,
    );
    expect(samplePlaces(fields, places).elevationM.filter((metres) => side * metres < 0).length).toBeLessThan(3);
  }
});

test("an imported picture's own detail is kept, far below the size of a cell", async () => {
  const metresAt = (lon, lat) =>
    Math.abs(lat) < 50 && Math.abs(lon) < 70 ? 1500 + 700 * Math.sin(4 * lon) * Math.cos(3 * lat) : -2000;
  const drawn = await drawnPlanet('ripples', 1440, metresAt, { detail: 10_000, precipitation: -1 }, SURFACE_NEEDS);
  const { elevationM } = sample(square([10.125, 30.125], 0.25, 60), drawn);
  const errorsM = elevationM.map((metres, i) =>
    Math.abs(metres - metresAt(10.125 + 0.25 * (i % 60), 30.125 - 0.25 * Math.floor(i / 60))),
  );
  expect(errorsM.toSorted()[3240]).toBeLessThan(5);
});

test('snow follows the seasons, and a cold world has ice sheets', async () => {
  const places = Array.from({ length: 144 }, (_, i) => [i * 5 - 360, 52]);
  const share = async (id, temperature, name) => {
    const layer = layerById(id);
    const world = await planet(61, { landCoverage: 0.6, temperature }, needsOf([layer]));
    return (
      readLayer(layer, samplePlaces(world, places, 50), world).filter((found) => found === name).length / places.length
    );
  };
  expect(await share('ice:1', 0, 'snow')).toBeGreaterThan(0.15 + (await share('ice:7', 0, 'snow')));
  expect(await share('ice', -15, 'glacier')).toBeGreaterThan(0.1 + (await share('ice', 5, 'glacier')));
});

test.each(Object.keys(PROJECTIONS))('%s inverts on the map, and gives nothing off it', (id) => {
  const degrees = (limit) => fc.integer({ min: -limit, max: limit });
  fc.assert(
    fc.property(degrees(179), degrees(80), degrees(180), (eastDeg, latDeg, centreDeg) => {
      const sheet = PROJECTIONS[id]([centreDeg, 30]);
      const [x, y, inside] = sheet.project(centreDeg + eastDeg, latDeg);
      fc.pre(inside > 0.02);
      const [back, wanted] = [sheet.invert(x, y), [centreDeg + eastDeg, latDeg]].map(fromLonLat);
      expect(Math.hypot(...back.map((part, axis) => part - wanted[axis]))).toBeLessThan(1e-4);
      expect(sheet.invert(1.02 * sheet.halfWidth, y)).toBeUndefined();
    }),
  );
});

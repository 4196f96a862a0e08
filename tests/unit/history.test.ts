import { expect, test } from 'vitest';
import { sum } from '../../dist/core/arrays.js';
import { hashArrays } from '../../dist/core/hash.js';
import { arcKm, RADIUS_KM, vectorAt } from '../../dist/core/vector.js';
import { paintFilm } from '../../dist/maps/film.js';
import { findAreas } from '../../dist/mesh/regions.js';
import { shareAbove } from '../../dist/mesh/sphere-mesh.js';
import { MINERALS } from '../../dist/sim/history/deposits.js';
import { cover, moveParcels, subduct } from '../../dist/sim/history/drift.js';
import { beginHistory } from '../../dist/sim/history/history.js';
import { ROCKS } from '../../dist/sim/history/rocks.js';
import { Timeline, timelineOf } from '../../dist/sim/history/timeline.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { makeRecipe, withSettings } from '../../dist/world/recipe.js';
import { readSettings, writeSettings } from '../../dist/world/settings-file.js';

const cache = new Map();
const recipe = makeRecipe(83, { detail: 20_000 });
const { reference, firstTectonics, turn } = await evaluate(recipe, ['reference', 'firstTectonics', 'turn'], cache);
const timeline = timelineOf(reference, firstTectonics, recipe.settings);
const bits = ({ crust, top, plates }) =>
  hashArrays([top, ...[crust.xyz, crust.thicknessKm, crust.bornMyr].map((values) => values.slice(0, crust.count))]) +
  JSON.stringify(plates);

test('scrubbing back and replaying gives the same bits as an unbroken run', () => {
  const unbroken = bits(new Timeline(reference, firstTectonics, recipe.settings).at(71));
  for (const ageMyr of [90, 12.5, 64, 33]) timeline.at(ageMyr);
  expect(bits(timeline.at(71))).toBe(unbroken);
  expect(bits(timeline.at(72))).not.toBe(unbroken);
});

test('a plate alone on the sphere returns whole after a full turn', () => {
  const history = beginHistory(reference, firstTectonics);
  history.crust.plate.fill(0);
  history.cellPlate.fill(0);
  history.plates[0].spin = [30, 0, 40];
  for (let step = 0; step < 60; step++) {
    moveParcels(reference, history, (2 * Math.PI * RADIUS_KM) / 50 / 60);
    subduct(reference, history);
    cover(reference, history, new Float32Array(reference.count));
  }
  expect(history.land).toEqual(firstTectonics.land);
  expect(
    Math.max(
      ...history.top.map((parcel, cell) => arcKm(vectorAt(history.crust.xyz, parcel), vectorAt(reference.xyz, cell))),
    ),
  ).toBeLessThan(3);
});

test('after 300 million years the land is as much but elsewhere, in few pieces, and the floor is young', async () => {
  const { history, mesh, elevationM, geology } = await evaluate(
    withSettings(recipe, { age: 300 }),
    ['history', 'mesh', 'elevationM', 'geology'],
    cache,
  );
  const { land } = history;
  expect(shareAbove(mesh, elevationM, 0)).toBeCloseTo(0.3, 1);
  expect(sum(land.map((isLand, cell) => isLand & firstTectonics.land[cell])) / sum(land)).toBeLessThan(0.75);
  expect(findAreas(reference, [...land.keys()], (cell) => land[cell]).length).toBeLessThan(60);
  const floorMyr = geology.floorAgeMyr.filter((_, cell) => elevationM[cell] < -2000);
  expect(floorMyr.filter((ageMyr) => ageMyr < 200).length / floorMyr.length).toBeGreaterThan(0.7);
});

test('a frame between steps has no holes', () => {
  const { pixels } = paintFilm(reference, timeline.at(41.37), firstTectonics.setting.interior, turn, 'age');
  expect(pixels.every(Number.isFinite)).toBe(true);
  expect(pixels.some((red, i) => i % 4 === 0 && red + pixels[i + 1] + pixels[i + 2] === 0)).toBe(false);
});

test.each([0, 120])('at %i million years every rock is found, and deposits lie in their own', async (age) => {
  const { rocks, deposits, elevationM } = await evaluate(
    withSettings(recipe, { age }),
    ['rocks', 'deposits', 'elevationM'],
    cache,
  );
  expect(new Set(rocks.filter((_, cell) => elevationM[cell] > 0)).size).toBe(ROCKS.length);
  expect(deposits.list.length).toBeGreaterThan(100);
  expect(deposits.list.filter(({ mineral, rock }) => !MINERALS[mineral].chances[ROCKS[rock].name])).toEqual([]);
});

test.each([0, 1])('a planet with land coverage %i keeps it', async (landCoverage) => {
  const { mesh, elevationM } = await evaluate(makeRecipe(84, { detail: 5000, age: 30, plates: 4, landCoverage }), [
    'mesh',
    'elevationM',
  ]);
  expect(elevationM.every(Number.isFinite)).toBe(true);
  expect(shareAbove(mesh, elevationM, 0)).toBeCloseTo(landCoverage);
});

test('a settings file gives its world back, and a wrong one names the key', () => {
  const changed = withSettings(recipe, { age: 40, uplift: 0.7, tilt: 31.5 });
  const { seed, settings } = readSettings('a.json', writeSettings(changed).replaceAll('\n', '\r\n'));
  expect(makeRecipe(seed, settings)).toEqual(changed);
  expect(readSettings('a.json', '{"AGE": 4}').settings).toEqual({ age: 4 });
  for (const [text, message] of [
    ['{"age": 9000}', 'a.json: age must be from 0 to 1500'],
    ['{"ages": 1}', 'no setting "ages"'],
    ['{"tilt": "2"}', 'tilt must be a number'],
    ['{"tilt": 2,5}', 'decimal point'],
    ['{"tilt": NaN}', 'line 1, at "NaN"'],
    ['{"tilt": 2, "Tilt": 3}', 'tilt is given twice'],
    ['[]', 'an object'],
  ])
    expect(() => readSettings('a.json', text)).toThrow(message);
});

test('a code with an age keeps its plates and continents', () => {
  const { land, cellPlate } = timeline.at(300);
  expect(hashArrays([Int32Array.from(land), Int32Array.from(cellPlate)])).toMatchInlineSnapshot(`"0b11c588283d0e58"`);
});

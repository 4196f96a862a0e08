import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashArrays } from '../../dist/core/hash.js';
import { arcKm, fromLonLat, toLonLat, vectorAt } from '../../dist/core/vector.js';
import { samplePlaces } from '../../dist/maps/probe.js';
import { carried, toOwn, toWorld, turnOf } from '../../dist/sim/edits/turn.js';
import { decodeEdits } from '../../dist/world/edit-code.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { DRY_SURFACE_NEEDS } from '../../dist/world/fields.js';
import { decodeRecipe, encodeRecipe } from '../../dist/world/planet-code.js';
import { makeRecipe, withEdits } from '../../dist/world/recipe.js';
import { fromStored, toStored } from '../../dist/world/stored-recipe.js';
import { drawnPlanet, meanWhere, unlessRefused } from './helpers.ts';

const cache = new Map();
const NEEDS = ['mesh', 'elevationM', 'plateMap', 'geography', 'tectonics', ...DRY_SURFACE_NEEDS];
const edited = (edits, settings) =>
  evaluate(withEdits(makeRecipe(12, { detail: 20_000, ...settings }), edits), NEEDS, cache);
const before = await edited([]);
const { mesh, plateMap } = before;
const heightAt = (fields, place) => samplePlaces(fields, [place], 200).elevationM[0];
const plateWhere = (fits) =>
  plateMap.list.findIndex((plate) => plate.share > 0.006 && plate.share < 0.03 && fits(plate));
const [landPlate, seaPlate] = [
  plateWhere(({ landShare }) => landShare > 0.9),
  plateWhere(({ landShare }) => landShare < 0.02),
];

function expectDistantLandAlone(after, centre, km) {
  const isFar = (cell) => before.elevationM[cell] > 0 && arcKm(centre, vectorAt(mesh.xyz, cell)) > km;
  expect(
    meanWhere(mesh.count, isFar, (cell) => Math.abs(after.elevationM[cell] - before.elevationM[cell])),
  ).toBeLessThan(3);
}

test.each([
  [seaPlate, true],
  [landPlate, false],
])('plate %i flips, and distant land stays', async (plate, toLand) => {
  const after = await edited([{ kind: 'flip', plate, toLand }]);
  expect(
    meanWhere(
      mesh.count,
      (cell) => plateMap.cellPlate[cell] === plate,
      (cell) => Number(after.elevationM[cell] > 0 === toLand),
    ),
  ).toBeGreaterThan(0.75);
  expectDistantLandAlone(after, plateMap.list[plate].centre, 6000);
});

test('a redirected plate raises mountains ahead of it', async () => {
  const gains = [];
  for (const northMmYr of [120, -120]) {
    const after = await edited([{ kind: 'motion', plate: landPlate, eastMmYr: 0, northMmYr }]);
    const { centre } = plateMap.list[landPlate];
    const isAhead = (cell) =>
      plateMap.cellPlate[cell] === landPlate &&
      before.elevationM[cell] > 0 &&
      northMmYr * (mesh.xyz[3 * cell + 2] - centre[2]) > 0;
    gains.push(Math.max(...after.elevationM.filter((_, cell) => isAhead(cell))));
    expectDistantLandAlone(after, centre, 6000);
  }
  expect(Math.min(...gains)).toBeGreaterThan(2500);
});

test('brushes and ranges act where they are drawn, at any Detail, and the climate sees them', async () => {
  const [atSea, ashore] = [seaPlate, landPlate].map((plate) => toLonLat(plateMap.list[plate].centre));
  const stroke = (kind, ...places) => ({ kind, radiusKm: 600, strength: 8, places });
  for (const detail of [20_000, 60_000]) {
    const after = await edited([stroke('raise', atSea), stroke('lower', ashore), stroke('lower', ashore)], { detail });
    expect([heightAt(after, atSea) > 300, heightAt(after, ashore) < 0]).toEqual([true, true]);
    expect(after.geography.land).not.toEqual(before.geography.land);
  }
  const range = stroke('range', [ashore[0], ashore[1] - 8], [ashore[0], ashore[1] + 8]);
  const [sharp, smoothed] = [
    await edited([range]),
    await edited([range, stroke('smooth', ...range.places), stroke('smooth', ...range.places)]),
  ];
  expect(heightAt(sharp, ashore)).toBeGreaterThan(heightAt(before, ashore) + 2000);
  expect(heightAt(smoothed, ashore)).toBeLessThan(heightAt(sharp, ashore) - 200);
  expectDistantLandAlone(sharp, fromLonLat(ashore), 4000);
});

test('turning carries the land, its edits and a picture, and the climate follows', async () => {
  const [from, to] = [plateMap.list[seaPlate].centre, fromLonLat([20, 75])];
  const angles = carried({ turnEast: 0, turnNorth: 0, turnAbout: 0 }, from, to);
  const turn = turnOf(angles);
  expect(arcKm(toWorld(turn, from), to)).toBeLessThan(20);
  const after = await edited([{ kind: 'raise', radiusKm: 900, strength: 9, places: [toLonLat(from)] }], angles);
  expect(heightAt(after, [20, 75])).toBeGreaterThan(300);
  expect(after.geography.land[7 * 180 + 100]).toBe(1);
  expect(arcKm(after.plateMap.list[seaPlate].centre, to)).toBeLessThan(20);

  const own = toLonLat(toOwn(turn, to));
  const island = (lon, lat) => (arcKm(fromLonLat([lon, lat]), fromLonLat(own)) < 900 ? 800 : -3000);
  const picture = await drawnPlanet('isle', 360, island, angles, ['geography', ...DRY_SURFACE_NEEDS]);
  expect([heightAt(picture, [20, 75]) > 0, heightAt(picture, own) > 0, picture.geography.land[7 * 180 + 100]]).toEqual([
    true,
    false,
    1,
  ]);
});

const whole = (min, max) => fc.integer({ min, max });
const anyPlace = fc.tuple(whole(-18_000, 18_000), whole(-9000, 9000)).map((place) => place.map((part) => part / 100));
const plain = { noNullPrototype: true };
const anyEdit = fc.oneof(
  fc.record({ kind: fc.constant('flip'), plate: whole(0, 119), toLand: fc.boolean() }, plain),
  fc.record(
    { kind: fc.constant('motion'), plate: whole(0, 119), eastMmYr: whole(-150, 150), northMmYr: whole(-150, 150) },
    plain,
  ),
  fc.record(
    {
      kind: fc.constantFrom('raise', 'lower', 'smooth', 'range'),
      radiusKm: whole(30, 5000),
      strength: whole(1, 10),
      places: fc.array(anyPlace, { minLength: 1, maxLength: 4 }),
    },
    plain,
  ),
);

test('edits come back whole from a code and from the store, and any numbers give edits or a refusal', async () => {
  fc.assert(
    fc.property(fc.array(anyEdit), (edits) => {
      const recipe = withEdits(makeRecipe(5), edits);
      expect(decodeRecipe(encodeRecipe(recipe))).toEqual(recipe);
      expect(fromStored(JSON.parse(JSON.stringify(toStored(recipe))))).toEqual(recipe);
    }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(fc.nat(8), fc.nat(99), fc.nat())), async (numbers) =>
      Array.isArray((await unlessRefused(() => decodeEdits(numbers))) ?? []),
    ),
  );
});

test('any edits give finite ground', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyEdit, { minLength: 3, maxLength: 6 }), async (edits) =>
      (await edited(edits, { detail: 5000 })).elevationM.every((metres) => Math.abs(metres) < 16_000),
    ),
    { numRuns: 6 },
  );
});

test('a released code keeps its edits and their continents', async () => {
  const recipe = decodeRecipe(
    '06Q04-EQJ1M-XR019-WN06G-000B0-00MKH-R1282-ST0G5-0AP8C-0NJ2T-PSM15-9781E-00R50-TDZR0-CF76X-090R1-S82BE-0F60K-7G310-5RW0T-41E90-41Y00-R50TG-Y60FJ-51T82-13TYC-1QSRR-3G80X-J0W80-77G7K-ZH59Y-G',
  );
  expect(recipe.edits.map((edit) => JSON.stringify({ ...edit, places: edit.places?.at(-1) }))).toMatchInlineSnapshot(`
    [
      "{"kind":"flip","plate":11,"toLand":false}",
      "{"kind":"motion","plate":73,"eastMmYr":-100,"northMmYr":9}",
      "{"kind":"range","radiusKm":285,"strength":5,"places":[-176.65,-23]}",
      "{"kind":"raise","radiusKm":480,"strength":5,"places":[-145.98,-41.19]}",
      "{"kind":"lower","radiusKm":480,"strength":5,"places":[-142.31,13.99]}",
    ]
  `);
  expect(
    hashArrays([Int32Array.from((await evaluate(recipe, ['tectonics'], cache)).tectonics.land)]),
  ).toMatchInlineSnapshot(`"b4b3bf9ecc0a2bed"`);
});

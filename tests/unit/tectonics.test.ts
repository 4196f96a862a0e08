import { expect, test } from 'vitest';
import { sum } from '../../dist/core/arrays.js';
import { hashArrays } from '../../dist/core/hash.js';
import { add, dot, vectorAt } from '../../dist/core/vector.js';
import { shareAbove } from '../../dist/mesh/sphere-mesh.js';
import { velocityMmYr } from '../../dist/sim/tectonics/motion.js';
import { meanWhere, pieces, planet } from './helpers.ts';

test.each([4, 19, 80, 120])('%i plates are each in one piece, and of very unequal size', async (count) => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { reference, plates } = await planet(seed, { plates: count }, ['reference', 'plates']);
    const sizes = pieces(reference, (cell) => plates.cellPlate[cell] + 1);
    expect(sizes).toHaveLength(count);
    expect(new Set(plates.cellPlate).size).toBe(count);
    expect(sizes[0] / sizes.at(-1)).toBeGreaterThan(count / 4);
    const superPlates = new Set(plates.list.map((plate) => plate.superPlate)).size;
    expect(Math.abs(superPlates - Math.min(count, 20))).toBeLessThanOrEqual(5);
  }
});

test('a border closes where its plates move toward each other', async () => {
  const { reference, plates, boundaries } = await planet(6, {}, ['reference', 'plates', 'boundaries']);
  const { count, leftCell, rightCell, closingMmYr } = boundaries.all;
  const approaching = (node) => {
    const [left, right] = [leftCell[node], rightCell[node]].map((cell) => vectorAt(reference.xyz, cell));
    const [ofLeft, ofRight] = [leftCell[node], rightCell[node]].map((cell) =>
      velocityMmYr(plates.list[plates.cellPlate[cell]], left),
    );
    return dot(add(ofLeft, ofRight, -1), add(right, left, -1)) > 0;
  };
  expect(
    meanWhere(
      count,
      (node) => Math.abs(closingMmYr[node]) > 20,
      (node) => approaching(node) === closingMmYr[node] > 0,
    ),
  ).toBeGreaterThan(0.85);
});

test.each([4, 120])('land coverage is met within 1.5 points with %i plates', async (plates) => {
  for (const [seed, landCoverage] of [0, 0.02, 0.1, 0.3, 0.55, 0.8, 0.97, 1].entries()) {
    const { mesh, elevationM } = await planet(seed, { plates, landCoverage, glacial: seed % 2 });
    expect(Math.abs(shareAbove(mesh, elevationM, 0) - landCoverage)).toBeLessThanOrEqual(
      landCoverage % 1 === 0 ? 0 : 0.015,
    );
  }
});

async function landmasses(seed, settings) {
  const { mesh, elevationM } = await planet(seed, { detail: 60_000, ...settings });
  return pieces(mesh, (cell) => elevationM[cell] > 0);
}

test.each([4, 80])('there are as many continents as asked for with %i plates', async (plates) => {
  for (const [continents, landCoverage] of [
    [1, 0.3],
    [2, 0.15],
    [4, 0.3],
    [4, 0.75],
    [7, 0.5],
    [10, 0.3],
  ]) {
    const sizes = await landmasses(plates + continents, { plates, continents, landCoverage });
    expect(sum(sizes.slice(0, continents)) / sum(sizes)).toBeGreaterThan(0.88);
    expect(sizes[continents - 1]).toBeGreaterThan(2 * (sizes[continents] ?? 0));
  }
});

test('size variety runs from equal continents to a giant among dwarfs', async () => {
  const [even, varied] = [await landmasses(8, { continentVariety: 0 }), await landmasses(8, { continentVariety: 1 })];
  expect(even[0] / even[3]).toBeLessThan(1.25);
  expect(varied[0] / varied[3]).toBeGreaterThan(8);
});

test('a code keeps its plates and continents', async () => {
  const pinned = [];
  for (const [seed, settings] of [
    [1, {}],
    [4_000_000_000, { plates: 7, continents: 9, continentVariety: 0.9, landCoverage: 0.6 }],
  ]) {
    const { plates, continents } = await planet(seed, settings, ['plates', 'continents']);
    const spins = Float32Array.from(plates.list.flatMap((plate) => plate.spin));
    pinned.push(hashArrays([Int32Array.from(plates.cellPlate), spins, Int32Array.from(continents.land)]));
  }
  // Shared codes depend on these. A change here needs a new code version that leaves the old planets as they are.
  expect(pinned).toMatchInlineSnapshot(`
    [
      "6ad6b398c11438ca",
      "9a3d172537eec0b5",
    ]
  `);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indicesBetween, sum } from '../../dist/core/arrays.js';
import { Random } from '../../dist/core/random.js';
import { dot, RADIUS_KM, vectorAt } from '../../dist/core/vector.js';
import { blurAmong, soften, softenSparse } from '../../dist/mesh/blur.js';
import { traceBorders } from '../../dist/mesh/borders.js';
import { measureNearness } from '../../dist/mesh/distance.js';
import { Sites } from '../../dist/mesh/sites.js';
import { buildSphereMesh } from '../../dist/mesh/sectors.js';
import { cornerLeftOf } from '../../dist/mesh/sphere-mesh.js';
import { fitSpline, readSpline } from '../../dist/mesh/spline.js';
import { meanWhere } from './helpers.ts';

const mesh = buildSphereMesh(20_000, 0.75);
const zOf = ({ xyz }) => xyz.filter((_, i) => i % 3 === 2);

test('the mesh is closed, and its areas sum to 4π', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 5000, max: 30_000 }),
      fc.constantFrom(0, 0.3, 0.75, 1),
      fc.constantFrom(1, 8, 8),
      (cells, irregularity, sectors) => {
        const built = buildSphereMesh(cells, irregularity, sectors);
        expect(Math.floor((built.count - cells) / sectors)).toBe(0);
        const { count, firstSlot, neighbours, areaKm2 } = built;
        // Euler's formula for a triangulated sphere.
        expect([firstSlot[0], firstSlot[count]]).toEqual([0, 6 * count - 12]);
        let open = 0;
        for (let a = 0; a < count; a++) {
          for (const b of neighbours.subarray(firstSlot[a], firstSlot[a + 1])) {
            const c = cornerLeftOf(built, a, b);
            if (!neighbours.subarray(firstSlot[b], firstSlot[b + 1]).includes(a) || cornerLeftOf(built, b, c) !== a)
              open++;
          }
        }
        expect(open).toBe(0);
        expect(areaKm2.every((area) => area > 0)).toBe(true);
        expect(sum(areaKm2) / (RADIUS_KM * RADIUS_KM)).toBeCloseTo(4 * Math.PI, 4);
      },
    ),
    { numRuns: 12 },
  );
});

test('any point is found inside its triangle: scattered, on a cell or at a pole', () => {
  const random = new Random(1, 'points');
  const scattered = Array.from({ length: 3000 }, () => random.direction()).flat();
  const xyz = Float32Array.from([...scattered, ...mesh.xyz, 0, 0, 1, 0, 0, -1]);
  const sites = Sites.locate(mesh, xyz);
  expect(sites.weights.every((weight) => weight > -1e-6)).toBe(true);
  expect(sites.read(zOf(mesh)).every((z, i) => Math.abs(z - xyz[3 * i + 2]) < 1e-3)).toBe(true);
});

test('the spline passes through the cells, and follows a smooth field between them', () => {
  const heightAt = (xyz, i) => 3000 + 2000 * Math.sin(6 * xyz[3 * i]);
  const spline = fitSpline(
    mesh,
    zOf(mesh).map((_, cell) => heightAt(mesh.xyz, cell)),
  );
  const worstM = (xyz) =>
    readSpline(mesh, spline, Sites.locate(mesh, xyz)).reduce(
      (worst, h, i) => Math.max(worst, Math.abs(h - heightAt(xyz, i))),
      0,
    );
  expect(worstM(mesh.xyz)).toBeLessThan(0.01);
  expect(worstM(buildSphereMesh(7000, 1).xyz)).toBeLessThan(8);
});

test('distance from a border is in km, and signed by side', () => {
  const axis = [0.6, 0, 0.8];
  const trueKm = zOf(mesh).map((_, cell) => -RADIUS_KM * Math.asin(dot(vectorAt(mesh.xyz, cell), axis)));
  const { leftKm } = measureNearness(
    mesh,
    traceBorders(
      mesh,
      Uint8Array.from(trueKm, (km) => Number(km < 0)),
      8,
    ),
    2000,
  );
  expect(
    meanWhere(
      mesh.count,
      (cell) => Math.abs(trueKm[cell]) < 1800,
      (cell) => Math.abs(leftKm[cell] - trueKm[cell]),
    ),
  ).toBeLessThan(25);
});

test.each([12_000, 50_000, 400_000])('a blur reaches as far in km on %i cells', (count) => {
  const fine = buildSphereMesh(count, 0.75);
  const waveKm = 1200;
  const wave = zOf(fine).map((z) => Math.sin((2 * Math.PI * RADIUS_KM * Math.asin(z)) / waveKm));
  const blurred = blurAmong(fine, indicesBetween(wave, -2), 120)(wave);
  const kept =
    2 *
    meanWhere(
      count,
      () => true,
      (cell) => wave[cell] * blurred[cell],
    );
  expect(Math.abs(kept - Math.exp(-2 * ((Math.PI * 120) / waveKm) ** 2))).toBeLessThan(0.03);
});

test('softening a sparse field gives the bits that softening any field does', () => {
  const spots = fc.array(fc.tuple(fc.nat(mesh.count - 1), fc.integer({ min: -99, max: 99 })));
  fc.assert(
    fc.property(spots, fc.nat(5), (pairs, passes) => {
      const values = new Float32Array(mesh.count);
      for (const [cell, value] of pairs) values[cell] = value;
      const dense = soften(mesh, values, passes);
      expect(softenSparse(mesh, values, passes).every((value, cell) => value === dense[cell])).toBe(true);
    }),
    { numRuns: 20 },
  );
});

import { crc32 as referenceCrc } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BucketQueue } from '../../dist/core/bucket-queue.js';
import { crc32 } from '../../dist/core/hash.js';
import { asin, atan2, cos, exp, roughAtan2, sin } from '../../dist/core/math.js';
import { Noise } from '../../dist/core/noise.js';
import { buildSphereMesh } from '../../dist/mesh/sectors.js';
import { meanWhere } from './helpers.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });

test("portable maths agrees with the engine's", () => {
  fc.assert(
    fc.property(between(-40, 40), between(-1, 1), (x, unit) => {
      expect(sin(x)).toBeCloseTo(Math.sin(x), 11);
      expect(cos(x)).toBeCloseTo(Math.cos(x), 11);
      expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 9);
      expect(asin(unit)).toBeCloseTo(Math.asin(unit), 8);
      expect(atan2(unit + 0, x + 0)).toBeCloseTo(Math.atan2(unit + 0, x + 0), 11);
      expect(roughAtan2(40 * unit + 0, x + 0)).toBeCloseTo(Math.atan2(40 * unit + 0, x + 0), 4);
    }),
    { numRuns: 1000 },
  );
});

test('the checksum is CRC-32', () => {
  fc.assert(fc.property(fc.uint8Array(), (bytes) => crc32(bytes) === referenceCrc(bytes)));
});

test('the queue gives items by priority, and equals in order of arrival', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(63)), (priorities) => {
      const queue = new BucketQueue(priorities.length, 0, 64, 64);
      priorities.forEach((priority, item) => queue.push(item, priority));
      expect(priorities.map(() => queue.pop())).toEqual(
        [...priorities.keys()].toSorted((a, b) => priorities[a] - priorities[b]),
      );
    }),
  );
});

test('noise has mean 0 and deviation 1, differs by name, and leaves out what is too fine', () => {
  const { xyz } = buildSphereMesh(30_000, 0.5);
  const [a, b] = ['a', 'b'].map((name) => new Noise(7, 10).fractal(xyz, { name, longestKm: 300 }));
  const mean = (value) => meanWhere(a.length, () => true, value);
  expect(mean((i) => a[i])).toBeCloseTo(0, 1);
  expect(Math.abs(Math.sqrt(mean((i) => a[i] * a[i])) - 1)).toBeLessThan(0.1);
  expect(mean((i) => a[i] * b[i])).toBeCloseTo(0, 1);
  expect(new Noise(7, 300).fractal(xyz, { name: 'a', longestKm: 300 }).every((value) => value === 0)).toBe(true);
});

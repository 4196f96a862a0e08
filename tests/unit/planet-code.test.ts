import { crc32 } from 'node:zlib';
import { base32crockford } from '@scure/base';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../dist/core/input-error.js';
import { PARAMETER_IDS, PARAMETERS } from '../../dist/world/parameters.js';
import { decodeRecipe, encodeRecipe } from '../../dist/world/planet-code.js';
import { LARGEST_SEED, makeRecipe } from '../../dist/world/recipe.js';
import { unlessRefused } from './helpers.ts';

const anyValue = ({ min, max, resolution, choices }) =>
  choices
    ? fc.constantFrom(...choices.map(([value]) => value))
    : fc.integer({ min: min * resolution, max: max * resolution }).map((steps) => steps / resolution);
const anySettings = fc.record(Object.fromEntries(PARAMETER_IDS.map((id) => [id, anyValue(PARAMETERS[id])])), {
  requiredKeys: [],
});
const anyRecipe = fc
  .tuple(fc.integer({ min: 0, max: LARGEST_SEED }), anySettings)
  .map(([seed, settings]) => makeRecipe(seed, settings));

function withChecksum(body) {
  const bytes = Buffer.from([...body, 0, 0, 0, 0]);
  bytes.writeUInt32BE(crc32(Buffer.from(body)), body.length);
  return base32crockford.encode(bytes);
}

test('codes round-trip, however they are pasted', () => {
  fc.assert(
    fc.property(anyRecipe, (recipe) => {
      const code = encodeRecipe(recipe);
      const pasted = [
        code,
        ` ${code.toLowerCase()}\r\n`,
        `HTTPS://orogen.example/sub/path/?a=1#${code.replaceAll('-', '%20')}`,
        `<https://orogen.example/#${code}>.`,
        `\uFEFF“${code.replaceAll('-', ' – ')}”`,
        code.replaceAll('0', 'o').replaceAll('1', 'l'),
      ];
      for (const text of pasted) expect(decodeRecipe(text)).toEqual(recipe);
    }),
  );
});

test('a code at the defaults has at most 25 characters', () => {
  expect(encodeRecipe(makeRecipe(LARGEST_SEED)).length).toBeLessThanOrEqual(25);
});

test('a code with a typo, or cut short, is refused', () => {
  fc.assert(
    fc.property(
      anyRecipe,
      fc.nat(),
      fc.constantFrom(...Array.from('0123456789ABCDEFGHJKMNPQRSTVWXYZU')),
      (recipe, position, typo) => {
        const code = encodeRecipe(recipe).replaceAll('-', '');
        const at = position % code.length;
        fc.pre(code[at] !== typo);
        const [before, after] = [code.slice(0, at), code.slice(at + 1)];
        for (const damaged of [before + typo + after, before + after, before, code + typo])
          expect(() => decodeRecipe(damaged)).toThrow(InputError);
      },
    ),
    { numRuns: 1000 },
  );
});

test('foreign text is refused, and a code from a later version says so', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(() => decodeRecipe(text)).toThrow(InputError);
    }),
  );
  expect(() => decodeRecipe('0'.repeat(1e6))).toThrow(/too long/);
  expect(() => decodeRecipe(withChecksum([2, 5]))).toThrow(/newer version/);
  expect(() => decodeRecipe(withChecksum([1, 5, 120, 3]))).toThrow(/newer version/);
  expect(() => decodeRecipe(withChecksum([1, 5, PARAMETERS.continents.key, 99]))).toThrow(
    /continents must be from 1 to 10/,
  );
});

test('any bytes behind a right checksum are refused, or give a recipe that has a code of its own', async () => {
  const bytes = fc.array(fc.oneof(fc.nat(6), fc.nat(70), fc.nat(255)), { maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(bytes, async (rest) => {
      const recipe = await unlessRefused(() => decodeRecipe(withChecksum([1, ...rest])));
      if (recipe) expect(decodeRecipe(encodeRecipe(recipe))).toEqual(recipe);
    }),
    { numRuns: 1000 },
  );
  expect(() => decodeRecipe(withChecksum([1, ...Array(400).fill(255), 1]))).toThrow(/seed must be/);
});

test('parameters have keys of their own', () => {
  expect(new Set(PARAMETER_IDS.map((id) => PARAMETERS[id].key)).size).toBe(PARAMETER_IDS.length);
});

test('codes of format 1 keep their meaning', () => {
  const usual = {
    continents: 4,
    landCoverage: 0.3,
    plates: 80,
    detail: 204_000,
    continentVariety: 0.35,
    roughness: 0.4,
    irregularity: 0.75,
    warp: 0.75,
    smoothing: 0.1,
    hydraulic: 0.5,
    glacial: 0.5,
    thermal: 0.1,
    ridges: 0.5,
    temperature: 0,
    precipitation: 0,
    tilt: 23.4,
    dayLength: 24,
    radius: 6371,
    spin: 1,
  };
  const changed = {
    continents: 7,
    landCoverage: 0.41,
    plates: 33,
    detail: 77_000,
    continentVariety: 0.9,
    roughness: 0.2,
    irregularity: 0.1,
    warp: 0.3,
    smoothing: 0.6,
    hydraulic: 0.7,
    glacial: 0.8,
    thermal: 0.45,
    ridges: 0.05,
  };
  expect(decodeRecipe('040JZ-H8K50')).toMatchObject({ seed: 1, settings: usual });
  expect(
    decodeRecipe('06ASN-VST04-3056G-30CEG-9G5J0-G2R81-R6S00-GES08-NG10K-P041A-Y0A2X-00R6C-40RD6-8GMAM-EY'),
  ).toMatchObject({ seed: 123_456_789, settings: changed });
});

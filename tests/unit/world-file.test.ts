import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeWorld, encodeWorld, savedFields } from '../../dist/world/world-file.js';
import { SURFACE_NEEDS } from '../../dist/sim/surface/surface.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { makeRecipe, withSettings } from '../../dist/world/recipe.js';
import { checksumOf } from '../../dist/world/summary.js';

const recipe = makeRecipe(81, { detail: 5000, plates: 12 });
const fields = await evaluate(recipe, savedFields(recipe));
const FIXTURE = readFileSync('tests/fixtures/format-1.orogen');
const opened = (saved, wanted, changes = {}) =>
  evaluate(withSettings(saved.recipe, changes), wanted, new Map(), { saved });
const json = (value) =>
  JSON.stringify(value, (_, part) =>
    ArrayBuffer.isView(part) ? Buffer.from(part.buffer, part.byteOffset, part.byteLength).toString('base64') : part,
  );

test('save and open: every array is identical, the plates included', async () => {
  const saved = decodeWorld('w', encodeWorld({ recipe, fields, files: {} }));
  expect(saved.recipe).toMatchObject({ seed: 81, settings: recipe.settings });
  expect(saved.fields.plateMap.list).toHaveLength(12);
  expect(json(await opened(saved, savedFields(recipe))) === json(fields)).toBe(true);
});

test('saved terrain stands when the generator would make another, until a setting behind it changes', async () => {
  const older = { ...fields, elevationM: fields.elevationM.map((metres) => metres + 7) };
  const saved = decodeWorld('w', encodeWorld({ recipe, fields: older, files: {} }));
  expect((await opened(saved, ['elevationM', ...SURFACE_NEEDS], { temperature: 5 })).elevationM).toEqual(
    older.elevationM,
  );
  const changed = withSettings(recipe, { ridges: 1 });
  expect((await opened(saved, ['elevationM'], { ridges: 1 })).elevationM).toEqual(
    (await evaluate(changed, ['elevationM'])).elevationM,
  );
});

test('a file of format 1 opens as it was saved', async () => {
  const saved = decodeWorld('w', FIXTURE);
  expect(checksumOf(saved.fields)).toBe('3b25790df774b880');
  expect(saved.fields.elevationM).toHaveLength(5000);
});

test('a changed or missing byte is refused, or changes nothing', () => {
  const whole = json(decodeWorld('w', FIXTURE));
  const outcome = (bytes) => {
    try {
      return json(decodeWorld('w', bytes)) === whole;
    } catch (error) {
      return error.name === 'InputError';
    }
  };
  fc.assert(
    fc.property(fc.nat(FIXTURE.length - 1), fc.boolean(), (at, cut) =>
      outcome(cut ? FIXTURE.subarray(0, at) : Uint8Array.from(FIXTURE).with(at, FIXTURE[at] ^ 16)),
    ),
    { numRuns: 24 },
  );
  expect(() => decodeWorld('half.orogen', FIXTURE.subarray(0, 9999))).toThrow(/half\.orogen is damaged/);
});

test('a newer format, and a small file that claims to be huge, are refused by name', () => {
  expect(() => decodeWorld('w', zipSync({ ...unzipSync(FIXTURE), 'world.json': strToU8('{"format": 2}') }))).toThrow(
    /newer version/,
  );
  const zeros = new Uint8Array(2e6);
  const bomb = Buffer.from(zipSync({ a: [zeros, { level: 0 }] }));
  // Deflated, and 1.9 GB once unpacked.
  bomb.writeUInt16LE(8, bomb.indexOf('PK\u0001\u0002') + 10);
  bomb.writeUInt32LE(1.9e9, bomb.indexOf('PK\u0001\u0002') + 24);
  expect(() => decodeWorld('w', bomb)).toThrow(/limit/);
});

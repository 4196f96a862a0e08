import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { evaluate } from '../../dist/world/evaluate.js';
import { SURFACE_NEEDS } from '../../dist/world/fields.js';
import { liveNeeds, startClock } from '../../dist/world/live.js';
import { makeRecipe, withSettings } from '../../dist/world/recipe.js';
import { checksumOf, summarizeClimate } from '../../dist/world/summary.js';
import { decodeWorld, encodeWorld, savedFields } from '../../dist/world/world-file.js';
import { unlessRefused } from './helpers.ts';

const recipe = makeRecipe(81, { detail: 5000, plates: 12 });
const cache = new Map();
const fields = await evaluate(recipe, savedFields(recipe), cache);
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
  const older = { ...fields, elevationM: fields.elevationM.map((metres) => 1.01 * metres) };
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

test('one wrong link in the mesh or the rivers is refused, or leaves a world that can be drawn', async () => {
  const arrays = [
    ['mesh', 'neighbours'],
    ['mesh', 'firstSlot'],
    ['mesh', 'xyz'],
    ['water', 'receiver'],
    ['water', 'order'],
  ];
  let refusals = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...arrays), fc.nat(), fc.nat(), async ([field, name], at, from) => {
      const values = fields[field][name];
      const changed = { ...fields[field], [name]: values.with(at % values.length, values[from % values.length]) };
      const saved = await unlessRefused(() =>
        decodeWorld('w', encodeWorld({ recipe, fields: { ...fields, [field]: changed }, files: {} })),
      );
      if (saved) expect((await opened(saved, SURFACE_NEEDS)).channels.network.xyz.every(Number.isFinite)).toBe(true);
      else refusals++;
    }),
    { numRuns: 12 },
  );
  expect(refusals).toBeGreaterThan(5);
});

test('a river that runs in a circle is refused', () => {
  const { order, receiver } = fields.water;
  const cell = order.find((land) => fields.elevationM[receiver[land]] > 0);
  const water = { ...fields.water, receiver: receiver.with(receiver[cell], cell) };
  expect(() => decodeWorld('w', encodeWorld({ recipe, fields: { ...fields, water }, files: {} }))).toThrow(/damaged/);
});

test('a newer format is refused by name', () => {
  expect(() => decodeWorld('w', zipSync({ ...unzipSync(FIXTURE), 'world.json': strToU8('{"format": 2}') }))).toThrow(
    /newer version/,
  );
});

test('a small file that unpacks to a huge one is refused', () => {
  expect(() => decodeWorld('w', zipSync({ a: new Uint8Array(30e6) }, { level: 1 }))).toThrow(/limit/);
  // A hundred entries that each claim to be empty, and point at the same megabyte.
  const others = Array.from({ length: 100 }, (_, i) => [`b${i}`, new Uint8Array(0)]);
  const shared = Buffer.from(zipSync({ a: new Uint8Array(1e6), ...Object.fromEntries(others) }, { level: 0 }));
  for (let index = 0; (index = shared.indexOf('PK\u0001\u0002', index + 1)) > 0;) {
    shared.writeUInt32LE(1e6, index + 20);
    shared.writeUInt32LE(0, index + 42);
  }
  expect(() => decodeWorld('w', shared)).toThrow(/limit/);
});

const pathsIn = (value, path = []) => [
  path,
  ...(typeof value === 'object' && value !== null
    ? Object.keys(value)
        .slice(0, Array.isArray(value) ? 2 : undefined)
        .flatMap((key) => pathsIn(value[key], [...path, key]))
    : []),
];

describe('with right checksums', async () => {
  const whole = await evaluate(recipe, [...liveNeeds(recipe), ...savedFields(recipe)], cache);
  const clock = startClock(recipe, whole);
  clock.run(9000);
  const entries = unzipSync(encodeWorld({ recipe, fields, files: {}, live: clock.now }));
  const manifest = () => JSON.parse(strFromU8(entries['world.json']));
  function reopened(path, value) {
    const changed = manifest();
    path.slice(0, -1).reduce((part, key) => part[key], changed)[path.at(-1)] = value;
    const text = strToU8(JSON.stringify(changed));
    const checksums = { ...JSON.parse(strFromU8(entries['checksums.json'])), 'world.json': crc32(text) };
    const files = { ...entries, 'world.json': text, 'checksums.json': strToU8(JSON.stringify(checksums)) };
    return decodeWorld('w', zipSync(files, { level: 0 }));
  }

  test.each([
    ['live.volcanoes.0.untilHours', -1e11],
    ['live.volcanoes.0.phase', 'dancing'],
    ['live.storms', undefined],
    ['live.air.cloud', manifest().fields.elevationM],
    ['fields.mesh.neighbours', manifest().fields.water.receiver],
    ['fields.climate.airC', []],
    ['fields.plateMap.list', []],
  ])('a wrong %s is refused', (path, value) => {
    expect(() => reopened(path.split('.'), value)).toThrow(/w is damaged/);
  });

  test('any one wrong value is refused, or leaves a world whose clock runs', async () => {
    const paths = pathsIn(manifest()).filter((path) => path.length > 0 && path[1] !== 'settings');
    const values = [undefined, null, -1, 0, 0.5, 1e300, -1e300, '', [], {}, { array: 'arrays/0.f32' }];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...paths), fc.constantFrom(...values), async (path, value) => {
        const saved = await unlessRefused(() => reopened(path, value));
        if (!saved) return;
        expect(summarizeClimate(saved.fields).checksum).toBe(checksumOf(fields));
        const resumed = startClock(recipe, { ...whole, ...saved.fields }, saved.live);
        resumed.run(1);
        expect(resumed.now.air.vapourMm.every(Number.isFinite)).toBe(true);
      }),
      { numRuns: 25 },
    );
  });
});

// Whatever a picture or a JSON file holds, it gives a sound result or a refusal.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { parsePlaces } from '../../dist/cli/probe.js';
import { decodePicture } from '../../dist/import/decode.js';
import { SCALE_NOTE } from '../../dist/sim/heightmap/image.js';
import { surveyImage } from '../../dist/sim/heightmap/survey.js';
import { parseMarks } from '../../dist/world/legends/legend.js';
import { paintedRecipe } from '../../dist/world/legends/painted.js';
import { IMPORT_SETTINGS } from '../../dist/world/parameters.js';
import { makeRecipe } from '../../dist/world/recipe.js';
import { readSettings, writeSettings } from '../../dist/world/settings-file.js';
import { unlessRefused } from './helpers.ts';
import { chunk, jpeg, loadCodec, png, swappingProfile, webp } from './pictures.ts';

describe('pictures', async () => {
  const size = { width: 24, height: 12 };
  const grey = (x, y) => (x * y) % 256;
  const open = (file, role = 'image', codecs = loadCodec) =>
    decodePicture(role, 'p', new Uint8Array(file).buffer, codecs);
  const profile = (bytes) => Buffer.concat([Buffer.from('p\0\0'), deflateSync(bytes)]);
  const FILES = {
    '8-bit PNG': png({ ...size, chunks: { iCCP: profile(swappingProfile()) } }, grey),
    '16-bit PNG': png({ ...size, depth: 16, interlaced: true }, grey),
    JPEG: await jpeg(size, grey),
    'lossy WebP': await webp(size, grey),
    'lossless WebP': await webp(size, grey, { lossless: 1 }),
  };

  /** So that the damage gets past the checksums, to the codecs. */
  function resealed(file) {
    const whole = FILES['8-bit PNG'];
    if (!file.subarray(0, 8).equals(whole.subarray(0, 8))) return file;
    const chunks = [];
    for (let at = 8; at + 12 <= file.length; at += 12 + file.readUInt32BE(at))
      chunks.push(chunk(file.subarray(at + 4, at + 8), file.subarray(at + 8, at + 8 + file.readUInt32BE(at))));
    return Buffer.concat([whole.subarray(0, 8), ...chunks]);
  }

  test.each(Object.entries(FILES))(
    'a damaged %s opens whole or is refused, and spoils no later one',
    async (_, file) => {
      const before = await open(file);
      const damage = fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
      await fc.assert(
        fc.asyncProperty(damage, fc.constantFrom('image', 'painting'), async (changes, role) => {
          const bytes = Buffer.from(file);
          for (const [at, byte] of changes) bytes[at] = byte;
          const picture = await unlessRefused(() => open(resealed(bytes), role));
          if (picture) expect(picture.grey ?? picture.colours).toHaveLength(picture.width * picture.height);
        }),
        { numRuns: 40 },
      );
      expect(await open(file)).toEqual(before);
    },
  );

  const deep = (chunks) => png({ ...size, depth: 16, chunks }, grey);
  const withRows = (bytes) =>
    Buffer.concat([deep().subarray(0, 33), chunk('IDAT', deflateSync(Buffer.alloc(bytes))), chunk('IEND', [])]);
  const ROWS_BYTES = 12 * 49;
  const wideJpeg = Buffer.from(FILES.JPEG);
  wideJpeg.writeUInt32BE(0x2000_4000, wideJpeg.indexOf('\xff\xc2', 0, 'latin1') + 5);
  const headerOf = (declared) => png({ ...size, depth: 16, declared }, grey).subarray(8, 33);

  test.each([
    ['inflates to far more than its rows', withRows(20e6)],
    ['lacks the end of its last row', withRows(ROWS_BYTES - 2)],
    ['has a profile that inflates without end', deep({ iCCP: profile(Buffer.alloc(20e6)) })],
    ['has a second header', Buffer.concat([deep().subarray(0, 8), headerOf([1, 1]), deep().subarray(8)])],
    ['has no width', png({ ...size, depth: 16, declared: [0, 12] }, grey)],
    ['is a tiny PNG that declares the largest size', png({ ...size, declared: [16_384, 8192] }, grey)],
    ['is a tiny JPEG that does', wideJpeg],
  ])('a file that %s is refused before any codec runs', async (_, file) => {
    const codecs = vi.fn(loadCodec);
    await expect(open(file, 'image', codecs)).rejects.toThrow('p is damaged');
    expect(codecs).not.toHaveBeenCalled();
  });

  test('rows of just the right length are read', async () => {
    expect((await open(withRows(ROWS_BYTES))).grey).toHaveLength(24 * 12);
  });

  test.each(['{"blackM":1.2.3,"whiteM":9}', '{"blackM":0,"whiteM":99999999}'])(
    'the scale %s is ignored',
    async (note) => {
      expect((await open(deep({ tEXt: `${SCALE_NOTE}\0${note}` }))).scale).toBeUndefined();
    },
  );

  test.each([
    [1, 1],
    [3000, 1],
    [1, 3000],
  ])('a picture of %i×%i has a preview, however it is placed', async (width, height) => {
    const image = await open(png({ width, height, depth: 16 }, () => 9000));
    for (const placement of [0, 1, 2])
      expect(surveyImage(image, { ...IMPORT_SETTINGS, placement }).raster.landM.every(Number.isFinite)).toBe(true);
  });
});

const LEGEND = readFileSync('public/painted-legend.json', 'utf8');
const isFinite = (value) =>
  typeof value === 'object'
    ? Object.values(value).every(isFinite)
    : typeof value !== 'number' || Number.isFinite(value);

describe.each([
  ['a legend', LEGEND, (text) => paintedRecipe({ legend: text })],
  [
    'a Planet.json',
    '{"seed": 4, "planet": {"circumference_km": 200}, "pipeline": {"fluvial": {"k": 1e-4}}}',
    (text) => paintedRecipe({ legend: LEGEND, planet: text }),
  ],
  ["an overlay's legend", readFileSync('public/demo-overlay.json', 'utf8'), (text) => parseMarks('f', text)],
  ['a settings file', writeSettings(makeRecipe(1)).replaceAll(/\/\/.*/g, ''), (text) => readSettings('f', text)],
  ['a probe file', '[[10.5, 20], [-170, -80.25]]', (text) => parsePlaces('f', text)],
])('%s', (_, sample, read) => {
  test('with any text in it gives finite numbers or a refusal', async () => {
    const numbers = [...sample.matchAll(/-?[\d.]+/g)];
    const odd = fc.oneof(fc.json(), fc.string(), fc.constantFrom('1e999', '-1e999', 'null', '{"__proto__": null}'));
    const spliced = (at, cut, text) => sample.slice(0, at) + text + sample.slice(at + cut);
    const texts = fc.oneof(
      odd,
      fc.tuple(fc.nat(sample.length), fc.nat(9), odd).map((change) => spliced(...change)),
      fc.tuple(fc.constantFrom(...numbers), odd).map(([match, text]) => spliced(match.index, match[0].length, text)),
    );
    expect(read(sample)).toBeDefined();
    await fc.assert(
      fc.asyncProperty(texts, async (text) => isFinite(await unlessRefused(() => read(text)))),
      { numRuns: 300 },
    );
  });

  test.each([3000, 6000, 1e6])('nested %i deep is refused', (depth) => {
    const nested = '['.repeat(depth) + ']'.repeat(depth);
    expect(() => read(sample.replace(/(?<=[[:] ?)[\d.]+/g, () => nested).slice(0, 2e6))).toThrow(
      expect.objectContaining({ name: 'InputError' }),
    );
  });
});

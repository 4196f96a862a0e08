import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LAYERS } from '../../dist/maps/layer-table.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { PARAMETER_IDS } from '../../dist/world/parameters.js';
import { makeRecipe } from '../../dist/world/recipe.js';
import { checksumOf } from '../../dist/world/summary.js';
import { readData as readFiles } from './exports.ts';

const scratch = mkdtempSync(join(tmpdir(), 'orogen-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const SOURCE = ['--seed', '9', '--set', 'detail=20000'];
const orogen = (...args) => spawnSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8' });
const printed = (...args) => JSON.parse(orogen(...args).stdout);

function file(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

const readData = (folder, id) =>
  readFiles(Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])), id);

// Most tests open this, which is quicker than building.
const WORLD = ['--world', join(scratch, 'saved.orogen')];
beforeAll(() => orogen('save', ...SOURCE, '--set', 'LandCoverage=0,17', '--out', WORLD[1]), 180_000);

test('info prints a code that rebuilds the saved planet, whose setting had a decimal comma', () => {
  const { code, checksum, cells, landFraction, settings } = printed('info', ...WORLD);
  expect([cells, settings.landCoverage, Math.round(100 * landFraction)]).toEqual([20_002, 0.17, 17]);
  expect(printed('info', '--code', `https://orogen.example/#${code}`).checksum).toBe(checksum);
  expect(orogen('config', '--code', code, '--set', 'ridges=1').stdout).toMatch(/"landCoverage": 0.17,.*"ridges": 1,/s);
});

test('exported mask and heights agree at every pixel, and with probes', () => {
  const out = join(scratch, 'maps');
  orogen(
    'export',
    ...WORLD,
    '--layers',
    'Heightmap',
    '--layers',
    'land-mask',
    '--data',
    '--width',
    '1440',
    '--out',
    out,
  );
  expect(readdirSync(out).toSorted()).toEqual(
    ['elevation', 'land-mask'].flatMap((id) =>
      ['json', 'pgw', 'png', 'png.aux.xml'].map((ending) => `${id}.${ending}`),
    ),
  );
  const [elevation, mask] = [readData(out, 'elevation'), readData(out, 'land-mask')];
  expect([elevation.width, elevation.height, elevation.depth]).toEqual([1440, 720, 16]);
  expect(elevation.values.every((metres, i) => (metres > 0 ? 'land' : 'sea') === mask.values[i])).toBe(true);

  const pixels = Array.from({ length: 400 }, (_, i) => i * 2591);
  const places = pixels.map((pixel) => [((pixel % 1440) + 0.5) / 4 - 180, 90 - (Math.floor(pixel / 1440) + 0.5) / 4]);
  const at = file('places.json', `\uFEFF${JSON.stringify(places, undefined, 1).replaceAll('\n', '\r\n')}`);
  const gapsM = printed('probe', ...WORLD, '--layers', 'elevation', '--at', at).map((found, i) =>
    Math.abs(found.elevation - elevation.values[pixels[i]]),
  );
  expect(gapsM.reduce((a, b) => a + b) / 400).toBeLessThan(40);
});

test('without --data, a layer is exported in colour', () => {
  const out = join(scratch, 'pictures');
  orogen('export', ...SOURCE, '--layers', 'terrain', '--width', '64', '--out', out);
  expect(decode(readFileSync(join(out, 'terrain.png')))).toMatchObject({ width: 64, height: 32, channels: 3 });
});

test('a heightmap has its climate exported by month', () => {
  const out = join(scratch, 'earth');
  const earth = [
    '--heightmap',
    'public/earth-elevation.png',
    '--min-m',
    '-32768',
    '--max-m',
    '32767',
    '--set',
    'detail=20000',
  ];
  orogen(
    'export',
    ...earth,
    '--layers',
    'temperature:1,temperature:7,koppen,land-mask',
    '--data',
    '--width',
    '360',
    '--out',
    out,
  );
  const [january, july, koppen, mask] = ['temperature-1', 'temperature-7', 'koppen', 'land-mask'].map(
    (id) => readData(out, id).values,
  );
  const siberia = 28 * 360 + 290;
  expect(july[siberia] - january[siberia]).toBeGreaterThan(30);
  expect(koppen.every((code, i) => (code === 'sea') === (mask[i] === 'sea'))).toBe(true);
});

const landscape = (out, ...more) =>
  orogen('unreal', ...WORLD, '--vertices', '256', '--tiles', '1x1', '--out', out, ...more);

test('a landscape stays inside its folder, and keeps a Region.json that is there', () => {
  const out = mkdtempSync(join(scratch, 'level-'));
  writeFileSync(join(out, 'Region.json'), 'mine');
  landscape(out, '--level', '../../Maps/Isle', '--sea-scale', '0,17');
  expect(readFileSync(join(out, 'Region.json'), 'utf8')).toBe('mine');
  expect(JSON.parse(readFileSync(join(out, 'Region.generated.json'), 'utf8')).sea_scale).toBe(0.17);
  expect(readdirSync(out)).toContain('Isle_x0_y0_Height.png');
});

test('an interrupted export leaves the folder as it was', async () => {
  const out = mkdtempSync(join(scratch, 'stopped-'));
  writeFileSync(join(out, 'elevation.png'), 'old');
  const child = spawn(process.execPath, [
    'dist/cli/main.js',
    'export',
    ...WORLD,
    '--layers',
    'elevation',
    '--width',
    '32768',
    '--out',
    out,
  ]);
  await expect.poll(() => readdirSync(out).length, { timeout: 60_000 }).toBe(2);
  child.kill('SIGINT');
  await once(child, 'exit');
  expect([readdirSync(out), readFileSync(join(out, 'elevation.png'), 'utf8')]).toEqual([['elevation.png'], 'old']);
});

test('a planet whose bedrock two threads share is the planet that one thread makes', async () => {
  const fields = await evaluate(makeRecipe(9, { detail: 500_000 }), ['elevationM', 'climate', 'water']);
  expect(printed('info', '--seed', '9', '--set', 'detail=500000').checksum).toBe(checksumOf(fields));
});

test('help lists every parameter and layer', () => {
  const { stdout } = orogen('--help');
  for (const id of [...PARAMETER_IDS, ...LAYERS.map((layer) => layer.id)]) expect(stdout).toContain(`  ${id} `);
});

const probeAt = (path) => ['probe', ...SOURCE, '--layers', 'elevation', '--at', path];

test.each([
  [['info'], /give one source/],
  [['info', ...SOURCE, 'plates=9'], /"plates=9" belongs to no option/],
  [['info', '--seed', '1,000'], /--seed must be a whole number/],
  [['info', '--code', '040JZ-H8K51'], /not a whole Orogen planet code/],
  [['info', ...SOURCE, '--set', 'plates=3'], /plates must be from 4 to 120, but is 3/],
  [['info', ...SOURCE, '--set', 'warp='], /warp must be a number/],
  [['info', ...SOURCE, '--set', 'dragons=2'], /no parameter "dragons"/],
  [['info', ...SOURCE, '--set', 'spin=0'], /spin must be 1 or -1/],
  [['info', ...SOURCE, '--max-m', '900'], /whiteM does not apply to a planet of plates/],
  [['info', '--heightmap', file('notes.png', 'text')], /notes\.png is not a PNG/],
  [['info', '--heightmap', 'any.png', '--max-m', '6,000'], /fraction or thousands/],
  [['export', ...SOURCE, '--layers', 'wind:13', '--out', scratch], /month in "wind:13"/],
  [['export', ...SOURCE, '--layers', 'gold', '--out', scratch], /no layer "gold"/],
  [['export', ...SOURCE, '--layers', 'terrain', '--width', '99999999', '--out', scratch], /width must be/],
  [['export', ...WORLD, '--layers', 'terrain', '--out', file('taken', '')], /taken/],
  [['export', ...SOURCE, '--layers', 'terrain', '--region', '0,50,10,40', '--out', scratch], /latitudes must rise/],
  [['unreal', ...SOURCE, '--vertices', '512', '--out', scratch], /255·N\+1/],
  [['unreal', ...SOURCE, '--centre', '10,5,20,5', '--out', scratch], /semicolons/],
  [['info', '--world', file('cut.orogen', 'PK')], /cut\.orogen is damaged/],
  [probeAt(join(scratch, 'absent.json')), /absent\.json/],
  [probeAt(file('cut.json', '[[1,\n2],\n]')), /cut\.json: Invalid JSON/],
  [probeAt(file('swapped.json', '[[0, 0], [10, 120]]')), /swapped\.json, place 2: the latitude/],
  [probeAt(file('commas.json', '[[10,5, 20,5]]')), /commas\.json, place 1: expected \[lon, lat\]/],
])('%j fails with one line that names the cause', (args, cause) => {
  const { status, stdout, stderr } = orogen(...args);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toMatch(cause);
});

test.each([
  ['--heightmap', 601],
  ['--world', 1501],
  ['--config', 3],
])('a file for %s of %i MB is refused unread', (option, megabytes) => {
  const path = file('huge', '');
  truncateSync(path, megabytes * 1e6);
  expect(orogen('info', option, path).stderr).toContain(`over the limit of ${megabytes - 1} MB`);
});

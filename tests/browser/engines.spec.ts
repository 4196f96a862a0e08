import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { decodePicture } from '../../dist/import/decode.js';
import { evaluate } from '../../dist/world/evaluate.js';
import { paintedRecipe } from '../../dist/world/legends/painted.js';
import { IMPORT_SETTINGS } from '../../dist/world/parameters.js';
import { makeRecipe, withSettings } from '../../dist/world/recipe.js';
import { checksumOf } from '../../dist/world/summary.js';
import { findFirefox } from '../../scripts/find-browser.mjs';
import { jpeg, loadCodec } from '../unit/pictures.ts';

const SMALL = { detail: 8000 };
const ERODED = { ...SMALL, warp: 0.5, smoothing: 0.2, hydraulic: 0.5, glacial: 0.5, thermal: 0.3, ridges: 0.5 };
const PLACES = [
  [10, 20],
  [40, 25],
];
const EDITS = [
  { kind: 'flip', plate: 2, toLand: true },
  { kind: 'motion', plate: 1, eastMmYr: 40, northMmYr: -25 },
  ...['range', 'lower', 'smooth'].map((kind) => ({ kind, radiusKm: 900, strength: 6, places: PLACES })),
];

/** A recipe for each source, with the bytes of its pictures. */
async function worlds() {
  const hills = (x, y) => Math.max(0, 90 * Math.sin(x / 17) + 70 * Math.cos(y / 11));
  const painted = withSettings(paintedRecipe({ legend: readFileSync('public/painted-legend.json', 'utf8') }), SMALL);
  painted.painted.strokes = [{ colour: painted.painted.legend[3].colour, radiusKm: 600, places: PLACES }];
  return [
    { name: 'plates', recipe: makeRecipe(7, SMALL), files: {} },
    {
      name: 'edited and aged',
      recipe: makeRecipe(7, { ...SMALL, age: 20, turnNorth: 30 }, { edits: EDITS }),
      files: {},
    },
    { name: 'noise', recipe: makeRecipe(7, { ...SMALL, generator: 1 }), files: {} },
    {
      name: 'heightmap',
      recipe: makeRecipe(0, { ...IMPORT_SETTINGS, ...ERODED }),
      files: { image: [...(await jpeg({ width: 200, height: 100 }, hills))] },
    },
    { name: 'painted', recipe: painted, files: { painting: [...readFileSync('public/demo-painting.png')] } },
  ];
}

async function checksumsInNode(all) {
  const [checksums, cache] = [{}, new Map()];
  for (const { name, recipe, files } of all) {
    const [ids, pictures] = [{}, {}];
    for (const [role, bytes] of Object.entries(files))
      [ids[role], pictures[role]] = [name, await decodePicture(role, name, Uint8Array.from(bytes).buffer, loadCodec)];
    const wanted = ['elevationM', 'climate', 'water'];
    checksums[name] = checksumOf(await evaluate({ ...recipe, pictures: ids }, wanted, cache, { pictures }));
  }
  return checksums;
}

/** It drives the workers without the page, since headless Firefox has no WebGL 2. */
async function checksumsIn(page, baseURL, all) {
  await page.goto(`${baseURL}humans.txt`);
  return page.evaluate(async (json) => {
    const textContent = JSON.stringify({ imports: { comlink: '/vendor/comlink/dist/esm/comlink.mjs' } });
    document.head.append(Object.assign(document.createElement('script'), { type: 'importmap', textContent }));
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 });
    const { Workers } = await import(`${location.origin}/js/worker/workers.js`);
    const workers = new Workers(reportError);
    const checksums = {};
    for (const { name, recipe, files } of JSON.parse(json)) {
      const pictures = {};
      for (const [role, bytes] of Object.entries(files))
        pictures[role] = (await workers.builder.openPicture(new File([Uint8Array.from(bytes)], name), role)).id;
      checksums[name] = (await workers.build({ ...recipe, pictures }, ['climate'], false, () => undefined)).checksum;
    }
    return checksums;
  }, JSON.stringify(all));
}

// Outside the test, so that installing it does not count toward the test's time.
const executablePath = findFirefox();

test('each source gives the same checksum in Node, Chromium and Firefox', async ({ page, baseURL }) => {
  const all = await worlds();
  const expected = await checksumsInNode(all);
  expect(new Set(Object.values(expected)).size).toBe(all.length);
  expect(await checksumsIn(page, baseURL, all)).toEqual(expected);
  const firefox = await launch({ browser: 'firefox', executablePath });
  try {
    expect(await checksumsIn(await firefox.newPage(), baseURL, all)).toEqual(expected);
  } finally {
    await firefox.close();
  }
});

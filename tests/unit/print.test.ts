import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { printedFile } from '../../dist/export/print/files.js';
import { clearOfLetters, drawNames } from '../../dist/export/print/lettering.js';
import { OLD_INKS } from '../../dist/export/print/parchment.js';
import { use } from '../../dist/export/print/svg.js';
import { layLabels } from '../../dist/maps/labels.js';
import { deflate } from '../../dist/worker/deflate.js';

const features = [{ kind: 'town', name: 'Célèbre-sur-Mer', place: [100, 100], sizeKm: 100 }];
const labels = layLabels(features, { width: 400, height: 200, pixelKm: 1, project: (place) => place });

test('a name starts beside its marker, however wide it is thought to be', () => {
  expect(drawNames(labels, features, OLD_INKS)).toMatch(/<text x="109"[^>]*text-anchor="start"/);
});

test('a line breaks at a name, and nowhere else', () => {
  const clear = clearOfLetters(labels, features);
  const stretchesAt = (x) =>
    clear([0, 200].map((y) => [x, y])).map((run) => [run[0][1], run.at(-1)[1]].map(Math.round));
  expect(stretchesAt(140)).toEqual([
    [0, 94],
    [106, 200],
  ]);
  expect(stretchesAt(100)).toEqual([[0, 200]]);
});

test('a tall PNG has no seams, in its wash or in the symbols that cross them', async () => {
  const page = {
    width: 1668,
    height: 10_000,
    attributes: {
      xmlns: 'http://www.w3.org/2000/svg',
      'xmlns:xlink': 'http://www.w3.org/1999/xlink',
      'xmlns:inkscape': 'http://www.inkscape.org/namespaces/inkscape',
    },
    head: '<defs><path id="bar" d="M0 0h200v-40H0Z" fill="red"/></defs>',
    wash: { width: 16, height: 100, rgb: Uint8Array.from({ length: 4800 }, (_, i) => 2 * Math.floor(i / 48)) },
    layers: { Terrain: Array.from({ length: 340 }, (_, i) => use('bar', [0, 30 * i - 20])).join('') },
  };
  const tools = { render: async () => page, deflate, load: (path) => readFile(`node_modules/${path}`) };
  const { width, height, data } = decode(await buffer(printedFile({ format: 'png', width: 400 }, tools)));
  const column = (x) => Array.from({ length: height }, (_, y) => data[3 * (y * width + x)]);
  expect([width, height]).toEqual([400, 2398]);
  expect(Math.min(...column(30))).toBe(255);
  const wash = column(300);
  expect(wash.at(-1)).toBeGreaterThan(190);
  expect(wash.every((grey, y) => y === 0 || [0, 1].includes(grey - wash[y - 1]))).toBe(true);
});

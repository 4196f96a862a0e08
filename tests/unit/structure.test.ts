import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const ROWS = [
  ['core'],
  ['mesh'],
  ['sim'],
  ['world'],
  ['maps'],
  ['import', 'export'],
  ['worker', 'cli'],
  ['view'],
  ['ui'],
];
const folderOf = (path) => path.split('/')[0];
const rowOf = (path) => ROWS.findIndex((row) => row.includes(folderOf(path)));

const imports = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((path) => {
    const specifiers = [...readFileSync(`src/${path}`, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)];
    return specifiers.map(([, specifier]) => ({ file: path.replaceAll('\\', '/'), specifier }));
  });

test('imports point one way', () => {
  const local = imports.filter(({ specifier }) => specifier.startsWith('.'));
  const wrong = local.filter(({ file, specifier }) => {
    const target = posix.join(posix.dirname(file), specifier);
    return folderOf(target) !== folderOf(file) && !(rowOf(target) >= 0 && rowOf(target) < rowOf(file));
  });
  expect(local.length).toBeGreaterThan(100);
  expect(wrong).toEqual([]);
});

test.each([
  ['three', 'view'],
  ['preact', 'ui'],
  ['node:', 'cli'],
])('only one folder imports %s', (name, folder) => {
  expect(
    new Set(imports.filter(({ specifier }) => specifier.startsWith(name)).map(({ file }) => folderOf(file))),
  ).toEqual(new Set([folder]));
});

test('the page starts without the meshes, the noise or the painting of tiles', () => {
  const preloaded = readFileSync('dist/site/index.html', 'utf8').match(/(?<=modulepreload" href=")[^"]+/g);
  expect(preloaded).toContain('js/view/planet-view.js');
  expect(preloaded.filter((path) => /^js\/(mesh\/|core\/noise|maps\/paint)/.test(path))).toEqual([]);
});

// Assembles dist/site from tsc's output: the modules that the page or a worker can reach, and the static files.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { FONTS } from '../dist/maps/fonts.js';
import { serviceWorker, withPolicy } from './finish-site.mjs';
import { Linker, SITE, write } from './link-modules.mjs';

/** The view is loaded with import(), so that building can start before it, but is needed at once. */
const PAGE_ENTRIES = ['js/ui/main.js', 'js/view/planet-view.js'];
const WORKER_ENTRIES = ['planet', 'painter', 'side', 'exporter', 'renderer'].map((name) => `js/worker/${name}.js`);
/** The page reads these tables' labels and lists, and must never run their functions, which are half of all the code. */
const TABLES = ['js/world/stages.js', 'js/maps/layer-table.js'];
const STATIC_FILES = [
  'styles.css',
  '404.html',
  'humans.txt',
  'llms.txt',
  'robots.txt',
  'sitemap.xml',
  'site.webmanifest',
  'CNAME',
  'LICENSE',
];

const read = (path) => readFileSync(path, 'utf8');
const withOrigin = (text) => text.replaceAll('{origin}', `https://${read('CNAME').trim()}`);
const outlineOf = (path) => (TABLES.includes(path) ? path.replace(/js$/, 'outline.js') : undefined);

function copyLicences(paths) {
  for (const name of new Set(paths.flatMap((path) => path.match(/^vendor\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []))) {
    const licence = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
    // A package without one names its licence in its manifest.
    cpSync(`node_modules/${name}/${licence ?? 'package.json'}`, `${SITE}/vendor/${name}/${licence ?? 'package.json'}`);
  }
}

/** A module with the same exports as plain data. */
async function writeOutline(path) {
  const exported = Object.entries(await import(path.replace(/^js/, '../dist')));
  const lines = exported.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  write(outlineOf(path), lines.join('\n'));
}

const page = read('index.html');
const [mapElement, mapText] = page.match(/<script type="importmap">(.*?)<\/script>/s);
const { imports } = JSON.parse(mapText);
const linker = new Linker(imports);

rmSync(SITE, { recursive: true, force: true });
for (const entry of [...PAGE_ENTRIES, ...WORKER_ENTRIES]) linker.add(entry);

linker.writeAll(WORKER_ENTRIES);
await Promise.all(TABLES.map(writeOutline));
const fonts = Object.values(FONTS).map(({ path }) => `vendor/${path}`);
for (const path of fonts) cpSync(path.replace(/^vendor/, 'node_modules'), `${SITE}/${path}`);
copyLicences([...linker.modules.keys(), ...fonts]);
cpSync('public', SITE, { recursive: true });
for (const file of STATIC_FILES) write(file, withOrigin(read(file)));

const outlines = Object.fromEntries(TABLES.map((path) => [`./${path}`, `./${outlineOf(path)}`]));
const preloads = [...new Set(PAGE_ENTRIES.flatMap((entry) => linker.loadedWith(entry, outlineOf)))];
const fullPage = page
  .replace(mapElement, `<script type="importmap">${JSON.stringify({ imports: { ...imports, ...outlines } })}</script>`)
  .replace('</head>', `${preloads.map((path) => `  <link rel="modulepreload" href="${path}" />\n  `).join('')}</head>`);
const sharedHead = fullPage.match(/<meta name="viewport".*(?=<\/head>)/s)[0];
write('index.html', withPolicy(withOrigin(fullPage)));
write('import.html', withPolicy(withOrigin(read('import.html').replace(/<!--.*?-->/s, () => sharedHead))));
write('sw.js', serviceWorker(SITE));

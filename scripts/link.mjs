// Assembles dist/site from tsc's output: copies each module that the page or a worker can reach, and the static files.
// The page resolves packages through its import map. Workers cannot, so their modules get the same map's paths written in.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { minifySync } from 'oxc-minify';
import { FONTS } from '../dist/maps/fonts.js';
import { serviceWorker, withPolicy } from './finish-site.mjs';

const SITE = 'dist/site';
const PAGE_ENTRY = 'js/ui/main.js';
/** Loaded with import(), so that building can start before it, but needed at once. */
const FIRST_PICTURE = 'js/view/planet-view.js';
const WORKER_ENTRIES = ['js/worker/planet.js', 'js/worker/painter.js', 'js/worker/side.js'];
const LATE_WORKER_ENTRIES = ['js/worker/exporter.js', 'js/worker/renderer.js'];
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
const page = read('index.html');
const { imports: importMap } = JSON.parse(page.match(/<script type="importmap">(.*?)<\/script>/s)[1]);
const linked = new Set();
const preloaded = [];
const sourceOf = (path) => path.replace(/^js\//, 'dist/').replace(/^vendor\//, 'node_modules/');

function write(path, text) {
  mkdirSync(posix.dirname(`${SITE}/${path}`), { recursive: true });
  writeFileSync(`${SITE}/${path}`, text);
}

function link(path, forWorker, lazy = false) {
  if (lazy ? linked.has(path) : preloaded.includes(path)) return;
  if (!lazy) preloaded.push(path);
  const isWritten = linked.has(path);
  linked.add(path);
  let code = read(sourceOf(path));
  for (const { specifier, start, end } of parse(code)[0].toReversed()) {
    // Emscripten's codecs ask for Node's own `module` only when they run there.
    if (!specifier || specifier === 'module') continue;
    const isPackage = !specifier.startsWith('.');
    if (isPackage && !importMap[specifier])
      throw new Error(`${path} imports ${specifier}, which index.html's import map lacks`);
    // Some packages leave out the extension, which only bundlers forgive.
    const isShort = !isPackage && !posix.extname(specifier);
    const target = isPackage
      ? posix.normalize(importMap[specifier])
      : posix.join(posix.dirname(path), isShort ? `${specifier}.js` : specifier);
    // The span of an import() takes in its quotes.
    const written = code.slice(start, end);
    const relative = written.replace(specifier, `./${posix.relative(posix.dirname(path), target)}`);
    if (isShort || (isPackage && forWorker)) code = code.slice(0, start) + relative + code.slice(end);
    link(target, forWorker, lazy || (written !== specifier && target !== FIRST_PICTURE));
  }
  if (isWritten) return;
  const folder = posix.dirname(path);
  for (const file of readdirSync(sourceOf(folder)).filter((name) => name.endsWith('.wasm')))
    cpSync(sourceOf(`${folder}/${file}`), `${SITE}/${folder}/${file}`);
  const small = minifySync(path, code, { module: true, compress: false });
  if (small.errors.length > 0) throw new Error(`${path}: ${small.errors[0].message}`);
  write(path, small.code);
}

function copyLicences() {
  for (const name of new Set(
    [...linked].map((path) => path.match(/^vendor\/((?:@[^/]+\/)?[^/]+)/)?.[1]).filter(Boolean),
  )) {
    const licence = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
    // A package without one names its licence in its manifest.
    cpSync(`node_modules/${name}/${licence ?? 'package.json'}`, `${SITE}/vendor/${name}/${licence ?? 'package.json'}`);
  }
}

await init();
rmSync(SITE, { recursive: true, force: true });
for (const entry of WORKER_ENTRIES) link(entry, true);
for (const entry of LATE_WORKER_ENTRIES) link(entry, true, true);
link(PAGE_ENTRY, false);
for (const { path } of Object.values(FONTS)) {
  cpSync(`node_modules/${path}`, `${SITE}/vendor/${path}`);
  linked.add(`vendor/${path}`);
}
copyLicences();
cpSync('public', SITE, { recursive: true });
for (const file of STATIC_FILES) write(file, withOrigin(read(file)));

// Naming every module up front fetches them all at once, in place of one round trip for each level of imports.
const preloads = preloaded
  .filter((path) => !WORKER_ENTRIES.includes(path))
  .map((path) => `  <link rel="modulepreload" href="${path}" />\n  `);
const fullPage = page.replace('</head>', `${preloads.join('')}</head>`);
const sharedHead = fullPage.match(/<meta name="viewport".*(?=<\/head>)/s)[0];
write('index.html', withPolicy(withOrigin(fullPage)));
write('import.html', withPolicy(withOrigin(read('import.html').replace(/<!--.*?-->/s, () => sharedHead))));
write('sw.js', serviceWorker(SITE));

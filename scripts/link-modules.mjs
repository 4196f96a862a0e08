// Copies the modules that an entry can reach into the site, minified.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { init, parse } from 'es-module-lexer';
import { minifySync } from 'oxc-minify';

export const SITE = 'dist/site';

export function write(path, text) {
  mkdirSync(posix.dirname(`${SITE}/${path}`), { recursive: true });
  writeFileSync(`${SITE}/${path}`, text);
}

const sourceOf = (path) => path.replace(/^js\//, 'dist/').replace(/^vendor\//, 'node_modules/');
const relative = (from, to) => `./${posix.relative(posix.dirname(from), to)}`;

await init();

export class Linker {
  /** By path in the site: its code, and what it imports. */
  modules = new Map();

  constructor(importMap) {
    this.importMap = importMap;
  }

  #read(path) {
    const code = readFileSync(sourceOf(path), 'utf8');
    // Emscripten's codecs ask for Node's own `module` only when they run there.
    const found = parse(code)[0].filter(({ specifier }) => specifier && specifier !== 'module');
    const imports = found.map(({ specifier, start, end }) => {
      const isPackage = !specifier.startsWith('.');
      if (isPackage && !this.importMap[specifier])
        throw new Error(`${path} imports ${specifier}, which index.html's import map lacks`);
      // Some packages leave out the extension, which only bundlers forgive.
      const target = isPackage
        ? posix.normalize(this.importMap[specifier])
        : posix.join(posix.dirname(path), posix.extname(specifier) ? specifier : `${specifier}.js`);
      // The span of an import() takes in its quotes.
      return { specifier, start, end, target, isLazy: code.slice(start, end) !== specifier };
    });
    return { code, imports };
  }

  /** Takes in a module and all that it can reach. */
  add(path) {
    if (this.modules.has(path)) return;
    this.modules.set(path, this.#read(path));
    for (const { target } of this.modules.get(path).imports) this.add(target);
  }

  /** What loads with a module, itself last. `swap` gives the path that is loaded in another's place, if any. */
  loadedWith(path, swap = () => undefined, seen = new Set()) {
    if (seen.has(path)) return [];
    seen.add(path);
    if (swap(path)) return [swap(path)];
    const eager = this.modules.get(path).imports.filter(({ isLazy }) => !isLazy);
    return [...eager.flatMap(({ target }) => this.loadedWith(target, swap, seen)), path];
  }

  /**
   * Import maps do not reach workers, so what they load gets the map's paths written in. A worker's entry also names all
   * that loads with it, which fetches them at once, in place of one round trip for each level of imports.
   */
  writeAll(workerEntries) {
    const inWorkers = new Set(workerEntries);
    for (const path of inWorkers) for (const { target } of this.modules.get(path).imports) inWorkers.add(target);
    for (const [path, { code, imports }] of this.modules) {
      const resolved = imports
        .filter(({ specifier }) => inWorkers.has(path) || specifier.startsWith('.'))
        .reduceRight(
          (text, { specifier, start, end, target }) =>
            text.slice(0, start) + text.slice(start, end).replace(specifier, relative(path, target)) + text.slice(end),
          code,
        );
      const ahead = workerEntries.includes(path) ? this.loadedWith(path).slice(0, -1) : [];
      const whole = ahead.map((other) => `import '${relative(path, other)}';`).join('') + resolved;
      const small = minifySync(path, whole, { module: true, compress: false });
      if (small.errors.length > 0) throw new Error(`${path}: ${small.errors[0].message}`);
      write(path, small.code);
    }
    for (const folder of new Set([...this.modules.keys()].map(posix.dirname)))
      for (const file of readdirSync(sourceOf(folder)).filter((name) => name.endsWith('.wasm')))
        cpSync(sourceOf(`${folder}/${file}`), `${SITE}/${folder}/${file}`);
  }
}

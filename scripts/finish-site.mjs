// The last of the build: the pages' heads, and the service worker's list of files.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';

const sha256 = (content) => `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** The studio loader reads from whatever address the user types, so connections are the one thing left open. */
export function withPolicy(page) {
  const importMap = page.match(/<script type="importmap">(.*?)<\/script>/s)[1];
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' '${sha256(importMap.replaceAll('\r\n', '\n'))}'`,
    "img-src 'self' data: blob:",
    "connect-src 'self' http: https:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return page.replace(
    '<title>',
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />\n    <title>`,
  );
}

export function serviceWorker(site) {
  const paths = readdirSync(site, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter(
      (path) =>
        statSync(`${site}/${path}`).isFile() &&
        !/licen[cs]e|^CNAME|^preview|\.(txt|xml)$|\/index\.html$|^404/i.test(path),
    )
    .toSorted((a, b) => a.localeCompare(b, 'en'));
  const hashes = paths.map((path) => sha256(readFileSync(`${site}/${path}`)));
  // Some hosts add to the pages that they serve, so those are not checked.
  const files = paths.map((path, i) => [path, path.endsWith('.html') ? '' : hashes[i]]);
  const code = readFileSync('dist/worker/offline.js', 'utf8').replace('export {};', '');
  return `const RELEASE = '${sha256(hashes.join())}';\nconst FILES = ${JSON.stringify(files)};\n${code}`;
}

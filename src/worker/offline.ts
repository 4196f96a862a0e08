// The service worker. It keeps one whole release, and the next takes over only once all of it has come.

/** The link step writes these in front: a hash of the site, and each file with its own. */
declare const RELEASE: string;
declare const FILES: [path: string, integrity: string][];

/** The page's types leave out those of a service worker. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const ROOT = new URL('./', location.href).href;
/** Other sites may share this origin. */
const PREFIX = `orogen ${ROOT} `;
const PAGES: Partial<Record<string, string>> = { '': 'index.html', import: 'import.html' };

async function keepRelease(): Promise<void> {
  const cache = await caches.open(PREFIX + RELEASE);
  for (const [path, integrity] of FILES) {
    const response = await fetch(path, { cache: 'no-cache', integrity });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // Some hosts redirect a page to its short name, and a browser will not open a kept redirect.
    await cache.put(path, new Response(response.body, { headers: response.headers }));
  }
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PREFIX + RELEASE) await caches.delete(name);
  await worker.clients.claim();
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener('message', () => void worker.skipWaiting());
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(ROOT)) return;
  const [path] = request.url.slice(ROOT.length).split(/[?#]/);
  event.respondWith(
    caches.match(PAGES[path] ?? path, { cacheName: PREFIX + RELEASE }).then((kept) => kept ?? fetch(request)),
  );
});

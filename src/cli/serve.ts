import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../core/input-error.ts';

const SITE = fileURLToPath(new URL('../site', import.meta.url));

export async function serve(port: number): Promise<void> {
  if (!(Number.isInteger(port) && port >= 0 && port <= 65_535))
    throw new InputError(`the port must be from 0 to 65535, but is ${port}`);
  const notFound = readFileSync(join(SITE, '404.html'));
  // In `dev` mode files are looked up on each request, so a rebuild needs no restart.
  const files = sirv(SITE, {
    dev: true,
    etag: true,
    // Long enough that the workers of one visit do not each ask again for every module.
    setHeaders: (response) => response.setHeader('cache-control', 'max-age=10'),
    onNoMatch: (_, response) => response.writeHead(404, { 'content-type': 'text/html' }).end(notFound),
  });
  const server = createServer(files).listen(port, '127.0.0.1');
  await once(server, 'listening');
  console.log(`Orogen is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}

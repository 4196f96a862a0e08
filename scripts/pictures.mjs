// Takes the presets' thumbnails, the icons and the social picture from the built site, into public/. Run it after the
// look of planets changes.
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { encodeRecipe } from '../dist/world/planet-code.js';
import { PRESETS } from '../dist/world/presets.js';
import { makeRecipe } from '../dist/world/recipe.js';
import { findBrowser } from './find-browser.mjs';

const server = createServer(sirv('dist/site')).listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await chromium.launch({ executablePath: findBrowser() });

async function planetPage({ seed, settings }, layer, viewport) {
  const page = await browser.newPage({ viewport, bypassCSP: true, serviceWorkers: 'block' });
  await page.goto(
    `http://127.0.0.1:${server.address().port}/?layer=${layer}#${encodeRecipe(makeRecipe(seed, settings))}`,
  );
  await page.addStyleTag({
    content:
      '.panel, dialog, .stage > :not(.viewport) { display: none } body { grid-template: 100% / 100% } .viewport { top: 0 }',
  });
  await page.locator('[data-picture=sharp]').waitFor();
  return page;
}

async function shrunk(page, png, px) {
  const url = await page.evaluate(
    async ([bytes, size]) => {
      const options = { resizeWidth: size, resizeHeight: size, resizeQuality: 'high' };
      const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
      canvas.getContext('2d').drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)]), options), 0, 0);
      return canvas.toDataURL('image/webp', 0.8);
    },
    [[...png], px],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

mkdirSync('public/presets', { recursive: true });
for (const preset of PRESETS) {
  const page = await planetPage(preset, 'satellite', { width: 400, height: 400 });
  const png = await page.screenshot({ clip: { x: 22, y: 22, width: 356, height: 356 } });
  writeFileSync(`public/presets/${preset.id}.webp`, await shrunk(page, png, 96));
  await page.close();
}
await (
  await planetPage(PRESETS[0], 'terrain', { width: 1200, height: 630 })
).screenshot({ path: 'public/preview.jpg', quality: 85 });
for (const px of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: px, height: px } });
  await page.setContent(`<body style="margin: 10%; background: #1a4478">${readFileSync('public/icon.svg', 'utf8')}`);
  await page.screenshot({ path: `public/icon-${px}.png` });
}
await browser.close();
server.close();

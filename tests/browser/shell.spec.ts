import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { codeOf, PHONE, press, test } from './app.ts';

const FIRST_VISIT = { storageState: { cookies: [], origins: [] } };

for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use({ ...options, ...FIRST_VISIT });

    test('a first visit: tutorial, presets, recent worlds, the panel and the dialogs', async ({ app, page }) => {
      const help = page.getByRole('dialog', { name: 'Help' });
      await page.goto(`./#${codeOf(73)}`);
      for (let step = 1; step < 5; step++) await press(help, 'Next');
      await app.expectAccessible();
      await press(help, 'Get started');
      await app.checksum();
      if (size === 'phone') {
        const { x, y } = await page.locator('.handle').boundingBox();
        await app.touch([x + 50, y + 30], [x + 50, y - 100], [x + 50, y - 200]);
        const small = await page
          .locator('button:visible, select:visible, input:visible, a:visible, summary:visible')
          .evaluateAll((all) =>
            all
              .map((element) => element.closest('.toggle') ?? element)
              .filter((element) => element.getBoundingClientRect().height < 43.5)
              .map((element) => element.outerHTML),
          );
        expect(small).toEqual([]);
      }
      await press(page, 'Ice age');
      await expect(page.locator('.facts')).toContainText(/3[4-6]% land/);
      await page.getByText('Recent worlds').click();
      await press(page, codeOf(73).slice(0, 5));
      await expect(page).toHaveURL(new RegExp(codeOf(73)));
      await press(page, 'Export');
      for (const tab of ['Maps', 'Landscape', 'Vectors', '3D globe']) {
        await press(page, tab);
        await app.expectAccessible('dialog');
      }
      await page.keyboard.press('Escape');
      await expect(page.getByRole('button', { name: 'Export' })).toBeFocused();
      if (size === 'phone') await page.locator('.handle').tap();
      else await press(page, 'Hide the sidebar');
      await expect(page.getByText('Recent worlds')).toBeHidden();

      await page.evaluate(() => localStorage.setItem('orogen release', 'older'));
      await page.goto('import');
      await expect(help).toContainText('works offline');
      await press(help, 'Keys');
      await app.expectAccessible();
      // The news does not come again. Once is enough to see that.
      await (size === 'phone' ? press(help, 'Close') : page.reload());
      await press(page, 'Painted map source');
      await expect(page.getByText('New painting')).toBeVisible();
      await app.expectAccessible();
    });
  });
}

test('a link keeps the layer, the projection and the camera', async ({ app, page }) => {
  const query = '?layer=temperature:7&view=robinson&at=40,-20,3';
  await page.goto(`./${query}#${codeOf(74)}`);
  await app.settled();
  await app.view.hover();
  await expect(page.locator('.hover-card')).toContainText(/(19.9|20.[01])°S (39.9|40.[01])°E.*Temperature/);
  await expect(page.getByLabel('Projection')).toHaveValue('robinson');
  await page.keyboard.press('1');
  await page.keyboard.press('m');
  await expect(page).toHaveURL(new RegExp(`/\\?at=40,-20,[\\d.]+#${codeOf(74)}`));
});

test.describe('on a plain server, under a sub-path', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it loads little, works offline, and takes a new release whole', async ({ app, page }) => {
    const TYPES = {
      html: 'text/html',
      js: 'text/javascript',
      mjs: 'text/javascript',
      css: 'text/css',
      svg: 'image/svg+xml',
    };
    const sizes = new Map();
    let release = (_, content) => content;
    const server = createServer(({ url }, response) => {
      const asked = `dist/site/${url.split('?')[0].replace('/sub/', '')}`;
      const found = statSync(asked, { throwIfNoEntry: false });
      if (!found) return response.writeHead(404).end();
      if (found.isDirectory() && !asked.endsWith('/')) return response.writeHead(301, { location: `${url}/` }).end();
      const path = found.isDirectory() ? `${asked}index.html` : asked;
      const content = release(path, readFileSync(path));
      if (!sizes.has('dist/site/sw.js')) sizes.set(path, gzipSync(content).length);
      response
        .writeHead(200, { 'content-type': TYPES[path.split('.').at(-1)] ?? 'application/octet-stream' })
        .end(content);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const root = `http://127.0.0.1:${server.address().port}/sub/`;
    await page.addInitScript(
      () => localStorage.getItem('orogen release') ?? localStorage.setItem('orogen release', 'older'),
    );
    await page.goto(`${root}#${codeOf(75)}`);
    await press(page, 'Close');
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    expect([...sizes.values()].reduce((a, b) => a + b)).toBeLessThan(700_000);

    await page.goto(`${root}import/`);
    await expect(page).toHaveURL(`${root}import.html`);
    release = (path, content) =>
      path.endsWith('sw.js')
        ? String(content).replace("RELEASE = '", "RELEASE = 'next")
        : path.endsWith('import.html')
          ? String(content).replace('<title>', '<title>Next ')
          : content;
    await page.evaluate(async () => Boolean(await (await navigator.serviceWorker.ready).update()));
    await press(page, 'Reload');
    await expect(page).toHaveTitle(/^Next/);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

    server.close().closeAllConnections();
    await page.goto(`${root}?view=mercator#${codeOf(76)}`);
    await app.settled();
    await expect(app.code).toHaveValue(codeOf(76));
  });
});

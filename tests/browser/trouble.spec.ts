// Whatever goes wrong, the page goes on working, and the user's world stays.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

import { png } from '../unit/pictures.ts';
import { checksumInNode, codeOf, downloaded, press, test } from './app.ts';

test.use({ viewport: { width: 800, height: 500 } });

/** For IndexedDB and the browser's own file system. Without `quotaSize`, the usual quota. */
async function quotaSetter(page, baseURL) {
  const session = await page.context().newCDPSession(page);
  return (quotaSize) => session.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize });
}

const band = (name, columns) => ({
  name,
  mimeType: 'image/png',
  buffer: png({ width: 100, height: 50 }, (x) => (x < columns ? 120 : 0)),
});

test('with its storage full the page says so, and keeps the world once there is room', async ({
  app,
  page,
  baseURL,
}) => {
  const setQuota = await quotaSetter(page, baseURL);
  const facts = page.locator('.facts');
  await setQuota(300_000);
  await page.addInitScript(() => {
    localStorage.clear();
    for (let [size, key] = [1 << 22, 0]; size > 0; key++)
      try {
        localStorage.setItem(String(key), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
  });
  await page.goto('import');
  await press(page, 'Painted map source');
  await app.lowerDetail();
  await press(page, 'Blank');
  await expect(page.getByLabel('Class to paint')).toBeVisible();
  await expect(facts).toContainText('0% land');

  const legend = `${readFileSync('public/painted-legend.json', 'utf8')}// ${randomBytes(600_000).toString('base64')}`;
  await page
    .getByLabel('Painting and legends')
    .setInputFiles({ name: 'long.json', mimeType: 'application/json', buffer: Buffer.from(legend) });
  await expect(page.getByRole('alert')).toContainText('no room');
  expect((await downloaded(page, 'Save')).buffer.length).toBeGreaterThan(100_000);

  await setQuota();
  await press(page, 'Fill');
  await app.drag([0, -80], [0, -80]);
  await expect(facts).toContainText('100% land');
  await expect(page.getByRole('alert')).toBeEmpty();
  await page.reload();
  await expect(facts).toContainText('100% land');
});

test('a slow import never replaces a later one', async ({ app, page }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route('**/earth-elevation.png', (route) =>
    arrived.then(() => route.fulfill({ body: band('', 90).buffer })),
  );
  await page.goto('import');
  await app.lowerDetail();
  await press(page, 'Try Earth');
  for (const file of [band('first.png', 50), band('second.png', 25)])
    await page.getByLabel('Heightmap file').setInputFiles(file);
  await expect(page.getByLabel('Preview')).toContainText('second.png: 25% land');
  await Promise.all([page.waitForResponse('**/earth-elevation.png').then((response) => response.finished()), arrive()]);
  await press(page, 'Build this world');
  await app.checksum();
  await expect(page.locator('.facts')).toContainText('25% land');
  await expect(page.getByLabel('Preview')).toContainText('second.png');
});

test('a closed picker, a denied folder, a full disk and hasty clicks leave the world as it was', async ({
  app,
  page,
  baseURL,
}) => {
  const [code, alert] = [codeOf(87, { detail: 5000 }), page.getByRole('alert')];
  await page.addInitScript(() => {
    const refusals = ['AbortError', 'NotAllowedError'];
    window.showDirectoryPicker = async () => {
      if (refusals.length > 0) throw new DOMException('', refusals.shift());
      return navigator.storage.getDirectory();
    };
  });
  await page.goto(`./#${code}`);
  await press(page, 'Export');
  await press(page, 'Landscape');
  await press(page, 'Export to a folder');
  await expect(alert).toBeEmpty();
  await press(page, 'Export to a folder');
  await expect(alert).toContainText('did not allow writing there');

  await (
    await quotaSetter(page, baseURL)
  )(5000);
  await page.getByLabel('Vertices a side').fill('256');
  await press(page, 'Export to a folder');
  await expect(alert).toContainText(/The export stopped: .*quota.*Nothing was written/);
  expect(await page.evaluate(async () => Array.fromAsync((await navigator.storage.getDirectory()).keys()))).toEqual([]);

  // Two clicks give one file, which is of the world that was on screen at the first.
  await press(page, 'Maps');
  await press(page.getByRole('dialog'), 'Heightmap');
  await page.getByLabel('Width').selectOption('1024');
  const { buffer: expected } = await downloaded(page, 'Export PNG');
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.getByRole('button', { name: 'Export PNG' }).evaluate(
    (button: HTMLElement, other) => {
      button.click();
      button.click();
      location.hash = other;
    },
    codeOf(88, { detail: 5000, landCoverage: 0.6 }),
  );
  await expect.poll(() => downloads.length).toBe(1);
  expect(readFileSync(await downloads[0].path()).equals(expected)).toBe(true);
  await page.keyboard.press('Escape');
  await expect(page.locator('.facts')).toContainText(/(59|6[01])% land/);
  await page.goBack();
  await expect(page.locator('.facts')).toHaveAttribute('data-checksum', await checksumInNode(code));
  expect(downloads).toHaveLength(1);
});

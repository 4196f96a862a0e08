// Whatever goes wrong, the page goes on working, and the user's world stays.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { checksumInNode, codeOf, downloaded, press, test } from './app.ts';

test.use({ viewport: { width: 800, height: 500 } });

test('with its storage full the page says so, and keeps the world once there is room', async ({ app, page }) => {
  const facts = page.locator('.facts');
  await app.setQuota(300_000);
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

  await app.setQuota();
  await press(page, 'Fill');
  await app.drag([0, -80], [0, -80]);
  await expect(facts).toContainText('100% land');
  await expect(page.getByRole('alert')).toBeEmpty();
  await page.reload();
  await expect(facts).toContainText('100% land');
});

test('after a worker crashes, the page works and has the same world', async ({ page }) => {
  const code = codeOf(87, { detail: 5000 });
  await page.goto(`./#${code}`);
  await expect(page.locator('.facts')).toHaveAttribute('data-checksum');
  await page
    .workers()
    .find((worker) => worker.url().endsWith('planet.js'))
    .evaluate(() => {
      self.reportError(new Error('crashed'));
      self.close();
    })
    .catch(() => undefined);
  await expect(page.getByRole('alert')).toContainText('started again');
  await press(page, 'Satellite');
  await expect(page.locator('.viewport')).toHaveAttribute('data-picture', 'sharp');
  await expect(page.locator('.facts')).toHaveAttribute('data-checksum', await checksumInNode(code));
});

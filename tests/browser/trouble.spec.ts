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

test('after a worker crashes, the page works and has the same world', async ({ app, page }) => {
  const code = codeOf(87, { detail: 5000 });
  await page.goto(`./#${code}`);
  await expect(page.locator('.facts')).toHaveAttribute('data-checksum');
  const [builder, painter] = ['planet.js', 'painter.js'].map((name) =>
    page.workers().find((worker) => worker.url().endsWith(name)),
  );
  // They answer nothing from here on, so Save, the atlas and hover are all left waiting.
  for (const worker of [builder, painter])
    await worker.evaluate(() => void (self.postMessage = MessagePort.prototype.postMessage = () => undefined));
  await press(page, 'Save');
  await press(page, 'Atlas');
  await app.view.hover();
  await expect(page.getByPlaceholder('Surveying…')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Saving…' })).toBeDisabled();
  // The pointer goes on asking about the planet while the new workers are still without one.
  await app.view.evaluate((view) => {
    const { x, y, width, height } = view.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2, pointerType: 'mouse', bubbles: true };
    const onNotice = () =>
      document.querySelector('[role=alert]') && view.dispatchEvent(new PointerEvent('pointermove', at));
    new MutationObserver(onNotice).observe(document.body, { childList: true, subtree: true });
  });
  await builder.evaluate(() => self.reportError(new Error('crashed'))).catch(() => undefined);
  await expect(page.getByRole('alert')).toContainText('started again');
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeEnabled();
  await press(page, 'Atlas');
  await expect(page.getByPlaceholder('Find a name')).toBeVisible();
  await app.view.hover();
  await expect(page.getByRole('tooltip')).toContainText(' m ');
  await press(page, 'Satellite');
  await expect(page.locator('.viewport')).toHaveAttribute('data-picture', 'sharp');
  await expect(page.locator('.facts')).toHaveAttribute('data-checksum', await checksumInNode(code));
});

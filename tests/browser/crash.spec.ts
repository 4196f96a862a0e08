import { expect } from '@playwright/test';
import { checksumInNode, codeOf, press, test } from './app.ts';

test.use({ viewport: { width: 900, height: 600 } });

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

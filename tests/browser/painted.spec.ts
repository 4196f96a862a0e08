import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { png } from '../unit/pictures.ts';
import { checksumInNode, codeOf, difference, downloaded, press, test } from './app.ts';

test('a map is painted, undone, kept over a reload and downloaded', async ({ app, page }) => {
  await page.goto('import');
  await press(page, 'Painted map source');
  await app.lowerDetail();
  await press(page, 'Blank');
  await expect(page.locator('.facts')).toContainText('0% land');
  await expect(page.getByLabel('Class to paint')).toBeVisible();
  await app.drag([-160, 0], [160, 20]);
  await expect(page.locator('.facts')).toContainText(/^[1-3]% land/);
  await press(page, 'Fill');
  await app.drag([0, -120], [0, -120]);
  await expect(page.locator('.facts')).toContainText('100% land');
  await press(page, 'Undo');
  await page.getByLabel('plain uplift').fill('0,5');
  await page.getByLabel('plain uplift').press('Enter');
  await expect(page.getByRole('row', { name: 'plain' }).first()).toContainText('clamped');
  await expect(page.locator('.progress')).toHaveCount(0);
  const checksum = await app.checksum();
  await page.reload();
  expect(await app.checksum()).toBe(checksum);
  expect(String((await downloaded(page, 'Download legend')).buffer)).toBe(
    readFileSync('public/painted-legend.json', 'utf8').replace('0.014', '0.5'),
  );
  await page.getByLabel('Painting and legends').setInputFiles(await downloaded(page, 'Download painting'));
  await expect(page.getByLabel('Report')).toContainText('Every pixel matched');
  expect(await app.checksum()).toBe(checksum);
});

test('a studio is only read, its errors are named, and its names stay text', async ({ page }) => {
  const classes = [
    { name: 'sea', rgb: [0, 0, 200], sea: true, depth_m: 100 },
    { name: '<img src=x>', rgb: [0, 200, 0], uplift_mm_yr: 0.1 },
  ];
  const size = { width: 80, height: 40 };
  const files = {
    '/map.png': png({ ...size, colourType: 2 }, (x) => classes[Number(x > 30 && x < 50)].rgb),
    '/api/legend': `\uFEFF${JSON.stringify({ classes }, undefined, 1).replaceAll('\n', '\r\n')}`,
    '/api/overlay.png': png({ ...size, colourType: 6 }, (x) => [200, 0, 0, x > 35 && x < 45 ? 255 : 0]),
    '/api/overlay-legend': JSON.stringify({ marks: [{ name: '<b>Wood', rgb: [200, 0, 0] }] }),
  };
  const methods = new Set();
  const studio = createServer(({ url, method }, response) => {
    methods.add(method);
    response.writeHead(files[url] ? 200 : 404, { 'access-control-allow-origin': '*' }).end(files[url]);
  });
  await new Promise((resolve) => studio.listen(0, '127.0.0.1', () => resolve(0)));
  await page.goto('import');
  await press(page, 'Painted map source');
  await page.getByText('Terrain studio', { exact: true }).click();
  await page.getByLabel('Studio address').fill(`127.0.0.1:${studio.address().port}`);
  await press(page, 'Load from studio');
  await expect(page.getByRole('alert')).toContainText('404 for /api/template.png');
  await page.getByText('Paths', { exact: true }).click();
  await page.getByLabel('Painting path').fill('map.png');
  await press(page, 'Load from studio');
  await expect(page.getByRole('rowheader', { name: '<img src=x>' })).toBeVisible();
  await expect(page.locator('.viewport')).not.toHaveAttribute('data-picture', 'none');
  await page.locator('.viewport').hover();
  await expect(page.locator('.hover-card')).toContainText('<b>Wood');
  expect([...methods]).toEqual(['GET']);
  studio.close().closeAllConnections();
  await press(page, 'Load from studio');
  await expect(page.getByRole('alert')).toContainText('could not be read');
});

test('the noise lab follows a held slider, and its code gives the same planet', async ({ app, page }) => {
  await app.open(codeOf(4, { generator: 1 }));
  const [before, land] = [await app.pixels(), await page.locator('.facts').textContent()];
  await page.getByLabel('Offset').evaluate((input: HTMLInputElement) => {
    input.value = '0.2';
    input.dispatchEvent(new Event('input'));
  });
  await expect(page.locator('.facts')).not.toHaveText(land);
  await page.getByLabel('Offset').dispatchEvent('change');
  expect(difference(before, await app.pixels())).toBeGreaterThan(0.3);
  expect((await app.recipe()).settings.heightOffset).toBe(0.2);
  expect(await app.checksum()).toBe(await checksumInNode(await app.code.inputValue()));
});

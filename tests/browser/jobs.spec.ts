import { expect } from '@playwright/test';
import { png } from '../unit/pictures.ts';
import { codeOf, PHONE, press, test } from './app.ts';

test('tools stay readable, names and pending marks outlive a reload, and the live rate a new day', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1150, height: 500 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open(codeOf(77, { detail: 5000, plates: 12 }));
  await app.view.click({ modifiers: ['ControlOrMeta'] });
  await expect(page.locator('.pending')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click({ trial: true });
  await press(page, 'Atlas');
  await page.getByLabel('Search the gazetteer').fill('a');
  expect((await page.getByLabel('Results').getByRole('button').first().boundingBox()).width).toBeGreaterThan(250);
  await expect(page).toHaveURL(/names=1/);
  await page.reload();
  await expect(page.locator('.pending')).toContainText('1 plate');
  await expect(page.getByLabel('Names', { exact: true })).toBeChecked();

  await press(page, 'Live');
  const rate = page.getByLabel('Rate', { exact: true });
  await rate.selectOption({ label: '1 day/s' });
  await page.locator('summary', { hasText: 'Climate' }).click();
  await page.getByLabel('Day length').press('Home');
  await expect.poll(async () => (await app.recipe()).settings.dayLength).toBe(6);
  await expect(rate.locator('option:checked')).toHaveText('1 day/s');
});

test.describe('phone', () => {
  test.use(PHONE);

  test('a drawing is carved and built, and the next step is always in sight', async ({ app, page }) => {
    const button = (name) => page.getByRole('button', { name, exact: true });
    const buffer = png({ width: 200, height: 100 }, (x) => (Math.abs(x - 100) < 30 ? 60 : 0));
    await page.goto('./import.html');
    await app.lowerDetail();
    await page.getByLabel('Heightmap file').setInputFiles({ name: 'drawn.png', mimeType: 'image/png', buffer });
    await page.getByLabel('Carve valleys').tap();
    await expect(page.locator('#hydraulic')).toHaveValue('0.5');
    await expect(button('Build this world')).toBeInViewport({ ratio: 0.95 });
    await press(page, 'Build this world');
    await app.settled();
    await expect(button('Export')).toBeInViewport();
    await app.view.tap();
    await expect(page.locator('.chart svg[role]')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 844, height: 390 });
    expect(await page.locator('.chart').boundingBox()).toMatchObject({ x: 0, width: 300 });
    await press(page, 'Close the place');
    await expect(page.locator('.hover-card')).toHaveCount(0);
    await press(page, 'Export');
    await expect(button('Export PNG')).toBeInViewport({ ratio: 0.95 });
  });
});

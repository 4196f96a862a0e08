import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { checksumInNode, codeOf, downloaded, press, test } from './app.ts';

test.use({ viewport: { width: 1000, height: 640 }, reducedMotion: 'reduce' });

test('the live clock steps both ways and resumes from a file, and the film stops at the planet of its code', async ({
  app,
  page,
}) => {
  await page.goto(`./#${codeOf(86)}`);
  await press(page, 'Live');
  const time = page.locator('.almanac time');
  await page.getByLabel('Rate').selectOption({ label: '10 years/s' });
  const start = await time.textContent();
  await press(page, 'Step forward');
  await expect(time).toContainText('Year 11');
  await press(page, 'Step back');
  await expect(time).toHaveText(start);
  await press(page, 'Step forward');
  await press(page, 'Journal');
  await page.locator('.outlook button').first().click();
  await press(page, 'Sky');
  await expect(page.locator('.outlook')).toContainText('Daylight lasts');
  await app.expectAccessible();
  const { data } = decode((await downloaded(page, 'Screenshot')).buffer);
  expect(new Set(data).size).toBeGreaterThan(100);

  const [later, { buffer }] = [await time.textContent(), await downloaded(page, 'Save')];
  await page.reload();
  await page.getByLabel('World file').setInputFiles({ name: 'w.orogen', mimeType: 'application/zip', buffer });
  await expect(page).toHaveURL(/world=/);
  await press(page, 'Live');
  await expect(time).toHaveText(later);

  await press(page, 'Drift');
  await press(page, 'Play');
  await expect(page.getByLabel('Timeline')).not.toHaveValue('0');
  await page.getByLabel('Timeline').fill('60');
  await press(page, 'Step back');
  await expect.poll(async () => (await app.recipe()).settings.age).toBe(58);
  await expect(page.locator('.facts')).toHaveAttribute('data-checksum', await checksumInNode(codeOf(86, { age: 58 })));
  await app.expectAccessible();

  await page.getByText('Advanced').click();
  const text = String((await downloaded(page, 'Save settings')).buffer);
  const load = (content) =>
    page
      .getByLabel('Settings file')
      .setInputFiles({ name: 's.json', mimeType: 'application/json', buffer: Buffer.from(content) });
  await load(text.replace('"age": 58', '"age": -1'));
  await expect(page.getByRole('alert')).toContainText('s.json: age must be');
  await load(`\uFEFF${text.replace('"age": 58', '"age": 20')}`);
  await expect(page.getByLabel('Timeline')).toHaveValue('20');

  await expect.poll(async () => (await app.recipe()).settings.age).toBe(20);
  await load(text.replace('"age": 58', '"age": 1500').replace(/"seed": \d+/, '"seed": 87'));
  await expect(page.locator('.progress')).toContainText(/\d+ of 1500 Myr/);
  await page.locator('.progress button').click();
  await expect(page.locator('.progress')).toHaveCount(0);
  expect((await app.recipe()).settings.age).toBe(20);
});

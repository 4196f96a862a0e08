import { expect } from '@playwright/test';
import { jpeg, png, webp } from '../unit/pictures.ts';
import { codeOf, difference, press, test } from './app.ts';

test.use({ viewport: { width: 1000, height: 640 } });

test('climate arrives by itself, a click charts it, a slider shows it, and months play', async ({ app, page }) => {
  await app.open(codeOf(62));
  await app.view.hover();
  await expect(page.locator('.hover-card')).toContainText(/°C, [\d,]+ mm a year/);
  await app.view.click();
  await expect(page.getByLabel('Place', { exact: true }).getByRole('img')).toHaveAccessibleName(
    /^January -?\d+ °C, \d+ mm;.*December/,
  );
  await page.getByRole('button', { name: 'Close the place' }).click();
  await expect(page.getByLabel('Place', { exact: true })).toHaveCount(0);

  await page.locator('summary', { hasText: 'Climate' }).click();
  await page.getByLabel('Axial tilt').fill('40');
  await expect(page.getByLabel('Legend')).toContainText('BWh');
  await page.getByLabel('Inspect').selectOption('wind');
  await page.getByLabel('Month').selectOption('January');
  const january = await app.pixels();
  expect(january.filter((pixel) => Math.min(...pixel) > 150).length).toBeGreaterThan(100);
  await page.getByLabel('Month').selectOption('July');
  expect(difference(january, await app.pixels())).toBeGreaterThan(0.3);
  await page.getByRole('button', { name: 'Play the year' }).click();
  await expect(page.getByLabel('Month')).toHaveValue('8');
});

test('a heightmap is previewed, mended and built, a damaged or overtaken one changes nothing, and Earth takes one click', async ({
  app,
  page,
}) => {
  const size = { width: 200, height: 100 };
  const band = (x) => (x < 50 ? 120 : 0);
  const choose = (name, buffer) => page.locator('input[accept]').setInputFiles({ name, buffer, mimeType: 'image/png' });
  const preview = page.getByLabel('Preview');
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route('**/earth-elevation.png', (route) => arrived.then(() => route.continue()));
  await page.goto('import');
  await app.lowerDetail();
  await press(page, 'Try Earth');
  await choose(
    '<b>white.png',
    png(size, (x) => 255 - band(x)),
  );
  await expect(preview).toContainText('<b>white.png: 100% land');
  await Promise.all([page.waitForEvent('requestfinished', (request) => request.url().includes('earth')), arrive()]);
  await page.getByRole('button', { name: 'Make white the sea' }).click();
  await page.getByLabel('White, m').fill('2550,5');
  await page.getByLabel('White, m').press('Enter');
  await expect(preview).toContainText('25% land, 0 to 1,200 m');
  await page.getByRole('button', { name: 'Build this world' }).click();
  await expect(page.locator('.facts')).toContainText('25% land');
  const checksum = await app.checksum();

  await choose('cut.png', png(size, band).subarray(0, 70));
  await expect(page.getByRole('alert')).toContainText('cut.png is damaged');
  await expect(preview).toContainText('white.png');
  expect(await app.checksum()).toBe(checksum);

  for (const { type, name, file } of [
    { type: 'drop', name: 'dropped.jpg', file: await jpeg(size, band) },
    { type: 'paste', name: 'pasted.webp', file: await webp(size, band) },
  ]) {
    await page.evaluate(
      (given) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(given.bytes)], given.name));
        dispatchEvent(
          given.type === 'drop'
            ? new DragEvent('drop', { dataTransfer: data })
            : new ClipboardEvent('paste', { clipboardData: data }),
        );
      },
      { type, name, bytes: [...file] },
    );
    await expect(preview).toContainText(`${name}: 25% land`);
  }

  await press(page, 'Try Earth');
  await expect(page.locator('.facts')).toContainText(/2[89]% land/);
  await press(page, 'Climate');
  expect(
    (await app.pixels()).filter(([red, green, blue]) => red > 180 && green < 60 && blue < 60).length,
  ).toBeGreaterThan(300);
  await expect(page.getByLabel('Inspect').locator('option[value=crust-age]')).toHaveCount(0);
});

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { unzipSync } from 'fflate';
import { png } from '../unit/pictures.ts';
import { codeOf, downloaded, press, test } from './app.ts';

test.use({ viewport: { width: 900, height: 600 } });

test('a region dragged on the globe is exported, even amid hasty clicks, and Export All explains its files', async ({
  app,
  page,
}) => {
  await app.open(codeOf(91));
  await press(page, 'Export');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Width').selectOption('1024');
  await expect(dialog.getByLabel('Preview')).toContainText(/1,024×512 px.*About [\d.]+ [kM]B/);
  const all = unzipSync((await downloaded(page, 'Export All')).buffer);
  expect(Object.keys(all).filter((name) => name.endsWith('.png'))).toHaveLength(6);
  expect(Buffer.from(all['About.txt']).toString()).toContain('m = -16384 + 0.5 × pixel');

  await press(dialog, 'Heightmap');
  await dialog.getByLabel('Area').selectOption('region');
  const before = await dialog.getByLabel('West').inputValue();
  await app.view.dragTo(app.view, { targetPosition: { x: 330, y: 300 } });
  await expect(dialog.getByLabel('West')).not.toHaveValue(before);
  for (const [edge, text] of Object.entries({ West: '170', East: '-170', South: '2,5', North: '7.5' }))
    await dialog.getByLabel(edge).fill(text);
  const { buffer } = await downloaded(page, 'Export PNG');
  expect(decode(buffer)).toMatchObject({ width: 1024, height: 256, depth: 16 });

  // Two clicks give one file, of the planet that was on screen, though another is asked for at once.
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await dialog.getByRole('button', { name: 'Export PNG' }).evaluate((button: HTMLElement, other) => {
    button.click();
    button.click();
    location.hash = other;
  }, codeOf(90));
  await expect.poll(() => downloads.length).toBe(1);
  expect(readFileSync(await downloads[0].path()).equals(buffer)).toBe(true);
  await page.keyboard.press('Escape');
  await expect(app.code).toHaveValue(codeOf(90));
  await app.settled();
  expect(downloads).toHaveLength(1);
});

test('a landscape goes to a folder, and a closed picker, a denial, a full disk or Cancel leaves it as it was', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const refusals = ['AbortError', 'NotAllowedError'];
    window.showDirectoryPicker = async () => {
      if (refusals.length > 0) throw new DOMException('', refusals.shift());
      return navigator.storage.getDirectory();
    };
  });
  const folder = () =>
    page.evaluate(async () => {
      const sizes = {};
      for await (const [name, handle] of await navigator.storage.getDirectory())
        sizes[name] = (await handle.getFile()).size;
      return sizes;
    });
  await app.open(codeOf(92));
  await page.evaluate(async () =>
    (await navigator.storage.getDirectory()).getFileHandle('Region.json', { create: true }),
  );
  await press(page, 'Export');
  await press(page, 'Landscape');
  await page.getByLabel('Vertices a side').fill('300');
  await expect(page.getByRole('dialog')).toContainText('255·N+1');
  await page.getByLabel('Vertices a side').fill('256');
  await page.getByLabel('Quad size').fill('250,0');
  await expect(page.getByLabel('Preview')).toContainText(/1.28×1.28 km.*Edge stretch.*Precision.*Clipping: none/);
  await press(page, 'Export to a folder');
  await expect(page.getByRole('alert')).toBeEmpty();
  await press(page, 'Export to a folder');
  await expect(page.getByRole('alert')).toContainText('did not allow writing there');
  await app.setQuota(5000);
  await press(page, 'Export to a folder');
  await expect(page.getByRole('alert')).toContainText(/The export stopped: .*quota.*Nothing was written/);
  expect(await folder()).toEqual({ 'Region.json': 0 });

  await app.setQuota();
  await press(page, 'Export to a folder');
  await expect(page.getByRole('alert')).toContainText('Wrote 21 files');
  const written = await folder();
  expect(written['Region.json']).toBe(0);
  expect(Math.min(written['Region.generated.json'], written['Landscape_x1_y1_Height.png'])).toBeGreaterThan(500);

  await page.getByLabel('Tiles across').fill('40');
  await press(page, 'Export to a folder');
  // Once a new file is there, some old ones are half replaced.
  await page.evaluate(async () => {
    const root = await navigator.storage.getDirectory();
    while (!(await root.getFileHandle('Landscape_x2_y0_Height.png').catch(() => false)))
      await new Promise((resolve) => setTimeout(resolve, 20));
    document.querySelector<HTMLElement>('.progress button').click();
  });
  await expect(page.getByRole('alert')).toContainText('Nothing was written');
  expect(await folder()).toEqual(written);
  await page.keyboard.press('Escape');
  await expect(app.code).toHaveValue(codeOf(92));
});

test('worlds are saved, opened on either page and kept over a reload', async ({ app, page }) => {
  await app.open(codeOf(93));
  const [checksum, generated] = [await app.checksum(), await downloaded(page, 'Save')];
  await page.getByRole('link', { name: 'Import' }).click();
  await app.lowerDetail();
  const island = png({ width: 180, height: 90 }, (x, y) =>
    Math.max(0, Math.round(200 - 6 * Math.hypot(x - 60, y - 40))),
  );
  await page
    .locator('input[accept]')
    .setInputFiles({ name: '<isle>.png', mimeType: 'image/png', buffer: Buffer.from(island) });
  await press(page, 'Build this world');
  const imported = await app.checksum();
  await page.reload();
  expect(await app.checksum()).toBe(imported);
  const isle = await downloaded(page, 'Save');
  expect(isle.name).toBe('-isle-.orogen');

  await page.getByLabel('World file').setInputFiles({ ...generated, buffer: generated.buffer.subarray(0, 5000) });
  await expect(page.getByRole('alert')).toContainText('orogen-93.orogen is damaged');
  await page.getByLabel('World file').setInputFiles(generated);
  await expect(app.code).toHaveValue(codeOf(93));
  await page.reload();
  expect(await app.checksum()).toBe(checksum);
  expect(page.url()).toContain('?world=');

  await page.getByLabel('World file').setInputFiles(isle);
  await expect(page.getByLabel('Preview')).toContainText('-isle-.orogen');
  expect(await app.checksum()).toBe(imported);
});

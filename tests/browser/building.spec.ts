import { expect } from '@playwright/test';
import { PARAMETER_IDS, PARAMETERS } from '../../dist/world/parameters.js';
import { appliesTo } from '../../dist/world/recipe.js';
import { checksumInNode, codeOf, difference, test } from './app.ts';

test.describe('with a painter for each core', () => {
  test.use({ hasAllPainters: true });

  test('the planet on arrival is the same as in Node, and Build New World, Back and Forward work', async ({
    app,
    page,
  }) => {
    await app.open();
    const pixels = await app.pixels(500);
    expect(pixels.filter(([red, green, blue]) => green > blue && green > red).length).toBeGreaterThan(2000);
    expect(pixels.filter(([red, , blue]) => blue > red + 50).length).toBeGreaterThan(2000);
    const code = await app.code.inputValue();
    expect(page.url()).toContain(`#${code}`);
    expect(await app.checksum()).toBe(await checksumInNode(code));

    await app.code.fill(codeOf(1));
    await app.code.press('Enter');
    await expect(page).toHaveURL(new RegExp(codeOf(1)));
    const first = await app.pixels();
    await page.getByRole('button', { name: 'Build New World' }).click();
    await expect(app.code).not.toHaveValue(codeOf(1));
    const second = await app.code.inputValue();
    expect((await app.recipe()).settings.detail).toBe(20_000);
    expect(difference(first, await app.pixels())).toBeGreaterThan(0.3);
    await page.goBack();
    await expect(app.code).toHaveValue(codeOf(1));
    await page.goForward();
    await expect(app.code).toHaveValue(second);
  });
});

test('every slider keeps the seed and is kept in the link', async ({ app, page }) => {
  await page.setViewportSize({ width: 800, height: 500 });
  await app.open(codeOf(2));
  const before = await app.recipe();
  for (const name of ['Climate', 'Deep time', 'Live world', 'Fine tuning', 'Sculpting', 'Advanced'])
    await page.locator('summary', { hasText: name }).click();
  const sliders = PARAMETER_IDS.filter(
    (id) => id !== 'generator' && appliesTo(id, 'plates') && !PARAMETERS[id].choices,
  );
  for (const id of sliders)
    await page.getByRole('slider', { name: PARAMETERS[id].label, exact: true }).press('ArrowRight');
  await page.getByLabel('Spin').selectOption('Westward');
  await expect.poll(async () => (await app.recipe()).settings.spin).toBe(-1);
  await app.settled();
  const after = await app.recipe();
  expect(after.seed).toBe(2);
  for (const id of sliders) expect(after.settings[id]).toBeGreaterThan(before.settings[id]);
  expect(await app.checksum()).toBe(await checksumInNode(page.url()));
});

test('at high Detail, changes wait for a button that says what it will do', async ({ app, page }) => {
  await app.open(codeOf(3, { detail: 420_000 }));
  for (const name of ['Climate', 'Fine tuning', 'Sculpting']) await page.locator('summary', { hasText: name }).click();
  for (const [slider, button] of [
    ['Thermal erosion', 'Reapply'],
    ['Roughness', 'Rebuild'],
    ['Continents', 'Regenerate'],
  ]) {
    await page.getByLabel(slider, { exact: true }).press('ArrowRight');
    await expect(page.getByRole('button', { name: button })).toBeVisible();
  }
  await expect(app.code).toHaveValue(codeOf(3, { detail: 420_000 }));
  await page.getByRole('button', { name: 'Regenerate' }).click();
  await expect(app.code).toHaveValue(codeOf(3, { detail: 420_000, thermal: 0.11, roughness: 0.41, continents: 5 }));
});

test('a build can be cancelled or overtaken, a link can be pasted, and a damaged code changes nothing', async ({
  app,
  page,
  context,
}) => {
  await app.open(codeOf(4));
  const load = async (code) => {
    await app.code.fill(code);
    await app.code.press('Enter');
  };
  await load(codeOf(5, { detail: 2_560_000 }));
  await expect(page.locator('.progress span')).toHaveText('Laying out cells');
  await expect(page.getByRole('status')).toHaveText('Building the planet');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await app.settled();
  await expect(page.getByLabel('Detail')).toHaveAttribute('aria-valuetext', '20,000 cells');
  expect(page.url()).toContain(codeOf(4));
  await load(codeOf(6, { detail: 2_560_000 }));
  await load(codeOf(7));
  await expect(page).toHaveURL(new RegExp(codeOf(7)));
  expect(await app.checksum()).toBe(await checksumInNode(codeOf(7)));

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Build New World' }).click();
  await expect(app.code).not.toHaveValue(codeOf(7));
  await app.code.press('ControlOrMeta+V');
  await expect(app.code).toHaveValue(codeOf(7));

  const checksum = await app.checksum();
  await app.code.fill(codeOf(10).slice(0, -2));
  await page.getByRole('button', { name: 'Load' }).click();
  await expect(page.getByRole('alert')).toContainText('not a whole Orogen planet code');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await page.evaluate(() => (location.hash = '#<b>nonsense</b>'));
  await expect(page.getByRole('alert')).toContainText('not a whole Orogen planet code');
  await expect(page).toHaveURL(new RegExp(codeOf(7)));
  expect(await app.checksum()).toBe(checksum);
});

test('a reload during a huge build recovers', async ({ app, page }) => {
  await page.goto(`./#${codeOf(8, { detail: 2_560_000 })}`);
  await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('lower Detail');
  await expect(app.code).toHaveValue(codeOf(8, { detail: 204_000 }));
});

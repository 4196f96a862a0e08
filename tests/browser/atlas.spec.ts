import { expect } from '@playwright/test';
import { evaluate } from '../../dist/world/evaluate.js';
import { decodeRecipe } from '../../dist/world/planet-code.js';
import { codeOf, downloaded, press, test } from './app.ts';

test('a city is found, renamed, measured from and printed', async ({ app, page }) => {
  const { atlas } = await evaluate(decodeRecipe(codeOf(77)), ['atlas']);
  const { name } = atlas.features.find(({ kind }) => kind === 'city');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`./#${codeOf(77)}`);
  await press(page, 'Atlas');
  await page.getByLabel('Search the gazetteer').fill(name.toUpperCase());
  await page.getByLabel('Results').getByText(name, { exact: true }).click();
  await expect(page.getByLabel('Place', { exact: true })).toContainText(/Biome.*Plants/);
  await page.getByLabel('Name of the city').fill('<b>&=1+1');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await app.recipe()).edits?.[0].text).toBe('<b>&=1+1');
  await page.getByLabel('Search the gazetteer').fill('<b>');
  await expect(page.getByLabel('Results')).toContainText('<b>&=1+1');
  await app.expectAccessible();

  await press(page, 'Measure');
  await app.view.click();
  await app.view.click({ position: { x: 400, y: 600 } });
  await expect(page.locator('.tip')).toContainText(/km straight.*h (on foot|by boat)/);
  await press(page, 'Print a map');
  await press(page, 'Isometric');
  await expect(page.getByRole('dialog').locator('img')).toBeVisible();
  expect(String((await downloaded(page, 'Export SVG')).buffer)).toContain('&#60;b&#62;&#38;=1+1');
  await app.expectAccessible('dialog');
});

import { expect } from '@playwright/test';
import { codeOf, difference, test } from './app.ts';

test('the satellite view follows the month, and each style changes the picture', async ({ app, page }) => {
  await app.open(codeOf(71, { landCoverage: 0.6 }));
  let before = await app.pixels(400);
  const expectChange = async (least) => {
    const after = await app.pixels(400);
    expect(difference(before, after)).toBeGreaterThan(least);
    before = after;
  };
  await page.getByLabel('Rivers and lakes').uncheck();
  await expectChange(0.002);
  await page.getByLabel('Contours').check();
  await expectChange(0.02);
  await page.getByLabel('Light from').fill('135');
  await expectChange(0.1);
  await page.getByLabel('Exaggeration').fill('0');
  await expectChange(0.1);
  await page.getByRole('button', { name: 'Satellite' }).click();
  await expectChange(0.5);
  await page.getByLabel('Month').selectOption('0');
  await expectChange(0.05);
  await page.getByLabel('Clouds').check();
  await expectChange(0.05);
});

test('it zooms to under 250 m a pixel, tilts to the horizon, and names the water', async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 520 });
  await app.open(codeOf(72, { landCoverage: 0.7 }));
  let step = 0;
  await expect
    .poll(
      async () => {
        await page.mouse.move(520 + ((++step * 37) % 200), 160 + ((step * 61) % 199));
        return page.locator('.hover-card').innerText();
      },
      { intervals: [30], timeout: 30_000 },
    )
    .toMatch(/River, [\d,]+ m³\/s/);
  await page.mouse.wheel(0, -6000);
  const bar = page.locator('.scale-bar');
  await expect
    .poll(async () => Number.parseFloat(await bar.innerText()) / (await bar.boundingBox()).width)
    .toBeLessThan(0.12);
  await page.getByRole('button', { name: 'Tilt' }).click();
  await app.view.focus();
  await expect
    .poll(async () => {
      await page.keyboard.press('Shift+ArrowUp');
      await page.mouse.move(880, 100);
      await page.mouse.move(885, 2);
      return page.locator('.hover-card').count();
    })
    .toBe(0);
  await app.view.hover();
  await expect(page.locator('.hover-card')).toContainText('m high');
});

test('a browser without WebGL 2 is told so', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  });
  await page.goto(`./#${codeOf(75)}`);
  await expect(page.getByRole('alert')).toContainText('WebGL 2');
});

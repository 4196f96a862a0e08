import { expect } from '@playwright/test';
import { codeOf, difference, PHONE, press, test } from './app.ts';

const isGrey = ([red, green, blue]) => red === green && green === blue;

test('what matters is in sight, and views, Inspect layers and overlays repaint the planet', async ({ app, page }) => {
  await app.open(codeOf(31));
  for (const name of ['Build New World', 'Share', 'Terrain', 'Map'])
    await expect(page.getByRole('button', { name, exact: true })).toBeInViewport({ ratio: 1 });
  await expect(page.getByLabel('Legend')).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Heightmap', exact: true }).click();
  const heights = await app.pixels();
  expect(heights.every(isGrey)).toBe(true);
  await page.getByRole('button', { name: 'Land Heightmap' }).click();
  expect(difference(heights, await app.pixels())).toBeGreaterThan(0.5);
  await page.getByLabel('Inspect').selectOption('crust-age');
  await expect(page.getByLabel('Legend')).toContainText('Crust age, Myr');
  expect((await app.pixels()).filter(isGrey).length).toBeLessThan(2000);
  await app.view.hover();
  await expect(page.locator('.hover-card')).toContainText(/Crust age: [\d,]+ Myr/);

  await press(page, 'Terrain');
  await page.mouse.move(0, 0);
  let before = await app.pixels();
  const expectChange = async () => {
    const after = await app.pixels();
    expect(difference(before, after)).toBeGreaterThan(0.02);
    before = after;
  };
  for (const label of ['Show plates', 'Cells', 'Grid']) {
    await page.getByLabel(label, { exact: true }).check();
    await expectChange();
  }
  await page.getByLabel('Grid spacing').selectOption('5');
  await expectChange();
  await app.view.hover();
  await expect(page.locator('.hover-card')).toContainText(/Plate \d+/);
  await expectChange();
});

async function placeUnder(page, x, y) {
  await page.mouse.move(0, 0);
  await expect(page.locator('.hover-card')).toHaveCount(0);
  await page.mouse.move(x, y);
  const [, lat, north, lon, east] = (await page.locator('.hover-card span').innerText()).match(
    /([\d.]+)°([NS]?) ([\d.]+)°([EW]?)/,
  );
  return [east === 'W' ? -lon : +lon, north === 'S' ? -lat : +lat];
}

test('the globe rests, outlives a lost context, zooms toward the pointer, and turns by dragging and by itself', async ({
  app,
  page,
}) => {
  await app.open(codeOf(33));
  const before = await app.pixels();
  const draws = await page.evaluate(async () => {
    let count = 0;
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...values) {
      count++;
      drawElements.apply(this, values);
    };
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    return count;
  });
  expect(draws).toBe(0);
  await page.evaluate(async () => {
    const canvas = document.querySelector('.viewport canvas');
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    await Promise.all([event('webglcontextlost'), control.loseContext()]);
    await Promise.all([event('webglcontextrestored'), control.restoreContext()]);
  });
  expect(difference(before, await app.pixels())).toBeLessThan(0.01);

  const start = await placeUnder(page, 860, 360);
  // It counts device pixels, so the page gets twice this.
  await page.mouse.wheel(0, -350);
  await expect.poll(async () => difference(before, await app.pixels())).toBeGreaterThan(0.4);
  const zoomed = await placeUnder(page, 860, 360);
  expect(Math.hypot(zoomed[0] - start[0], zoomed[1] - start[1])).toBeLessThan(1);
  await page.mouse.down();
  await page.mouse.move(660, 360, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => ((await placeUnder(page, 860, 360))[0] - zoomed[0] + 360) % 360).toBeGreaterThan(5);
  await page.getByLabel('Auto-rotate').check();
  const [lon] = await placeUnder(page, 860, 360);
  await expect.poll(async () => (await placeUnder(page, 860, 360))[0]).not.toBe(lon);
});

test('the map has a centre longitude and wraps, and every projection draws and answers the pointer', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 520 });
  await app.open(codeOf(73));
  await page.getByRole('button', { name: 'Map', exact: true }).click();
  await page.getByLabel('Centre longitude').fill('170');
  await app.settled();
  expect(await placeUnder(page, 618, 260)).toEqual([170, 0]);
  expect((await placeUnder(page, 690, 260))[0]).toBeLessThan(-140);
  const menu = page.getByLabel('Projection');
  const places = new Set();
  for (const label of await menu.locator('option').allInnerTexts()) {
    await menu.selectOption({ label });
    await page.mouse.move(0, 0);
    await expect(page.locator('.hover-card')).toHaveCount(0);
    expect((await app.pixels()).filter(([red, green, blue]) => red + green + blue < 45)).toEqual([]);
    await page.mouse.move(730, 190);
    places.add(await page.locator('.hover-card span').innerText());
  }
  expect(places.size).toBe(9);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the planet is whole, answers a tap and a pinch, and its settings open', async ({ app, page, context }) => {
    await app.open(codeOf(36));
    // The scale bar lies on the square's rim.
    await page.locator('.scale-bar').evaluate((bar: HTMLElement) => (bar.style.visibility = 'hidden'));
    const square = await app.pixels(384);
    const rim = square.filter((_, i) => i < 384 || i % 384 === 0 || i % 384 === 383 || i >= 383 * 384);
    expect(rim.filter(([, , blue]) => blue > 70).length).toBeLessThan(20);
    await app.view.tap();
    await expect(page.locator('.hover-card')).toBeInViewport({ ratio: 1 });

    const touch = await context.newCDPSession(page);
    const fingers = (type, gap) =>
      touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: gap ? [-gap, gap].map((dx, id) => ({ x: 195 + dx, y: 340, id })) : [],
      });
    await fingers('touchStart', 30);
    for (const gap of [50, 70, 90]) await fingers('touchMove', gap);
    await fingers('touchEnd');
    await expect.poll(async () => (await app.pixels(384))[0][2]).toBeGreaterThan(40);

    await page.getByRole('button', { name: 'Settings' }).tap();
    await page.getByLabel('Continents').tap();
    await expect(page).not.toHaveURL(new RegExp(codeOf(36)));
  });
});

import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { decode } from 'fast-png';
import { evaluate } from '../../dist/world/evaluate.js';
import { decodeRecipe, encodeRecipe } from '../../dist/world/planet-code.js';
import { makeRecipe } from '../../dist/world/recipe.js';
import { summarizeClimate } from '../../dist/world/summary.js';

export const codeOf = (seed, settings = {}) => encodeRecipe(makeRecipe(seed, { detail: 20_000, ...settings }));

export async function checksumInNode(code) {
  const recipe = decodeRecipe(code);
  return summarizeClimate(await evaluate(recipe, ['mesh', 'elevationM', 'climate', 'water'])).checksum;
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

function drive(page, hasTouch, baseURL) {
  let quotaSession;
  const app = {
    code: page.getByLabel('Planet code'),
    view: page.locator('.viewport'),
    async settled() {
      await expect(page.locator('.progress')).toHaveCount(0);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      await expect(app.view).toHaveAttribute('data-picture', 'sharp');
    },
    async open(code = '') {
      await page.goto(code ? `./#${code}` : './');
      await app.settled();
    },
    /** For the import page, whose link holds no settings. */
    async lowerDetail() {
      await page.locator('summary', { hasText: 'Shape' }).click();
      const slider = page.getByRole('slider', { name: 'Detail', exact: true });
      for (const key of ['Home', 'PageUp', 'PageUp']) await slider.press(key);
    },
    checksum: () => page.locator('.facts[data-checksum]').getAttribute('data-checksum'),
    recipe: async () => decodeRecipe(await app.code.inputValue()),
    /** For IndexedDB and the browser's own file system. Without `quotaSize`, the usual quota. */
    async setQuota(quotaSize) {
      quotaSession ??= await page.context().newCDPSession(page);
      await quotaSession.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize });
    },
    async touch(...points) {
      const session = await page.context().newCDPSession(page);
      for (const [i, [x, y]] of points.entries())
        await session.send('Input.dispatchTouchEvent', {
          type: i === 0 ? 'touchStart' : 'touchMove',
          touchPoints: [{ x, y }],
        });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
    /** Through points that are given from the middle of the view. */
    async drag(...offsets) {
      await expect(app.view).not.toHaveAttribute('data-picture', 'none');
      const { x, y, width, height } = await app.view.boundingBox();
      const points = offsets.map(([right, down]) => [x + width / 2 + right, y + height / 2 + down]);
      if (hasTouch) return app.touch(...points);
      await page.mouse.move(...points[0]);
      await page.mouse.down();
      for (const point of points.slice(1)) await page.mouse.move(...point);
      await page.mouse.up();
    },
    async expectAccessible(part = 'html') {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(part).analyze();
      const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    },
    /** Colours of a square in the middle of the view. */
    async pixels(size = 200) {
      await app.settled();
      const { x, y, width, height } = await app.view.boundingBox();
      const clip = { x: x + (width - size) / 2, y: y + (height - size) / 2, width: size, height: size };
      const { data, channels } = decode(await page.screenshot({ clip, scale: 'css' }));
      return Array.from({ length: data.length / channels }, (_, i) => [
        ...data.subarray(i * channels, i * channels + 3),
      ]);
    },
  };
  return app;
}

/** The share of pixels that differ visibly. */
export const difference = (a, b) =>
  a.filter((pixel, i) => pixel.some((value, k) => Math.abs(value - b[i][k]) > 6)).length / a.length;

/** Every test also fails on a console error, or a request to another origin. */
export const test = base.extend({
  /** Each painter loads and compiles the simulation anew, so most tests have one. */
  hasAllPainters: [false, { option: true }],
  app: async ({ page, baseURL, hasTouch, hasAllPainters }, use) => {
    if (!hasAllPainters)
      await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 }));
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'request',
      (request) =>
        request.url().startsWith('http') &&
        new URL(request.url()).hostname !== new URL(baseURL).hostname &&
        faults.push(request.url()),
    );
    await use(drive(page, hasTouch, baseURL));
    expect(faults).toEqual([]);
  },
});

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: readFileSync(await download.path()),
  };
}

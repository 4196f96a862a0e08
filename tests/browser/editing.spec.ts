import { expect } from '@playwright/test';
import { checksumInNode, codeOf, difference, PHONE, press, test } from './app.ts';

for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(size, () => {
    test.use(options);

    test('plates, brushes and turning are edited, undone and kept in the link', async ({ app, page }) => {
      const kinds = async () => ((await app.recipe()).edits ?? []).map(({ kind }) => kind).join();
      const pending = page.locator('.pending');
      await app.open(codeOf(71, { plates: 12 }));
      const before = await app.pixels();
      if (size === 'phone') await press(page, 'Edit');
      const mark = () => (size === 'phone' ? app.view.tap() : app.view.click({ modifiers: ['ControlOrMeta'] }));
      await mark();
      await expect(page.locator('.hover-card')).toContainText('Pending: becomes');
      await mark();
      await expect(pending).toHaveCount(0);
      await mark();
      await expect(pending).toContainText('1 plate');
      await (size === 'phone' ? press(page, 'Cancel the pending edits') : page.keyboard.press('Escape'));
      await expect(pending).toHaveCount(0);
      await mark();
      await expect(pending).toContainText('1 plate');
      if (size === 'desktop') await page.keyboard.press('e');
      await page.getByLabel('Speed', { exact: true }).fill('20');
      await press(page, 'Rebuild');
      await expect.poll(kinds).toBe('flip,motion');

      await press(page, 'Draw a range');
      await app.drag([-60, 30], [60, 60]);
      await press(page, 'Raise');
      await app.drag([0, 0], [30, 0]);
      await expect.poll(kinds).toBe('flip,motion,range,raise');
      await press(page, 'Undo');
      await expect.poll(kinds).toBe('flip,motion,range');
      await press(page, 'Redo');
      await press(page, 'Turn under the axis');
      await app.drag([0, 40], [0, -20]);
      await expect.poll(async () => (await app.recipe()).settings.turnNorth).not.toBe(0);
      expect(await kinds()).toBe('flip,motion,range,raise');
      expect(difference(before, await app.pixels())).toBeGreaterThan(0.3);
      expect(await app.checksum()).toBe(await checksumInNode(page.url()));
      await app.expectAccessible();
    });
  });
}

test("a plate's arrow is dragged, and a stroke is made by keys alone", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open(codeOf(72, { plates: 4 }));
  await press(page, 'Edit');
  await app.settled();
  // The two ends of the arrow that is nearest to the middle.
  const ends = await page
    .locator('.viewport canvas')
    .last()
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const scale = canvas.clientWidth / canvas.width;
      const inked = [...Array(data.length / 4).keys()].filter((i) => data[4 * i + 3] > 100);
      const points = inked.map((i) => [
        ((i % canvas.width) - canvas.width / 2) * scale,
        (Math.floor(i / canvas.width) - canvas.height / 2) * scale,
      ]);
      const [near] = points.toSorted((a, b) => Math.hypot(...a) - Math.hypot(...b));
      const gap = ([x, y]) => Math.hypot(x - near[0], y - near[1]);
      const arrow = points.filter((point) => gap(point) < 90).toSorted((a, b) => a[0] + a[1] - b[0] - b[1]);
      return [arrow[0], arrow.at(-1)];
    });
  for (const end of ends)
    // A miss turns the planet, so the pointer goes back to where it began.
    await app.drag(end, [end[0] + 30, end[1]], end);
  await expect(page.locator('.tip')).toContainText('collide');
  await press(page, 'Lower');
  for (const key of ['Enter', 'ArrowLeft', 'Enter']) await app.view.press(key);
  await expect
    .poll(async () => (await app.recipe()).edits?.[0])
    .toMatchObject({ kind: 'lower', places: { length: 2 } });
});

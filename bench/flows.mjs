// What users do on the page. `prepare` is not timed.
import { encodeRecipe } from '../dist/world/planet-code.js';
import { makeRecipe } from '../dist/world/recipe.js';
import { freshSeed } from './measure.mjs';

const WATCH_MS = 8000;

export function flows(page, { folder, heightmap, painting }, detail) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const press = (name) => button(name).first().click();
  const view = page.locator('.viewport');
  const open = (settings) => page.goto(`./#${encodeRecipe(makeRecipe(freshSeed(), { detail, ...settings }))}`);
  const reopen = (settings) => page.goto('about:blank').then(() => open(settings));
  const disclose = (name) =>
    page.locator('summary', { hasText: name }).evaluate((summary) => (summary.parentElement.open = true));
  const slide = async (label, value) => {
    await page.getByRole('slider', { name: label, exact: true }).fill(value);
    // On a large planet, a change waits for a button.
    if (await button('Reapply').count()) await press('Reapply');
  };
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
    await file.saveAs(`${folder}/${name}`);
  };
  const importPage = async () => {
    await page.goto('import');
    await disclose('Shape');
    await page.getByRole('slider', { name: 'Detail', exact: true }).evaluate(
      (slider, share) => {
        slider.value = Number(slider.min) + share * (slider.max - slider.min);
        for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type));
      },
      Math.log(detail / 5000) / Math.log(512),
    );
  };
  const play = async () => {
    await press('Play');
    await page.waitForTimeout(WATCH_MS);
    await press('Pause');
  };
  return {
    'First visit': { act: open },
    'Build New World': { act: () => press('Build New World') },
    'Erosion slider': { prepare: () => disclose('Sculpting'), act: () => slide('Hydraulic erosion', '0.8') },
    'Satellite view': { act: () => press('Satellite') },
    'Climate slider': {
      prepare: () => disclose('Climate').then(() => press('Climate')),
      act: () => slide('Axial tilt', '30'),
    },
    'Flat map': { prepare: () => press('Terrain'), act: () => press('Map') },
    'Zoom in': { prepare: () => press('Globe').then(() => view.hover()), act: () => page.mouse.wheel(0, -1500) },
    'Flip a plate': {
      prepare: () =>
        open()
          .then(() => page.waitForTimeout(500))
          .then(() => view.and(page.locator('[data-picture=sharp]')).click({ modifiers: ['ControlOrMeta'] })),
      act: () => press('Rebuild'),
    },
    'Export a heightmap, 8,192 px': {
      async prepare() {
        await open();
        await press('Export');
        await page.getByRole('dialog').getByRole('button', { name: 'Heightmap', exact: true }).click();
        await page.getByRole('dialog').getByLabel('Width').selectOption('8192');
      },
      act: () => download('Export PNG').then(() => page.keyboard.press('Escape')),
    },
    'Save a world': { act: () => download('Save') },
    Atlas: {
      act: () =>
        press('Atlas')
          .then(() => page.getByLabel('Search the gazetteer').fill('a'))
          .then(() => page.getByLabel('Results').getByRole('button').first().waitFor()),
    },
    'Live world': { prepare: () => press('Live'), act: play, isEndless: true },
    'Play the film': { prepare: () => press('Drift'), act: play, isEndless: true },
    'Skip to 1,200 Myr': {
      prepare: () => reopen().then(() => press('Drift')),
      act: () =>
        page
          .getByLabel('Timeline')
          .fill('1200')
          .then(() =>
            page.waitForFunction(() => document.querySelector('#age').value === '1200', null, { polling: 100 }),
          ),
    },
    Noise: { prepare: () => reopen({ generator: 1 }), act: () => press('New Seed') },
    'Open a world': {
      act: () =>
        page
          .getByLabel('World file')
          .setInputFiles(`${folder}/Save`)
          .then(() => page.waitForURL(/world=/)),
    },
    'Import a heightmap': {
      async act() {
        await importPage();
        await page.evaluate(() => window.resetTiming());
        await page.locator('input[accept]').setInputFiles(heightmap);
        await press('Build this world');
      },
    },
    'Solve a painting': {
      prepare: () => press('Painted map source'),
      act: () => page.getByLabel('Painting and legends').setInputFiles(painting),
    },
  };
}

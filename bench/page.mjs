// Each flow on the page, from the input event: to its first picture, to its end, and the longest task of the page's thread.
import { spawn } from 'node:child_process';
import { chromium } from '@playwright/test';
import { RELEASE } from '../dist/ui/help/release.js';
import { findBrowser } from '../scripts/find-browser.mjs';
import { flows } from './flows.mjs';
import { COMMAND, median } from './measure.mjs';

const PORT = 8472;

/** Runs in the page. */
function watch(release) {
  if (location.protocol === 'http:') localStorage.setItem('orogen release', release);
  // The browser reports no task of under 50 ms.
  const fresh = () => ({ start: 0, longest: 0 });
  window.timing = fresh();
  window.resetTiming = () => (window.timing = { ...fresh(), start: undefined });
  for (const type of ['click', 'input', 'change', 'wheel'])
    addEventListener(type, () => (window.timing.start ??= performance.now()), true);
  new PerformanceObserver((list) => {
    for (const { entryType, startTime, duration } of list.getEntries()) {
      if (entryType === 'longtask') window.timing.longest = Math.max(window.timing.longest, duration);
      else window.timing.picture ??= startTime;
    }
  }).observe({ entryTypes: ['longtask', 'mark'] });
}

/** Runs in the page. Gives the time from which it has stayed sharp, with no work under way. */
async function atRest() {
  for (let since = performance.now(); ; await new Promise((resolve) => setTimeout(resolve, 20))) {
    // An edit to a large planet is only sketched until this is pressed.
    if (!document.querySelector('.progress'))
      [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Refine')?.click();
    if (document.querySelector('.progress') || !document.querySelector('[data-picture=sharp]'))
      since = performance.now();
    else if (performance.now() - since > 1000) return since;
  }
}

async function timeFlow(page, { prepare, act, isEndless }) {
  if (prepare) {
    await prepare();
    await page.evaluate(atRest);
  }
  await page.evaluate(() => window.resetTiming?.());
  await act();
  const end = await page.evaluate(isEndless ? () => NaN : atRest);
  const { start, picture, longest } = await page.evaluate(() => window.timing);
  return { 'picture, ms': picture - start, 'done, ms': end - start, 'longest task, ms': longest };
}

export async function timePage(inputs, cells, runs, isWanted, report) {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', String(PORT)]);
  process.on('exit', () => server.kill());
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const results = {};
  for (let run = 0; run < runs; run++) {
    const page = await browser.newPage({
      baseURL: `http://127.0.0.1:${PORT}/`,
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
    });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(watch, RELEASE);
    for (const [index, [name, flow]] of Object.entries(flows(page, inputs, cells)).entries())
      if (index === 0 || isWanted(name)) {
        (results[name] ??= []).push(await timeFlow(page, flow));
        console.error(name, ...Object.values(results[name].at(-1)).map(Math.round));
      }
    await page.close();
  }
  await browser.close();
  server.kill();
  for (const [name, rows] of Object.entries(results)) {
    const columns = Object.keys(rows[0]).map((column) => [column, median(rows.map((row) => row[column]))]);
    report(name, Object.fromEntries(columns.filter(([, ms]) => !Number.isNaN(ms))));
  }
}

// Finds a Chrome or Chromium for the browser tests, and installs one if there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function installed() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

export function findBrowser() {
  const chosen = process.env.OROGEN_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`OROGEN_BROWSER is ${chosen}, but there is no such file`);
  if (!chosen && !installed()) {
    const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
    const command = isDebianRoot
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium'
      : 'npx playwright install chromium';
    execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
  const path = chosen || installed();
  if (!path) throw new Error('No Chrome or Chromium was found or could be installed. Set OROGEN_BROWSER to its path.');
  return path;
}

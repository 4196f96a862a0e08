// Finds the browsers for the tests, and installs one that is missing.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const CHROMIUM = {
  label: 'Chrome or Chromium',
  variable: 'OROGEN_BROWSER',
  names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'],
  usualPlaces: [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ],
  debianPackage: 'chromium',
  otherInstall: 'npx playwright install chromium',
};

const FIREFOX = {
  label: 'Firefox',
  variable: 'OROGEN_FIREFOX',
  names: ['firefox-esr', 'firefox', 'firefox.exe'],
  usualPlaces: ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  debianPackage: 'firefox-esr',
};

function installed({ names, usualPlaces }) {
  const onPath = names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, ...usualPlaces].find((path) => existsSync(path));
}

function install({ debianPackage, otherInstall }) {
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = isDebianRoot
    ? `apt-get update && apt-get install -y --no-install-recommends ${debianPackage}`
    : otherInstall;
  if (command) execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function find(browser) {
  const { label, variable } = browser;
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} is ${chosen}, but there is no such file`);
  if (!chosen && !installed(browser)) install(browser);
  const path = chosen || installed(browser);
  if (!path) throw new Error(`No ${label} was found or could be installed. Set ${variable} to its path.`);
  return path;
}

export const findBrowser = () => find(CHROMIUM);
export const findFirefox = () => find(FIREFOX);

import { defineConfig } from '@playwright/test';
import { RELEASE } from '../dist/ui/help/release.js';
import { findBrowser } from '../scripts/find-browser.mjs';

const PORT = 8471;

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  timeout: 180_000,
  expect: { timeout: 40_000 },
  workers: 2,
  // The built code needs no transpiling.
  build: { external: ['**/dist/**'] },
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    actionTimeout: 40_000,
    serviceWorkers: 'block',
    // As a user who has seen the tutorial.
    storageState: {
      cookies: [],
      origins: [{ origin: `http://127.0.0.1:${PORT}`, localStorage: [{ name: 'orogen release', value: RELEASE }] }],
    },
    viewport: { width: 1280, height: 800 },
    // Without a GPU, pixels are most of the time that a test takes.
    deviceScaleFactor: 0.5,
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: { command: `node ../dist/cli/main.js serve --port ${PORT}`, port: PORT },
});

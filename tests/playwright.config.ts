import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/find-browser.mjs';

const PORT = 8471;

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  timeout: 120_000,
  expect: { timeout: 40_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    viewport: { width: 1280, height: 800 },
    // Without a GPU, pixels are most of the time that a test takes.
    deviceScaleFactor: 0.5,
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: { command: `node ../dist/cli/main.js serve --port ${PORT}`, port: PORT },
});

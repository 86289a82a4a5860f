import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/**
 * The headless shell has no windows to draw, and needs about half the processor time of the whole
 * browser. With no `CHROMIUM`, and neither on the path, Playwright uses its own download.
 */
const executablePath =
  process.env.CHROMIUM ??
  ['chromium-headless-shell', 'chromium']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

// The server is a fixture, not a `webServer`, so that a test can kill it: see e2e/helpers.
export default defineConfig({
  testDir: 'e2e',
  // Each worker has a server of its own. On two cores, a third uses the time that the others wait.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath },
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
    // Every test is a first visit, and would store the whole site. Tests of offline play allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});

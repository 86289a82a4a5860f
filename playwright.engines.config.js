import { defineConfig } from '@playwright/test';

// Firefox and WebKit, as Debian ships them. Playwright only runs the tests: see e2e/engines.
export default defineConfig({
  testDir: 'e2e/engines',
  testMatch: '*.engines.ts',
  outputDir: 'test-results/engines',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 600_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});

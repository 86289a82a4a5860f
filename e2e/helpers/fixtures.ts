import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { TestServer } from './server';

interface Fixtures {
  /** A second person's browser: it shares no storage with `page`. */
  friend: Page;
}

/** Runs a test, and fails it if a page of this browser threw an error that nothing caught. */
async function withoutCrashes(context: BrowserContext, run: () => Promise<void>) {
  const errors: Error[] = [];
  context.on('weberror', (error) => errors.push(error.error()));
  await run();
  expect(errors).toEqual([]);
}

export const test = base.extend<Fixtures, { server: TestServer }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = new TestServer();
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: ({ context }, use) => withoutCrashes(context, () => use(context)),
  async friend({ browser }, use) {
    const context = await browser.newContext();
    await withoutCrashes(context, async () => use(await context.newPage()));
    await context.close();
  },
});

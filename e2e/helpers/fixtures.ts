import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { hurryBots } from './hasty-bots';
import { TestServer } from './server';

interface Fixtures {
  /** A second person's browser: it shares no storage with `page`. */
  friend: Page;
  /** Without it, a test that clicks one spot again and again need not wait between its clicks. */
  ignoresDoubleTaps: boolean;
}

/** Runs a test, and fails it if a page of this browser threw an error that nothing caught. */
async function withoutCrashes(context: BrowserContext, run: () => Promise<void>) {
  const errors: Error[] = [];
  context.on('weberror', (error) => errors.push(error.error()));
  await run();
  expect(errors).toEqual([]);
}

function hideDoubleTapShields() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('[data-testid=double-tap-shield] { display: none }');
  document.adoptedStyleSheets = [sheet];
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
  ignoresDoubleTaps: [false, { option: true }],
  async context({ context, ignoresDoubleTaps }, use) {
    if (!ignoresDoubleTaps) await context.addInitScript(hideDoubleTapShields);
    await context.addInitScript(hurryBots);
    await withoutCrashes(context, () => use(context));
  },
  async friend({ browser }, use) {
    const context = await browser.newContext();
    await context.addInitScript(hideDoubleTapShields);
    await withoutCrashes(context, async () => use(await context.newPage()));
    await context.close();
  },
});

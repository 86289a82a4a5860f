import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { test as base } from '@playwright/test';
import { TestServer } from '../helpers/server';
import type { Tab } from './tab';

type Open = (browser: (proxy: URL) => Promise<Tab>) => Promise<Tab>;

export const test = base.extend<{ open: Open }, { server: TestServer; deadEnd: URL }>({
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
  // A proxy that hangs up on everything, so that a browser reaches no host but the test's server.
  deadEnd: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const proxy = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
      await once(proxy, 'listening');
      await use(new URL(`http://127.0.0.1:${(proxy.address() as AddressInfo).port}`));
      proxy.close();
    },
    { scope: 'worker' },
  ],
  async open({ deadEnd }, use, testInfo) {
    let tab: Tab | undefined;
    await use(async (browser) => {
      tab = await browser(deadEnd);
      await tab.resize(1280, 720);
      return tab;
    });
    try {
      const hasFailed = testInfo.status !== testInfo.expectedStatus;
      if (tab && hasFailed)
        writeFileSync(testInfo.outputPath('failed.png'), await tab.screenshot());
    } finally {
      await tab?.close();
    }
  },
});

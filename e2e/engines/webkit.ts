// WebKitGTK, through plain WebDriver. It has no headless mode, so it gets a display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findProgram, noteFaults, type Tab } from './tab';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function startDriver() {
  const program = findProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  const display = ['--auto-servernum', '--server-args=-screen 0 1400x1000x24'];
  const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), 'cordon-webkit-'))];
  const driver = spawn(findProgram(['xvfb-run'], 'xvfb'), [...display, program, `--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' },
    stdio: 'ignore',
    // A process group, so that the display and the browser end with it.
    detached: true,
  });
  const exited = once(driver, 'exit');

  async function send(method: string, path: string, body?: object) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  async function stop() {
    if (driver.exitCode === null) process.kill(-driver.pid!);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { send, stop };
}

async function openSession(
  { send, stop }: Awaited<ReturnType<typeof startDriver>>,
  proxy: URL,
): Promise<Tab> {
  await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
  const { sessionId } = await send('POST', '/session', {
    capabilities: {
      alwaysMatch: {
        proxy: {
          proxyType: 'manual',
          httpProxy: proxy.host,
          sslProxy: proxy.host,
          noProxy: ['127.0.0.1'],
        },
      },
    },
  });
  const session = `/session/${sessionId}`;
  const post = (path: string, body: object) => send('POST', session + path, body);
  const run = (script, argument = null) =>
    post('/execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] });
  return {
    run,
    async goto(url) {
      await post('/url', { url });
      await run(noteFaults);
    },
    click: ({ x, y }) =>
      post('/actions', {
        actions: [
          {
            type: 'pointer',
            id: 'mouse',
            actions: [
              { type: 'pointerMove', x, y },
              { type: 'pointerDown', button: 0 },
              { type: 'pointerUp', button: 0 },
            ],
          },
        ],
      }),
    async resize(width, height) {
      const toolbar = await run(() => outerHeight - innerHeight);
      await post('/window/rect', { width, height: height + toolbar });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}

export async function openWebKit(proxy: URL): Promise<Tab> {
  const driver = await startDriver();
  return openSession(driver, proxy).catch(async (error) => {
    await driver.stop();
    throw error;
  });
}

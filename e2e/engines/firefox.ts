import puppeteer from 'puppeteer-core';
import { findProgram, noteFaults, type Tab } from './tab';

/** Sends all but loopback requests to the proxy, with no way round it and no name looked up. */
const onlyThrough = ({ hostname, port }: URL) => ({
  'network.proxy.type': 1,
  'network.proxy.http': hostname,
  'network.proxy.http_port': Number(port),
  'network.proxy.ssl': hostname,
  'network.proxy.ssl_port': Number(port),
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
});

export async function openFirefox(proxy: URL, preferences = {}): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram(['firefox-esr', 'firefox'], 'firefox-esr'),
    extraPrefsFirefox: { ...onlyThrough(proxy), 'intl.accept_languages': 'en', ...preferences },
    timeout: 120_000,
  });
  const [page] = await browser.pages();
  await page.evaluateOnNewDocument(noteFaults);
  return {
    goto: async (url) => void (await page.goto(url, { timeout: 0 })),
    run: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

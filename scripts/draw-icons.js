// Draws the app's PNG icons from public/icon.svg. Run it after changing that file.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';

const svg = readFileSync('public/icon.svg', 'utf8');
const [, ground] = svg.match(/<rect[^>]* fill="(.+?)"/);

/** A launcher may crop a maskable icon to a circle 80% as wide, so the icon has a margin. */
const STYLES = { icon: '', maskable: `padding: 10%; background: ${ground}` };

const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage();
for (const [name, style] of Object.entries(STYLES)) {
  await page.setContent(`<body style="display: grid; margin: 0; ${style}">${svg}</body>`);
  for (const size of [192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `public/icons/${name}-${size}.png`, omitBackground: true });
  }
}
await browser.close();

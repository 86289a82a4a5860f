// Chromium with things taken away. e2e/engines has Firefox's and WebKit's own restrictions.
import type { Page } from '@playwright/test';
import { board, button, expect, playWithBots, test } from './helpers';
import { log } from './the-cure/position';

test.use({
  launchOptions: ({ launchOptions }, use) =>
    use({ ...launchOptions, args: ['--js-flags=--jitless'] }),
});

test('without WebAssembly or Web Audio, as in Lockdown Mode, a local bot plays', async ({
  page,
}) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    localStorage['cordon.v1.preference.sound'] = 'true';
    localStorage['cordon.v1.preference.botSpeed'] = '"instant"';
    localStorage['cordon.local.test'] = JSON.stringify({
      format: 1,
      game: 'the-cure',
      seats: [{ bot: 'expert' }, { name: 'Ada' }],
      setupData: { randomRoles: true, starter: 0 },
      seed: 1,
      moves: [],
      savedAt: 0,
      outcome: null,
    });
  });
  await page.goto('/local/test');
  expect(await page.evaluate(() => typeof WebAssembly)).toBe('undefined');
  await expect(log(page)).toContainText('Turn 2: Ada', { timeout: 90_000 });
});

const blockSiteData = (page: Page) =>
  page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      });
    }
  });

test('with site data blocked, a seat says that it is not saved, and its link leads back', async ({
  page,
}) => {
  await blockSiteData(page);
  await playWithBots(page, 'pandemic');
  await expect(page.getByText('This browser could not save your seat.')).toBeVisible();
  await button(page, 'Show the link').click();
  const link = await page.getByLabel('Private link to your seat').inputValue();

  await page.goto('/');
  await expect(page.getByText('This browser blocks site data')).toBeVisible();
  await page.goto(link);
  await expect(board(page).getByRole('group', { name: 'Your cards' })).toBeVisible();
});

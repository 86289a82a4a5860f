import type { Page } from '@playwright/test';
import {
  board,
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openTable,
  spoken,
  storePars,
  test,
  toggleSheet,
} from './helpers';
import { endTurnEarly, marker } from './pandemic/controls';
import { player, openPosition } from './pandemic/position';

const PHONE = { width: 360, height: 640 };
const GAMES = ['pandemic', 'the-cure'];

/** The pages that need no game. Boards, lessons and replays are checked by their own tests. */
const PAGES = [
  '/',
  '/credits',
  '/nowhere',
  '/daily',
  '/stats',
  '/review',
  '/local/new/pandemic',
  '/screen/new/the-cure',
  '/quick/pandemic',
  ...GAMES.map((game) => `/rules/${game}`),
];

/** Loads the site once, and from then on moves about as its own links do, which is quicker. */
async function visit(page: Page, path: string) {
  if (await page.locator('#root').count())
    await page.evaluate((path) => history.pushState(null, '', path), path);
  else await page.goto(path);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByTestId('settings-button')).toBeVisible();
}

async function choose(page: Page, setting: string, value: string) {
  await page.getByTestId('settings-button').click();
  await page.getByRole('radiogroup', { name: setting }).getByText(value, { exact: true }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

const twoPlayers = { players: [player('scientist', ['paris']), player('researcher', ['lima'])] };

test.describe('every page', () => {
  test.beforeEach(({ page }) => storePars(page));

  test('passes axe in English, in the light theme, on a wide screen', async ({ page }) => {
    for (const path of PAGES) {
      await visit(page, path);
      await expectAccessible(page);
    }
    await openTable([page]);
    await expectAccessible(page);
  });

  test.describe(() => {
    test.use({ locale: 'de-AT', colorScheme: 'dark', viewport: PHONE });

    test('passes axe in German, in the dark theme, and fits 360 pixels', async ({ page }) => {
      for (const path of PAGES) {
        await visit(page, path);
        await expect(page.locator('html')).toHaveAttribute('lang', 'de');
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      }
    });
  });
});

test('the focus follows navigation, and a link skips the header', async ({ page }) => {
  await visit(page, '/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to the content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();

  await page.getByRole('link', { name: 'Credits' }).press('Enter');
  await expect(page.getByRole('heading', { level: 1, name: 'Credits' })).toBeFocused();
});

test.describe('the settings', () => {
  test('keep a theme from before, and can follow the system again', async ({ page }) => {
    const html = page.locator('html');
    await visit(page, '/');
    await page.evaluate(() => (localStorage['cordon.v1.preference.theme'] = '"dark"'));
    await page.reload();
    await expect(html).toHaveCSS('color-scheme', 'dark');

    await page.getByTestId('settings-button').click();
    await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await choose(page, 'Theme', 'System');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(238, 236, 227)');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(12, 21, 20)');
  });

  test('stop animations when either the system or the player asks', async ({ page }) => {
    const ring = page.getByRole('main').locator('circle[pathLength="48"]').first();
    await visit(page, '/');
    await expect(ring).toHaveCSS('animation-duration', '0s');
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect(ring).toHaveCSS('animation-duration', '1.4s');
    await choose(page, 'Motion', 'Reduced');
    await expect(ring).toHaveCSS('animation-duration', '0s');
  });

  test('hold for the visit when the browser has no room to store them', async ({ page }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await visit(page, '/credits');
    await choose(page, 'Theme', 'Dark');
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  });

  test('change the language at once, and remember it', async ({ page }) => {
    await visit(page, '/');
    await choose(page, 'Language', 'Dansk');
    await expect(button(page, 'Indstillinger')).toBeFocused();
    await page.reload();
    await expect(button(page, 'Indstillinger')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'da');
  });

  test('decide whether a game is sounded and spoken', async ({ page, friend, server }) => {
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        document.body.dataset.notes = String(Number(document.body.dataset.notes ?? 0) + 1);
        start.call(this, when);
      };
    });
    const body = page.locator('body');
    const driveTo = (id: string) => marker(friend, id).click();
    await openPosition(server, [friend, page], twoPlayers);

    // A modal dialog hides the rest of the page from a screen reader, but not the updates.
    await page.getByTestId('settings-button').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await driveTo('chicago');
    await expect(spoken(page)).toContainText(/Ada [^.]*to Chicago/);
    await expect(spoken(page).locator('xpath=ancestor::*[@inert or @aria-hidden]')).toHaveCount(0);
    await expect(body).not.toHaveAttribute('data-notes');
    await page.keyboard.press('Escape');

    await choose(page, 'Spoken updates', 'Brief');
    await choose(page, 'Sound', 'On');
    await expect(body).toHaveAttribute('data-notes', '2');
    await driveTo('montreal');
    await expect(body).toHaveAttribute('data-notes', '3');
    await endTurnEarly(friend);
    await expect(spoken(page)).toContainText('Turn 2: Ben');
    // Read once: messages expire, so waiting for one to be absent would always succeed.
    expect(await spoken(page).textContent()).not.toMatch(/Ada [^.]*to Montr/);
  });
});

test('a board fits a phone either way up, with its side column in a sheet', async ({
  page,
  server,
}) => {
  await openPosition(server, [page], twoPlayers);
  for (const size of [PHONE, { width: PHONE.height, height: PHONE.width }]) {
    await page.setViewportSize(size);
    await expect(button(page, 'End turn')).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId('sheet-button')).toBeInViewport({ ratio: 1 });
    expect(await board(page).boundingBox()).toMatchObject(size);
    await expectNoSidewaysScroll(page);

    await expect(page.getByRole('log', { name: 'Log' })).toBeHidden();
    await toggleSheet(page);
    await expect(page.getByRole('log', { name: 'Log' })).toBeVisible();
    await expect(button(page, 'End turn')).toBeInViewport({ ratio: 1 });
    await toggleSheet(page);
  }
  await page.getByRole('link', { name: 'Skip to your moves' }).press('Enter');
  await expect(page.getByRole('region', { name: 'Your hand and moves' })).toBeFocused();
});

import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { withHands } from '../src/client/local/testing/positions';
import { board, button, endScreen, expect, expectAccessible, roleCard, test } from './helpers';
import { card, dialog, endTurnEarly, expectPawn, hand, marker, turn } from './pandemic/controls';

const cover = (page: Page) => page.getByTestId('cover');
const holder = (page: Page, name: string) => button(page, `${name}: switch player`);
const sample = (game: string) =>
  readFileSync(`src/client/local/testing/saves/1-${game}.json`, 'utf8');

const PREFERENCES = { botSpeed: 'instant', 'the-cure.introduction': 'seen' };

test.use({
  storageState({ server }, use) {
    const localStorage = Object.entries(PREFERENCES).map(([key, value]) => ({
      name: `cordon.v1.preference.${key}`,
      value: JSON.stringify(value),
    }));
    return use({ cookies: [], origins: [{ origin: server.url, localStorage }] });
  },
});

/** Puts a save in the browser, and opens it. */
async function open(page: Page, save: object | string, id = 'test') {
  const blank = { format: 1, seed: 1, moves: [], savedAt: 0, outcome: null };
  const text = typeof save === 'string' ? save : JSON.stringify({ ...blank, ...save });
  await page.addInitScript(
    ([id, text]) => (localStorage[`cordon.local.${id}`] ??= text),
    [id, text],
  );
  await page.goto(`/local/${id}`);
}

const savedMoves = (page: Page): Promise<[number, string][]> =>
  page.evaluate(
    () => JSON.parse(localStorage[`cordon.local.${location.pathname.split('/')[2]}`]).moves,
  );

const choose = (page: Page, group: string, value: string) =>
  page
    .getByRole('radiogroup', { name: group, exact: true })
    .getByText(value, { exact: true })
    .click();

test('Pandemic: two people with hidden hands pass the device, with a bot between them', async ({
  page,
}) => {
  await open(page, {
    game: 'pandemic',
    seats: [{ name: 'Ana' }, { bot: 'quick' }, { name: 'Ben' }],
    record: withHands([['lima'], ['cairo'], ['tokyo', 'one-quiet-night']], { openHands: false }),
  });
  async function takeDevice(name: string) {
    await expect(cover(page)).toContainText(`Pass the device to ${name}`);
    expect(await page.content()).not.toMatch(/lima|tokyo|quiet.night|data-card/i);
    await button(page, `I am ${name}: show my hand`).click();
  }
  await expect(cover(page)).toBeVisible();
  await expectAccessible(page);
  await takeDevice('Ana');
  await expect(card(hand(page), 'lima')).toBeVisible();
  await expect(card(board(page), 'tokyo')).toHaveCount(0);

  await holder(page, 'Ana').click();
  await expectAccessible(page);
  await button(page, 'Switch to Ben').click();
  await takeDevice('Ben');
  await card(hand(page), 'one-quiet-night').click();
  await button(page, 'Play this event').click();

  await takeDevice('Ana');
  await endTurnEarly(page);
  await expect(page.getByTestId('handover')).toContainText('Ben is next.');
  await expect(hand(page).locator('[data-card]')).toHaveCount(3);
  await button(page, 'Hide my hand').click();
  await takeDevice('Ben');
  await expect(card(hand(page), 'tokyo')).toBeVisible();
  await expect(card(board(page), 'lima')).toHaveCount(0);
  expect(await savedMoves(page)).toContainEqual([1, 'endActions']);
});

test('The Cure: two people and a bot set up, choose roles and share the screen', async ({
  page,
}) => {
  await page.goto('/local/new/the-cure');
  await page.getByLabel('Name for seat 1').fill('Ana');
  await page.getByLabel('Name for seat 2').fill('Ben');
  await button(page, 'Add a bot').click();
  await choose(page, 'Who plays seat 3', 'Quick bot');
  await choose(page, 'Roles', 'Chosen');
  await expectAccessible(page);
  await button(page, 'Start the game').click();

  await expect(page.getByText('Ana, choose your role.')).toBeVisible();
  await choose(page, 'Who goes first', 'Ben');
  await roleCard(page, 'Medic').click();
  await expect(page.getByText('Ben, choose your role.')).toBeVisible();
  await expectAccessible(page);
  await roleCard(page, 'Scientist').click();

  await expect(board(page).getByRole('heading', { name: 'Ben’s turn' })).toBeVisible();
  await holder(page, 'Ben').click();
  await button(page, 'Switch to Ana').click();
  await expect(page.getByTestId('handover')).toContainText('Paused while Ana has the device.');
  await button(page, 'Carry on').click();
  await button(page, /^Roll \d/).click();
  expect((await savedMoves(page)).at(-1)!.slice(0, 2)).toEqual([1, 'roll']);
});

test('The Cure: a closed tab resumes from the home page, with the same dice', async ({
  page,
  context,
}) => {
  const setupData = { randomRoles: true, starter: 0 };
  await open(page, { game: 'the-cure', seats: [{}, { bot: 'quick' }], setupData });
  await button(page, /^Roll \d/).click();
  const tray = (tab: Page) => tab.getByRole('region', { name: 'Dice and actions' });
  await expect(button(page, /^Roll \d/)).toBeHidden();
  const rolled = await tray(page).ariaSnapshot();
  await page.close();

  const tab = await context.newPage();
  await tab.goto('/');
  await tab.getByRole('link', { name: /The Cure.*Resume/ }).click();
  await expect.poll(() => tray(tab).ariaSnapshot()).toBe(rolled);
});

test('Pandemic: a second tab takes the game over, and the first resumes it after that closes', async ({
  page,
  context,
}) => {
  await open(page, { game: 'pandemic', seats: [{}, {}], record: withHands([[], []]) });
  await expect(board(page)).toBeVisible();
  const tab = await context.newPage();
  await tab.goto('/local/test');
  await expect(page.getByRole('heading', { name: /moved to another tab/ })).toBeVisible();
  await marker(tab, 'chicago').click();
  await expectPawn(tab, 0, 'chicago');
  await tab.close();

  await button(page, 'Play here').click();
  await expectPawn(page, 0, 'chicago');
  await button(page, 'Undo').click();
  await expectPawn(page, 0, 'atlanta');
});

test('a finished game offers its record, its review and a rematch', async ({ page }) => {
  const record = withHands([[], []]);
  record.position.playerDeck = [];
  await open(page, { game: 'pandemic', seats: [{}, {}], record, moves: [[0, 'endActions']] });
  const downloading = page.waitForEvent('download');
  await button(page, /record/i).click();
  const file = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  expect(file.moves).toEqual([[0, 'endActions']]);
  await expect(endScreen(page).getByRole('link')).toHaveAttribute('href', '/review/local/test');

  await button(page, /^(Rematch|Play again)/).click();
  await expect(button(page, 'End turn')).toBeVisible();
  expect(await savedMoves(page)).toEqual([]);
});

test('a save is marked in the list, and its open tab is told when it is deleted', async ({
  page,
  context,
}) => {
  await open(page, {
    game: 'pandemic',
    seats: [{}, { bot: 'quick' }],
    record: withHands([[], []]),
  });
  await expect(board(page)).toBeVisible();
  const home = await context.newPage();
  await home.goto('/');
  await expect(home.getByRole('region', { name: 'Saved on this device' })).toContainText(
    /Player 1 and \w+ \(bot\)From turn 1 of a reviewed game/,
  );
  await button(home, /^Delete: Pandemic/).click();
  await dialog(home).getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('heading', { name: 'This game was deleted' })).toBeVisible();
});

test('a damaged save is explained, and kept until it is deleted', async ({ page }) => {
  await open(page, sample('pandemic').slice(0, 300));
  await expect(page.getByRole('heading', { name: 'This save is damaged' })).toBeVisible();
  await expect(page.getByText(/^The first mistake is in line/)).toBeVisible();
  await page.locator('main').getByRole('link').click();
  await button(page, 'Delete: This save is damaged').click();
  await expectAccessible(page);
  await dialog(page).getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('region', { name: 'Saved on this device' })).toBeHidden();
});

test.describe('with the service worker', () => {
  // The worker takes control only once it has stored the whole site.
  test.use({ serviceWorkers: 'allow', actionTimeout: 60_000 });

  test('Update works in the tab of a first visit, after another tab has taken it', async ({
    page,
    context,
  }) => {
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expect(button(page, 'Update')).toBeHidden();

    const other = await context.newPage();
    await other.goto('/healthz');
    // To the browser, a worker at another address is a new version.
    await other.evaluate(() => navigator.serviceWorker.register('/sw.js?next').then(() => {}));
    await expect(button(page, 'Update')).toBeVisible();
    await other.evaluate(async () => {
      (await navigator.serviceWorker.ready).waiting!.postMessage({ type: 'SKIP_WAITING' });
    });
    await page.waitForFunction(() =>
      navigator.serviceWorker.controller!.scriptURL.endsWith('next'),
    );
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  });

  test('one visit to the home page is enough to play both games offline with a bot', async ({
    page,
    context,
    server,
  }) => {
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await context.newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(JSON.parse(data!)).toMatchObject({ name: 'Cordon', display: 'standalone' });
    expect((await page.goto('/healthz'))!.fromServiceWorker()).toBe(false);

    // Emulation alone might leave the service worker a way out.
    await server.kill();
    try {
      await context.setOffline(true);
      const seats = [{ bot: 'expert' }, { name: 'Ana' }];
      await open(page, { game: 'pandemic', seats, record: withHands([[], []]) }, 'cards');
      await expect(turn(page)).toContainText('Your turn');
      await marker(page, 'chicago').click();
      await expectPawn(page, 1, 'chicago');

      const setupData = { randomRoles: true, starter: 0 };
      await open(page, { game: 'the-cure', seats, setupData }, 'dice');
      await button(page, /^Roll \d/).click();
      expect((await savedMoves(page)).map(([seat, name]) => `${seat} ${name}`)).toEqual(
        expect.arrayContaining(['0 roll', '0 say', '1 roll']),
      );

      await page.goto('/');
      await page
        .getByTestId('game-pandemic')
        .getByRole('button', { name: 'Play with bots' })
        .click();
      await expect(board(page)).toBeVisible();
      await expect(page).toHaveURL(/\/local\//);

      const cached = await page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.map(({ url }) => new URL(url).pathname);
      });
      const assets = readdirSync('dist/client/assets')
        .filter((name) => !/\.(gz|br)$/.test(name))
        .map((name) => `/assets/${name}`);
      expect(cached).toEqual(expect.arrayContaining(assets));
    } finally {
      await server.start();
    }
  });
});

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { LANGUAGES } from '../src/client/languages';
import {
  addBots,
  board,
  button,
  createTable,
  endScreen,
  expect,
  idleToTheEnd,
  joinTable,
  leaveApp,
  openTable,
  pickRole,
  playWithBots,
  reserveSeats,
  roleCard,
  seatList,
  test,
} from './helpers';

const game = 'pandemic';
const region = (page: Page, name: string) => page.getByRole('region', { name });
const dropped = (page: Page) => page.getByText('Connection lost');

async function startTogether(page: Page, friend: Page): Promise<string> {
  const link = await openTable([page, friend], { setupData: { randomRoles: true } });
  await expect(board(page)).toBeVisible();
  await expect(board(friend)).toBeVisible();
  return link;
}

async function giveUpSeat(page: Page) {
  await button(page, 'Leave the table').click();
  await button(page, 'Give up my seat').click();
  await expect(page).toHaveURL('/');
}

test.describe('the home page', () => {
  test('says that it is unofficial, and leads a newcomer to a lesson', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByRole('contentinfo')).toContainText('unofficial');
    await region(page, 'Learn to play').getByRole('link').first().click();
    await expect(page).toHaveURL('/learn/pandemic');
  });

  test('leads to every other way to play', async ({ page }) => {
    const card = page.getByTestId('game-the-cure');
    await page.goto('/');
    for (const [control, path] of [
      [card.getByRole('button', { name: 'On this device' }), '/local/new/the-cure'],
      [card.getByRole('button', { name: 'Around one screen' }), '/screen/new/the-cure'],
      [card.getByRole('button', { name: 'Quick match' }), '/quick/the-cure'],
      [page.getByRole('link', { name: 'Daily challenge' }), '/daily'],
      [page.getByRole('link', { name: 'Statistics' }), '/stats'],
      [page.getByRole('link', { name: 'Open a record' }), '/review'],
    ] as const) {
      await control.click();
      await expect(page).toHaveURL(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
      await expect(page.getByText('Outside the cordon')).toBeHidden();
      await page.goBack();
    }
  });

  for (const locale of LANGUAGES) {
    test.describe(() => {
      test.use({ locale });
      test(`loads at most 200 KB of compressed script in ${locale}`, async ({ page }) => {
        const scripts: Promise<Buffer>[] = [];
        page.on('response', (response) => {
          if (response.url().endsWith('.js')) scripts.push(response.body());
        });
        // The page is at its heaviest with a saved game to list, and with its offline helper in.
        await page.addInitScript(() => (localStorage['cordon.local.any'] = '{}'));
        await Promise.all([page.waitForResponse(/workbox-window/), page.goto('/')]);
        await expect(page.locator('a[href="/local/any"]')).toBeVisible();
        await expect(page.locator('html')).toHaveAttribute('lang', locale);

        const files = await Promise.all(scripts);
        const bytes = files.reduce((sum, script) => sum + gzipSync(script).length, 0);
        console.log(`The home page loads ${bytes} bytes of gzipped script in ${locale}.`);
        expect(bytes).toBeGreaterThan(0);
        expect(bytes).toBeLessThan(200_000);
      });
    });
  }

  for (const game of ['pandemic', 'the-cure']) {
    test(`starts ${game} with bots in one click, and leads back to it`, async ({ page }) => {
      const link = await playWithBots(page, game);
      await page.goBack();
      await region(page, 'My games')
        .getByRole('link', { name: /Resume|Your move/ })
        .click();
      await expect(page).toHaveURL(link);
      await expect(board(page)).toBeVisible();
      // A board may greet a newcomer with a dialog.
      await page.keyboard.press('Escape');
      await button(page, 'Rules').click();
      await expect(page.getByRole('dialog').getByRole('article')).toContainText(/outbreak/i);
    });

    test(`leads to the rules of ${game}`, async ({ page }) => {
      await page.goto('/');
      await page.getByTestId(`game-${game}`).getByRole('link', { name: 'Rules' }).click();
      await expect(page.getByRole('article')).toContainText(/outbreak/i);
    });
  }

  test('lists a public table with a free seat, and never a private one', async ({
    page,
    friend,
  }) => {
    await createTable(page, { game, name: 'Hidden host' });
    const link = await createTable(page, {
      game,
      name: '<b>Open</b> {{host}}',
      options: { 'Who can join': 'Public' },
    });
    await friend.goto('/');
    const tables = region(friend, 'Open tables');
    await expect(tables).toContainText('<b>Open</b> {{host}}');
    await expect(tables).not.toContainText('Hidden host');
    await tables.getByRole('link', { name: /1 seat free/ }).click();
    await expect(friend).toHaveURL(link);
  });

  test('carries on without the server, and notices its return', async ({ page }) => {
    const notice = page.getByText('There is no connection to the server');
    await page.route(/\/(api|games)\//, (route) => route.abort());
    await page.goto('/');
    await expect(notice).toBeVisible();
    await expect(button(page, 'Quick match').first()).toBeDisabled();
    await expect(region(page, 'Open tables')).toBeHidden();
    await button(page, 'Play with bots').first().click();
    await expect(page).toHaveURL(/\/local\//);
    await expect(board(page)).toBeVisible();

    await page.unrouteAll();
    await page.goBack();
    await expect(region(page, 'Open tables')).toBeVisible();
    await expect(notice).toBeHidden();
  });

  test('shrugs off damaged storage', async ({ page }) => {
    await leaveApp(page);
    await page.evaluate(() => {
      localStorage['cordon.v1.seats'] = '[null, {"matchID": 3}]';
      localStorage['cordon.v1.name'] = '{';
      localStorage['cordon.v1.preference.theme'] = '"plaid"';
    });
    await playWithBots(page, game);
  });
});

test('a friend joins by link, a bot fills up, and all choose roles', async ({ page, friend }) => {
  const link = await createTable(page, { game, players: 3 });
  await page.context().grantPermissions(['clipboard-read']);
  await button(page, 'Copy').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await joinTable(friend, link);
  await addBots(page);
  await button(friend, /^Take out/).click();
  await expect(seatList(page)).toHaveText([/Host/, /Friend/, /Empty seat/]);
  await addBots(friend);

  await pickRole(page, 'Medic');
  await expect(roleCard(friend, 'Medic')).toBeDisabled();
  await roleCard(friend, 'Medic').click({ force: true });
  await expect(friend.getByRole('tooltip')).toHaveText('Host has chosen that role.');

  await friend.reload();
  await pickRole(friend, 'Scientist');
  await expect(board(page)).toContainText('Medic');
  await expect(board(friend)).toContainText('Scientist');
});

test('the options in the form reach the table', async ({ page, request }) => {
  const options = { Difficulty: /6/, Edition: /First/, Hints: 'Off' };
  const link = await createTable(page, { game, players: 4, options });
  const table = await (await request.get(link.replace('/t/', '/api/tables/'))).json();
  expect(table).toMatchObject({
    options: { epidemics: 6, edition: 1 },
    setupData: { hints: false },
  });
  expect(table.seats).toHaveLength(4);

  await page.getByRole('radiogroup', { name: 'Who goes first' }).getByText('Host').click();
  await addBots(page);
  await pickRole(page);
  await expect(page.getByRole('log', { name: 'Log' })).toContainText('Turn 1: Host');
});

test('a seat left in mid-game goes to a bot, and its owner may watch', async ({ page, friend }) => {
  const link = await startTogether(page, friend);
  await giveUpSeat(friend);
  const notice = page.getByText('Friend has left the table');
  await expect(notice).toBeVisible();
  await button(page, 'Seat a bot').click();
  await expect(notice).toBeHidden();

  await friend.goto(link);
  await expect(friend.getByText('Watching', { exact: true })).toBeVisible();
  await expect(board(friend)).toBeVisible();

  await giveUpSeat(page);
  await expect(friend.getByRole('heading', { name: 'No table here' })).toBeVisible();
});

test('a game carries on after kill -9, without a reload, and gives its record', async ({
  page,
  friend,
  server,
}) => {
  await openTable([page, friend], { players: 3, setupData: { bots: [2], botLevel: 'quick' } });
  await pickRole(page, 'Medic');
  await expect(seatList(friend).first()).toContainText('Medic');
  await page.evaluate(() => (document.body.dataset.sameDocument = 'yes'));

  async function crash(meanwhile = async () => {}) {
    await server.kill();
    await expect(dropped(page)).toBeVisible();
    await meanwhile();
    await server.start();
    await expect(dropped(page)).toBeHidden();
    await expect(dropped(friend)).toBeHidden();
  }

  await crash(async () => {
    await pickRole(friend);
    await expect(friend.getByText('The server is not answering')).toBeVisible();
  });
  await pickRole(friend);
  await expect(board(page)).toContainText('Medic');

  await crash();
  await Promise.all([idleToTheEnd(page), idleToTheEnd(friend)]);
  await expect(endScreen(page)).toContainText('You all lose');
  await expect(endScreen(friend)).toBeVisible();
  await expect(page.locator('body')).toHaveAttribute('data-same-document', 'yes');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download record').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({ game });
});

for (const [path, heading] of [
  ['/nowhere', 'Outside the cordon'],
  ['/rules/chess', 'Outside the cordon'],
  ['/t/unknown', 'No table here'],
]) {
  test(`${path} says what is missing`, async ({ page }) => {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  });
}

test('a page that fails to load offers a reload', async ({ page }) => {
  const matchID = await reserveSeats([page]);
  await page.route('**/assets/TablePage-*.js', (route) => route.abort());
  await page.goto(`/t/${matchID}`);
  await expect(page.getByRole('heading', { name: 'This page broke' })).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(seatList(page)).toHaveCount(2);
});

import type { Page } from '@playwright/test';
import {
  board,
  button,
  expect,
  expectAccessible,
  leaveApp,
  openTable,
  pickRole,
  seatList,
  test,
} from './helpers';
import { endTurnEarly } from './pandemic/controls';
import { player, openPosition } from './pandemic/position';

const game = 'pandemic';
const region = (page: Page, name: string) => page.getByRole('region', { name });
const chatLog = (page: Page) => page.getByRole('log', { name: 'Chat messages' });

async function say(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}

/** Gives the table's link. The first edition lets the host go first. */
async function startTogether(page: Page, friend: Page): Promise<string> {
  const setupData = { edition: 1, starter: 0, randomRoles: true, awayMinutes: 10 };
  const link = await openTable([page, friend], { setupData });
  for (const player of [page, friend]) await expect(board(player)).toBeVisible();
  return link;
}

test('a quick match shows who waits, and seats them together with a bot', async ({
  page,
  friend,
}) => {
  await page.goto('/');
  await page.getByTestId(`game-${game}`).getByRole('button', { name: 'Quick match' }).click();
  await page.getByLabel('Your name').fill('<i>Ada</i>');
  await page.getByRole('radiogroup', { name: 'Players' }).getByText('3').click();
  await button(page, 'Find teammates').click();
  await expect(page.getByRole('timer')).toHaveText(/Bots take the empty seats in \d+ seconds/);

  await friend.goto('/quick/the-cure');
  await friend.getByLabel('Your name').fill('Ben');
  await expect(region(friend, 'Waiting now')).toContainText('<i>Ada</i>');
  await button(friend, 'Join them').click();
  await expect(page.getByRole('list', { name: 'Your table so far' })).toContainText('Ben');
  await expectAccessible(page);
  await button(page, 'Start now with bots').click();
  for (const player of [page, friend]) {
    await expect(seatList(player)).toHaveText([/<i>Ada/, /Ben/, /Lantern/]);
  }
});

test('the list of tables follows the server, a page and a filter at a time', async ({ page }) => {
  await page.goto('/');
  const list = region(page, 'Open tables');
  await list.getByLabel('Game').selectOption('the-cure');
  await list.getByLabel('Table size').selectOption('5');
  await expect(list).toContainText('No table fits');
  for (const [index, numPlayers] of [5, 5, 5, 5, 5, 5, 4].entries()) {
    const created = await page.request.post('/games/the-cure/create', { data: { numPlayers } });
    const { matchID } = await created.json();
    await page.request.post(`/games/the-cure/${matchID}/join`, {
      data: { playerName: `Host ${index}` },
    });
  }
  await expect(list.getByRole('link')).toHaveText([/Host 5/, /Host 4/, /Host 3/, /2/, /Host 1/]);
  await button(page, 'Older tables').click();
  await expect(list.getByRole('link')).toHaveText([/Host 0/]);
});

test('a friend comes by code, chats, and is moved and removed by the host', async ({
  page,
  friend,
}) => {
  await openTable([page], { players: 3 });
  await expect(page.getByText('There is no QR code')).toBeVisible();
  const code = await page.getByTestId('table-code').innerText();
  await friend.goto('/');
  await friend.getByLabel('Have a table’s code?').fill(code.toLowerCase().replace('-', '  '));
  await friend.keyboard.press('Enter');
  await friend.getByLabel('Your name').fill('Ben');
  await button(friend, 'Take a seat').click();
  await expect(seatList(friend).nth(1)).toContainText('you');
  await pickRole(friend, 'Medic');

  await say(friend, '<img src=x> hello');
  await expect(chatLog(page)).toContainText('Ben <img src=x> hello');
  await page.reload();
  await button(page, 'Mute Ben').click();
  await expect(chatLog(page)).not.toContainText('hello');
  await button(page, 'Unmute Ben').click();
  await expect(chatLog(page)).toContainText('hello');

  await expectAccessible(page);

  await expect(button(friend, /^Move/)).toHaveCount(0);
  await button(page, 'Move Ben up').click();
  await expect(seatList(friend)).toHaveText([/Benyou.*Medic/, /Host/, /Empty seat/]);
  await expect(seatList(page).nth(1)).toContainText('you');
  await button(page, 'Remove Ben').click();
  await expect(friend.getByText('The host has removed you').first()).toBeVisible();
  await expect(seatList(page)).toHaveText([/Empty seat/, /Host/, /Empty seat/]);
});

test('the QR code holds the network address, never localhost', async ({ page }) => {
  // The test's server listens on loopback alone, so it has no such address to give.
  const lan = ['http://192.0.2.7:8000'];
  await page.route('**/api/site', (route) => route.fulfill({ json: { lan } }));
  const link = lan[0] + new URL(await openTable([page])).pathname;
  await expect(page.getByLabel('Link to this table')).toHaveValue(link);
  await expect(page.getByRole('img', { name: `QR code for ${link}` })).toBeVisible();
});

test('a turn is announced, and a private link brings the seat to another device', async ({
  page,
  friend,
}) => {
  await startTogether(page, friend);
  await expect(page).toHaveTitle(/^Your move/);
  await expect(friend).toHaveTitle(/^Pandemic/);
  await page.keyboard.press('Escape');
  await button(page, 'Seats and invitations').click();
  await button(page, 'Play on another device').click();
  const link = await page.getByLabel('Private link to your seat').inputValue();
  await expectAccessible(page);

  // The friend's browser keeps the seat that it has, and then plays the part of a new device.
  await friend.goto(link);
  await expect(friend.getByText('already has another seat')).toBeVisible();
  await leaveApp(friend);
  await friend.evaluate(() => localStorage.clear());
  await friend.context().clearCookies();
  const requested: string[] = [];
  friend.on('request', (request) => requested.push(request.url().split('#')[0]));
  await friend.goto(link);
  await expect(friend).toHaveTitle(/^Your move/);
  expect([friend.url(), ...requested].join()).not.toContain(link.split('=')[1]);

  await friend.addInitScript(() => {
    document.hasFocus = () => false;
    class Noted {
      static permission = 'granted';
      static requestPermission = async () => 'granted';
      constructor(title: string) {
        document.body.dataset.notified = title;
      }
      close() {}
    }
    Object.assign(window, { Notification: Noted });
  });
  await friend.goto('/');
  await expect(region(friend, 'My games').getByRole('link')).toContainText('Your move');
  await button(friend, 'Notify me').click();
  await expect(friend.locator('body')).toHaveAttribute('data-notified', 'Your move');
});

test('a dropped line mends, an absence is shown, and a seat comes back from a bot', async ({
  page,
  friend,
}) => {
  const link = await startTogether(page, friend);
  await page.context().setOffline(true);
  await expect(page.getByText('Connection lost')).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText('Connection lost')).toBeHidden();

  await page.goto('/');
  await expect(friend.getByRole('timer')).toHaveText(/Host is away.*after 10 minutes/);
  await friend.keyboard.press('Escape');
  await button(friend, 'Leave the table').click();
  await button(friend, 'Give up my seat').click();
  await page.goto(link);
  await expect(board(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Seat a bot').click();

  await region(friend, 'My games').getByRole('link', { name: 'You left' }).click();
  await button(friend, 'Take back my seat').click();
  await button(friend, 'Chat').click();
  await say(friend, 'I am back');
  await button(page, 'Chat: 1 new message').click();
  await expect(chatLog(page)).toHaveText(/^[\d:]+\s[AP]M Friend I am back$/);
  await expectAccessible(page);
});

test('the holder of an event closes the tab, and the game goes on after a shown wait', async ({
  page,
  friend,
  server,
}) => {
  await openPosition(server, [page, friend], {
    players: [player('medic'), player('scientist', ['one-quiet-night'])],
    playerDeck: ['lima', 'essen', 'paris', 'tokyo'],
    infectionDeck: ['cairo', 'delhi'],
  });
  await friend.close();
  await endTurnEarly(page);
  await expect(page.getByRole('timer')).toHaveText(/Ben is away, and will pass .* in \d+ sec/);
  await expect(page.getByRole('log', { name: 'Log' })).toContainText('Turn 2: Ben');
});

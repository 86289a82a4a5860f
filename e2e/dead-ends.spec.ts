// Ways off the usual path of online play, each of which must lead somewhere.
import type { Page } from '@playwright/test';
import {
  board,
  button,
  endScreen,
  expect,
  expectAccessible,
  openTable,
  seatList,
  test,
} from './helpers';
import { endTurnEarly, log } from './pandemic/controls';
import { player, openPosition } from './pandemic/position';

const game = 'pandemic';
const party = (page: Page) => page.getByRole('list', { name: 'Your table so far' });

/** The private link of the one seat that `page` holds. */
async function privateLink(page: Page): Promise<string> {
  const [{ credentials }] = await page.evaluate(() => JSON.parse(localStorage['cordon.v1.seats']));
  return `${page.url()}#seat=${credentials}`;
}

test('after "Not now", a rematch can still be joined, or its seat freed', async ({
  page,
  friend,
  server,
}) => {
  await openPosition(server, [page, friend], {
    players: [player('medic'), player('scientist')],
    outbreaks: 7,
    cubes: { cairo: { black: 3 } },
    infectionDeck: ['cairo'],
  });
  await endTurnEarly(page);
  await expect(endScreen(friend)).toBeVisible();
  await button(page, 'Rematch').click();
  await button(friend, 'Not now').click();
  await expect(seatList(page).nth(1)).toContainText('Answered “Not now”');
  await expectAccessible(page);

  await friend.goto(page.url());
  await expect(button(friend, 'Join the rematch')).toBeVisible();
  await friend.getByRole('link', { name: 'Cordon home' }).click();
  await friend.getByRole('region', { name: 'My games' }).getByText('Rematch').click();
  await expect(button(friend, 'Join the rematch')).toBeVisible();

  await button(page, 'Free the seat').click();
  await friend.getByLabel('Your name').fill('Ben');
  await button(friend, 'Take a seat').click();
  await expect(board(page)).toBeVisible();
});

test('a place in line outlasts a reload, and a teammate who cancels too late', async ({ page }) => {
  const post = async (route: string, data: object) =>
    (await page.request.post(`/api/quick${route}`, { data })).json();
  await page.goto(`/quick/${game}`);
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Find teammates').click();
  await expect(party(page)).toContainText('Ada');
  await page.reload();
  await expect(party(page)).toContainText('Ada');

  const { queues } = await (await page.request.get('/api/quick')).json();
  const { ticket } = await post('', { ...queues[0], playerName: 'Ben' });
  await expect.poll(() => post('/poll', { ticket })).toHaveProperty('seat');
  await expect(seatList(page)).toHaveText([/Ada/, /Ben/]);
  await post('/leave', { ticket });
  await expect(page.getByText('you have your place in line back')).toBeVisible();
  await expect(party(page)).toHaveText(/Ada.*Looking for a teammate/);

  const left = page.waitForResponse('**/api/quick/leave');
  await page.getByRole('link', { name: 'Cordon home' }).click();
  await left;
});

test('a private link works in the code box, and outlasts a failed request', async ({
  page,
  friend,
}) => {
  await openTable([page]);
  const box = friend.getByLabel('Have a table’s code?');
  await friend.goto('/');
  await box.fill('nonsense');
  await box.press('Enter');
  await expect(friend.getByText('No table has that code')).toBeVisible();

  await friend.route('**/api/seats', (route) => route.abort());
  await box.fill(`My seat: ${await privateLink(page)}`);
  await box.press('Enter');
  await expect(friend).toHaveURL(/#seat=/);
  expect(await friend.getByText('No table has that code').count()).toBe(0);
  await expect(friend.getByText('The server is not answering')).toBeVisible();
  await friend.unrouteAll();
  await expect(seatList(friend).first()).toContainText('Hostyou');
  await expect(friend).toHaveURL(page.url());
});

test('a half-typed chat line outlasts a moved seat and a reload', async ({ page, friend }) => {
  await openTable([page, friend], { names: ['Host', 'Ben'] });
  const line = friend.getByRole('textbox', { name: 'Message' });
  await line.fill('Shall I');
  await button(page, 'Move Ben up').click();
  await expect(seatList(friend).first()).toContainText('Benyou');
  await friend.keyboard.type(' start?');
  await expect(line).toHaveValue('Shall I start?');
  await friend.reload();
  await line.press('Enter');
  await expect(page.getByRole('log', { name: 'Chat messages' })).toHaveText(
    /^[\d:]+\s[AP]M Ben Shall I start\?$/,
  );
});

test('of two devices that pass for one seat, the slower shows no refusal', async ({
  page,
  friend,
  server,
}) => {
  // Between two infection cards, each device passes by habit. Both passes are held on their way.
  const heldBack = new Map<Page, () => void>();
  let refusals = 0;
  for (const device of [page, friend]) {
    await device.routeWebSocket(/socket\.io/, (near) => {
      const far = near.connectToServer();
      let isBetweenCards = false;
      near.onMessage((message) => {
        const isHabit = isBetweenCards && message.includes('"pass"') && !heldBack.has(device);
        if (isHabit) heldBack.set(device, () => far.send(message));
        else far.send(message);
      });
      far.onMessage((message) => {
        near.send(message);
        isBetweenCards ||= message.includes('"infectionsDone":1');
        if (message.includes('"refusal"')) refusals++;
      });
    });
  }
  await openPosition(server, [page], {
    players: [player('medic', ['airlift']), player('scientist')],
    infectionDeck: ['cairo', 'delhi'],
  });
  await friend.goto(await privateLink(page));
  await expect(board(friend)).toBeVisible();

  await endTurnEarly(page);
  await button(page, 'Continue').click();
  await expect.poll(() => heldBack.size).toBe(2);
  heldBack.get(page)!();
  await expect(log(friend)).toContainText('Delhi');
  heldBack.get(friend)!();
  await expect.poll(() => refusals).toBe(1);
  await button(friend, 'Seats and invitations').click();
  expect(await friend.getByText('Somebody else moved first').count()).toBe(0);
});

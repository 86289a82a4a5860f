import { expect } from '@playwright/test';
import { board, button, joinTable, openTable, test } from './helpers';
import { dialog, endTurnEarly, log, prompt, turn } from './pandemic/controls';
import { player, openPosition } from './pandemic/position';

const rules = { openHands: false, consent: 'ask' };

test('a pause names nobody, and a setting holds on every device of the seat', async ({
  server,
  page,
  friend,
  browser,
}) => {
  const players = [player('medic', ['lima']), player('scientist', ['airlift'])];
  await openPosition(server, [page, friend], { rules, players });
  const laptop = await (await browser.newContext()).newPage();
  const [{ credentials }] = JSON.parse(
    await friend.evaluate(() => localStorage['cordon.v1.seats']),
  );
  await laptop.goto(`${friend.url()}#seat=${credentials}`);
  await button(laptop, 'Play settings').click();
  await dialog(laptop).getByText('Always', { exact: true }).click();
  await expect(laptop.getByRole('radio', { name: 'Always', exact: true })).toBeChecked();
  await laptop.close();

  await endTurnEarly(page);
  await expect(turn(page)).toContainText('Pausing for events');
  await button(friend, 'Continue').click();
  await expect(log(friend)).toContainText('Infection 1 of 2');
  await expect(prompt(friend, 'window')).toBeVisible();
  await expect(log(friend)).not.toContainText('Infection 2 of 2');
});

test('a stand-in is announced, plays under its own name, and is reported on', async ({
  server,
  page,
  friend,
}) => {
  const players = [player('medic', ['lima']), player('scientist', ['tokyo'])];
  await openPosition(server, [page, friend], { rules, players });
  const link = friend.url();
  await button(friend, 'Leave the table').click();
  await button(friend, 'Give up my seat').click();
  await expect(page.getByText('a bot will tell everyone the cards that Ben held')).toBeVisible();
  await button(page, 'Seat a bot').click();
  await endTurnEarly(page);
  await expect(log(page)).toContainText('Turn 3: Ada');

  await friend.goto(link);
  await button(friend, 'Take back my seat').click();
  await expect(button(friend, 'See what it did')).toBeVisible();
  await button(friend, 'See what it did').click();
  await expect(dialog(friend)).toContainText('Compass (for Ben) told the table about Tokyo.');
  await expect(log(page)).toContainText('Compass (for Ben) told the table about Tokyo.');
  await friend.keyboard.press('Escape');
  await expect(button(friend, 'See what it did')).toBeHidden();
  await friend.reload();
  await expect(board(friend)).toBeVisible();
  await expect(button(friend, 'See what it did')).toBeHidden();
});

test('a removed player gets no seat until the host lets them back in', async ({ page, friend }) => {
  const link = await openTable([page, friend], { players: 3 });
  await button(page, 'Remove Friend').click();
  await expect(friend.getByText('The host has removed you').first()).toBeVisible();
  await friend.reload();
  await expect(friend.getByText('The host has removed you')).toBeVisible();
  await expect(button(friend, 'Take a seat')).toBeHidden();
  await button(page, 'Let back in').click();
  await joinTable(friend, link);
});

import type { Page } from '@playwright/test';
import { addBots, board, button, createTable, endScreen, expect, joinTable, test } from './helpers';
import { dialog, endTurnEarly, hand, log, prompt, turn } from './pandemic/controls';

/** Drives to a neighbor, then ends the turn: play that is sure to lose before long. */
async function takeTurn(page: Page) {
  await page.locator('[data-city][aria-label$=", 1 action"]').first().press('Enter');
  await expect(turn(page)).toContainText('3 actions left');
  await endTurnEarly(page);
}

/** Answers whatever the game asks of this player, until it ends. */
async function playToTheEnd(page: Page) {
  const acting = turn(page).filter({ hasText: /Your turn.*4 actions left/ });
  const discard = prompt(page, 'discard');
  const consent = prompt(page, 'consent');
  await button(page, 'Play settings').click();
  await dialog(page).getByText('Never').click();
  await page.keyboard.press('Escape');

  for (;;) {
    await expect(acting.or(discard).or(consent).or(endScreen(page))).toBeVisible({
      timeout: 60_000,
    });
    if (await endScreen(page).isVisible()) return;
    if (await acting.isVisible()) {
      await takeTurn(page);
    } else if (await consent.isVisible()) {
      await button(page, 'Always allow').click();
      await expect(consent).toBeHidden();
    } else if (await discard.isVisible()) {
      const held = await hand(page).getByRole('button').count();
      await hand(page).getByRole('button').first().click();
      await button(page, /^Discard /).click();
      await expect(hand(page).getByRole('button', { includeHidden: true })).not.toHaveCount(held);
    }
  }
}

test('two people and two bots play to the end, and start a rematch', async ({ page, friend }) => {
  test.slow();
  const options = { Difficulty: 'Heroic (6)', Roles: 'Random' };
  const link = await createTable(page, { game: 'pandemic', players: 4, options });
  await joinTable(friend, link);
  await addBots(page);

  await Promise.all([playToTheEnd(page), playToTheEnd(friend)]);
  const reason = /eighth outbreak|cubes ran out|Time ran out|diseases are cured/;
  await expect(endScreen(page)).toContainText(reason);
  await expect(endScreen(friend)).toContainText(reason);

  await button(page, 'Rematch').click();
  await expect(page).not.toHaveURL(link);
  await friend
    .getByRole('dialog')
    .last()
    .getByRole('button', { name: /rematch|join/i })
    .click();
  await expect(friend).toHaveURL(page.url());
  await expect(board(friend)).toBeVisible();
  await expect(endScreen(friend)).toBeHidden();
  await expect(log(friend)).toContainText('Turn 1');
});

import type { Locator, Page } from '@playwright/test';
import { addBots, board, button, createTable, endScreen, expect, joinTable, test } from './helpers';
import { dialog, hand, log, prompt, turn } from './pandemic/controls';

test.use({ hasTouch: true });

type Press = (control: Locator) => Promise<void>;

const byTouch: Press = (control) => control.tap();

/** Uses the control's shortcut, or else tabs to it from wherever the focus is. */
const byKeyboard: Press = async (control) => {
  const { keyboard } = control.page();
  const shortcut = await control.getAttribute('data-shortcut');
  if (shortcut) return keyboard.press(shortcut);
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let stop = 0; stop < 50 && !(await hasFocus()); stop++) await keyboard.press('Tab');
  await expect(control).toBeFocused();
  await keyboard.press('Enter');
};

/** Goes to the nearest city, then ends the turn: play that is sure to lose before long. */
async function takeTurn(page: Page, press: Press) {
  const [moved, warned] = [turn(page).getByText('3 actions left'), button(page, 'Move anyway')];
  await press(button(page, 'Travel'));
  await press(dialog(page).locator('[data-card]').first());
  await expect(moved.or(warned)).toBeVisible();
  if (await warned.isVisible()) await press(warned);
  await expect(moved).toBeVisible();
  await press(button(page, 'End turn'));
  await press(button(page, /^(Draw cards|End turn anyway)$/));
  await expect(moved).toBeHidden();
}

/** Answers whatever the game asks of this player, until it ends. */
async function playToTheEnd(page: Page, press: Press) {
  const acting = turn(page).filter({ hasText: /Your turn.*4 actions left/ });
  const discard = prompt(page, 'discard');
  const consent = prompt(page, 'consent');
  // These players never stop for an event, unless it could save the game.
  const lastChance = prompt(page, 'window');
  const anyway = dialog(page).getByRole('button', { name: /^(Continue|Discard) anyway$/ });

  for (;;) {
    await expect(acting.or(discard).or(consent).or(lastChance).or(endScreen(page))).toBeVisible({
      timeout: 60_000,
    });
    if (await endScreen(page).isVisible()) return;
    if (await acting.isVisible()) {
      await takeTurn(page, press);
    } else if (await consent.isVisible()) {
      await press(button(page, 'Always allow'));
      await expect(consent).toBeHidden();
    } else if (await lastChance.isVisible()) {
      await press(button(page, 'Continue'));
      await press(anyway);
      await expect(anyway).toBeHidden();
    } else if (await discard.isVisible()) {
      const held = await hand(page).getByRole('button').count();
      await press(hand(page).getByRole('button').first());
      await press(button(page, /^Discard /));
      if (await anyway.isVisible()) await press(anyway);
      await expect(hand(page).getByRole('button', { includeHidden: true })).not.toHaveCount(held);
    }
  }
}

test('a whole game by keyboard and on a phone, with two bots, then a rematch', async ({
  page,
  friend,
}) => {
  test.slow();
  for (const each of [page, friend])
    await each.addInitScript(
      () => (localStorage['cordon.v1.preference.pandemic.stops'] = '"never"'),
    );
  const options = { Difficulty: 'Heroic (6)', Roles: 'Random' };
  const link = await createTable(page, { game: 'pandemic', players: 4, options });
  await joinTable(friend, link);
  await friend.setViewportSize({ width: 360, height: 640 });
  await addBots(page);

  await Promise.all([playToTheEnd(page, byKeyboard), playToTheEnd(friend, byTouch)]);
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
  await expect(log(page)).toContainText('Turn 1');
});

import { button, expect, reserveSeats, test } from './helpers';
import { dialog, endTurnEarly, log, turn } from './pandemic/controls';

/** The playback stays on its first long pause, however slow the machine is. */
function holdPlayback() {
  const wait = setTimeout;
  const isPause = (delay: number) => delay > 500 && delay < 2000;
  Object.assign(window, { setTimeout: (run, delay) => wait(run, isPause(delay) ? 1e6 : delay) });
}

test('whoever comes back to a slow table is told how it stands, and shown what they missed', async ({
  page,
  friend,
}) => {
  const setupData = { slow: true, roles: ['medic', 'scientist'], edition: 1, starter: 0 };
  const link = `/t/${await reserveSeats([page, friend], { setupData })}`;
  const [seat] = await friend.evaluate(() => JSON.parse(localStorage['cordon.v1.seats']));
  await friend.request.post(`/api/tables/${seat.matchID}/settings`, {
    data: { ...seat, settings: { orders: 'never' } },
  });
  const bar = page.getByRole('region', { name: 'Slow table' });

  await page.goto(link);
  await dialog(page).getByText('Never').click();
  await button(page, 'Save').click();
  await expect(bar).toContainText(/Your move · 2 days 23 hr left/);
  await endTurnEarly(page);
  await expect(bar).toContainText(/Waiting for Friend.*You can close this page/);
  await button(page, 'Chat').click();
  await page.getByLabel('Message', { exact: true }).fill('Over to you');
  await page.keyboard.press('Enter');

  await friend.goto('/');
  const row = friend.getByRole('region', { name: 'My games' }).getByRole('link');
  await expect(row).toContainText(/Turn 2 · 2 days 23 hr left\s*1 new message.*Your move/);
  await friend.emulateMedia({ reducedMotion: 'no-preference' });
  await friend.evaluate(holdPlayback);
  await row.click();
  await expect(turn(friend)).toContainText('Host');
  await button(friend, 'Skip to now').click();
  await expect(log(friend)).toContainText(/New since you left.*Turn 2: Friend \d+:\d\d/);
  await button(friend, 'Read what happened').click();
  await expect(dialog(friend)).toContainText('Host drew');

  // Both start their next table with their orders: one was asked, and one's seat had them.
  for (const player of [page, friend]) {
    await player.goto(`/t/${await reserveSeats([player], { setupData: { slow: true } })}`);
    await expect(player.getByRole('radio', { name: 'Never' })).toBeChecked();
    await expect(dialog(player)).toHaveCount(0);
  }
});

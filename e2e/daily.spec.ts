import type { Page } from '@playwright/test';
import idleMoves from './daily/idle-moves.json' with { type: 'json' };
import {
  board,
  button,
  endScreen,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  idleToTheEnd,
  leaveApp,
  reserveSeats,
  test,
} from './helpers';

/** `idleMoves` lose this date's Pandemic on turn 9, so they also pin its deal. */
const DATE = '2026-03-03';
const LOSS = 'Lost on turn 9, with 0 of 4 cures';

/** Every answer of these tells the page the server's date. */
const SERVER = /\/(healthz|api\/me)/;

const challenge = (page: Page) => page.getByRole('region', { name: 'Pandemic', exact: true });

/** Writes the rest of the open game into its save, while no page is playing it. */
async function loseOpenGame(page: Page) {
  const path = new URL(page.url()).pathname;
  await leaveApp(page);
  await page.evaluate(
    ({ key, moves }) => {
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), moves });
    },
    { key: `cordon.local.${path.split('/').at(-1)}`, moves: idleMoves },
  );
  return path;
}

test('the first attempt at the daily deal is scored against the bots’ par', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const date = new Date(`${DATE}T23:30:00Z`).toUTCString();
  await page.route(SERVER, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), date } });
  });
  await page.goto('/daily');
  await expect(page.getByText('March 3, 2026')).toBeVisible();
  await expect(page.getByTestId('par')).toHaveText([/^(Won in|Lost on)/, /^(Won in|Lost on)/]);
  const par = await challenge(page).getByTestId('par').innerText();
  await expectAccessible(page);

  await challenge(page).getByRole('button', { name: 'Play today’s deal' }).click();
  await expect(board(page)).toBeVisible();
  await loseOpenGame(page);
  await page.goto('/daily');
  await button(page, 'Carry on').click();
  await expect(endScreen(page).getByTestId('score')).toHaveText(LOSS);
  await endScreen(page).getByRole('button', { name: 'Share' }).click();
  await expect(page.getByLabel('Text to send')).toHaveValue(
    `Cordon daily, ${DATE}: Pandemic\nMe: ${LOSS}\nPar: ${par}\nShort of par\n${new URL('/daily', page.url())}`,
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Go to the daily challenge' }).click();
  await expect(page.getByText('A streak of 1 day')).toBeVisible();
  await button(page, 'Play again for practice').click();
  await expect(board(page)).toBeVisible();
  await page.goto(await loseOpenGame(page));
  await expect(endScreen(page)).toContainText('This was practice');

  await page.goto('/stats');
  await expect(page.getByRole('row')).toHaveText([/Standard/, /^Researcher0% 0 of 1$/, /0 of 1$/]);
  await expect(page.getByRole('region', { name: 'Daily challenge' })).toContainText(`Par: ${par}`);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('an online game that ended out of sight counts once, until it is cleared', async ({
  page,
}) => {
  const setupData = { epidemics: 6, roles: ['medic', 'scientist'], bots: [1], botLevel: 'quick' };
  const matchID = await reserveSeats([page], { setupData });
  await idleToTheEnd(page);

  const oneLoss = [/Heroic/, /^Medic0% 0 of 1$/, /0 of 1$/];
  await page.goto('/stats');
  await expect(page.getByRole('row')).toHaveText(oneLoss);
  await page.goto(`/t/${matchID}`);
  await expect(endScreen(page).locator(`a[href="/review/table/${matchID}"]`)).toBeVisible();
  await page.goto('/stats');
  await expect(page.getByRole('row')).toHaveText(oneLoss);

  await button(page, 'Clear statistics').click();
  await expectAccessible(page);
  await button(page, 'Clear').click();
  await expect(page.getByText('Nothing to count yet')).toBeVisible();
});

test('the date is the server’s, and the device’s only when there is no answer', async ({
  page,
}) => {
  await page.clock.setFixedTime('2001-02-03T12:00:00Z');
  await page.goto('/daily');
  await expect(page.getByText(/^\w+ \d+, \d{4}$/)).not.toContainText('2001');

  await page.route(SERVER, (route) => route.abort());
  await page.reload();
  await expect(page.getByText('February 3, 2001')).toBeVisible();
});

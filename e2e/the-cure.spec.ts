import type { Page } from '@playwright/test';
import {
  addBots,
  button,
  createTable,
  endScreen,
  expect,
  expectAccessible,
  joinTable,
  playWithBots,
  test,
} from './helpers';
import { click, IDLE_HABITS, move, tabTo, takeStep } from './the-cure/play';
import { available, dialog, log, tray } from './the-cure/position';

const GAME = 'the-cure';

async function skipIntroduction(page: Page) {
  await expect(page.getByTestId('introduction')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
}

/** Buys an event on offer, choosing the first of whatever it asks for. Gives its name. */
async function buyEvent(page: Page): Promise<string | null> {
  const offer = available(
    page.getByRole('region', { name: 'CDC events' }),
    /^(Quiet Night|Field Hospital|Early Warning|Hazmat Suit|Second Opinion|Airlift|Remote Treatment)/,
  );
  if (!(await offer.isVisible())) return null;
  await offer.click();
  const name = await dialog(page).getByRole('heading').innerText();
  const target = available(dialog(page).getByRole('group', { name: /^(Where to|From )/ }), /./);
  if (await target.isVisible()) await target.click();
  await move(page, () => available(dialog(page), /^Buy /).click());
  return name;
}

test('two people and a bot play to the end, with a turn by keyboard and an event bought', async ({
  page,
  friend,
}) => {
  test.slow(); // It may take a second game.
  const link = await createTable(page, {
    game: GAME,
    players: 3,
    options: { Roles: 'Random', Difficulty: 'Heroic' },
  });
  await joinTable(friend, link);
  await addBots(page);
  await skipIntroduction(page);
  await skipIntroduction(friend);

  await test.step('the host takes the first turn without the mouse', async () => {
    await expect(friend.getByRole('heading', { name: 'Host’s turn' })).toBeVisible();
    await move(page, () => page.keyboard.press('r'));
    while (await takeStep(page, tabTo));
    await expect(friend.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  });

  let bought: string | null = null;
  const people = [page, friend];
  for (;;) {
    while (!(await endScreen(page).isVisible())) {
      for (const [seat, person] of people.entries()) {
        // The other person's turn is a safe moment: the table stands still until that one moves.
        const other = people[1 - seat];
        const isUp = () => person.getByRole('heading', { name: 'Your turn' }).isVisible();
        if (!bought && (await isUp())) {
          await expect(log(other)).toHaveText((await log(person).textContent())!);
          bought = await buyEvent(other);
          if (bought) await expect(log(person)).toContainText(`bought ${bought}`);
        }
        // Once a turn has been played in full and an event bought, only the end is left to see.
        const moved = await takeStep(person, click, bought ? IDLE_HABITS : undefined);
        if (!moved) await person.waitForTimeout(50);
      }
    }
    await expect(endScreen(friend)).toBeVisible();
    if (bought) break;
    // The dice never paid for an event in that game.
    await button(page, 'Rematch').click();
    await button(friend, 'Join the rematch').click();
    for (const person of people) await expect(endScreen(person)).toBeHidden();
  }

  const figures = (person) => endScreen(person).getByRole('definition');
  await expect(figures(page)).toHaveCount(4);
  await expect(figures(friend)).toHaveText(await figures(page).allInnerTexts());
  await expect(page.getByText(/^Turn 3: /)).toBeAttached();
});

test('a newcomer is introduced once, and told why a move is unavailable', async ({ page }) => {
  await playWithBots(page, GAME);
  for (const title of ['Cure four diseases', 'Your dice are your actions', 'strike back']) {
    await expect(dialog(page).getByRole('heading')).toContainText(title);
    await button(page, 'Next').click();
  }
  await expectAccessible(page);
  await button(page, 'Full rules').click();
  await expect(dialog(page)).toContainText('rest on secondary sources');

  await page.reload();
  await expect(page.getByTestId('coach')).toContainText('Roll your dice.');
  await expect(dialog(page)).toBeHidden();
  await button(page, 'Go to Europe').click();
  await expect(page.getByText('has to roll first')).toBeVisible();
});

test('a hint is played with one click, and a bot answers a request', async ({ page }) => {
  await playWithBots(page, GAME);
  await skipIntroduction(page);
  await page.getByRole('region', { name: 'Europe' }).click({ button: 'right' });
  await available(dialog(page), /please meet in Europe/).click();
  await expect(page.getByTestId('talk').locator('[data-kind=answer]')).toContainText('Europe');

  await move(page, () => available(page, /^Roll \d/).click());
  await button(page, 'Hint').click();
  const best = page.getByTestId('hint').first();
  await expect(best).toContainText(/\d%/);
  const before = await log(page).textContent();
  await best.click();
  await expect(log(page)).not.toHaveText(before!);

  // The plan's moves arrive one by one, so the turn is ended when the board allows it.
  await expect(async () => {
    const within = (await dialog(page).isVisible()) ? dialog(page) : page;
    const next = available(
      within,
      /^(End turn|End turn anyway|Let it count|Shrug it off|Put back \w+)$/,
    );
    if (await next.isVisible()) await next.click({ timeout: 1000 });
    await expect(page.getByTestId('talk').locator('[data-kind=explain]').first()).toBeAttached({
      timeout: 500,
    });
  }).toPass();
  await expect(page.getByTestId('talk')).toContainText('because');
});

test('round one screen, a phone has the moves and the screen has no controls', async ({
  page: screen,
  friend: phone,
}) => {
  await phone.setViewportSize({ width: 360, height: 640 });
  await screen.goto(`/screen/new/${GAME}`);
  await screen.getByRole('radiogroup', { name: 'Roles' }).getByText('Random').click();
  await button(screen, 'Show the QR code').click();
  await screen.waitForURL(/screen\/(?!new)/);
  await joinTable(phone, screen.url().replace('/screen/', '/t/'), 'Ada');
  await button(screen, 'Fill the rest with bots').click();
  await phone.reload();
  await skipIntroduction(phone);

  await move(phone, () => available(phone, /^Roll \d/).click());
  await expect(screen.getByRole('heading', { name: 'Ada’s turn' })).toBeVisible();
  await expect(screen.getByRole('img', { name: /^Die 1: / })).toBeVisible();
  for (const part of [
    tray(screen),
    screen.getByRole('region', { name: /^(Europe|Treatment Center|CDC events)$/ }),
  ])
    await expect(part.getByRole('button')).toHaveCount(0);
  await expectAccessible(screen);

  await expect(phone.getByRole('group', { name: 'Your moves' })).toContainText('North America');
  await expectAccessible(phone);
  await button(phone, 'Show the board').click();
  await expect(phone.getByRole('region', { name: 'Europe' })).toBeInViewport();
});

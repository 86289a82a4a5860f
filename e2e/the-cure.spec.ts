import type { Locator, Page } from '@playwright/test';
import {
  addBots,
  board,
  button,
  createTable,
  endScreen,
  expect,
  joinTable,
  playWithBots,
  test,
} from './helpers';

const GAME = 'the-cure';

type Press = (control: Locator) => Promise<void>;

const available = (within: Page | Locator, name: RegExp) =>
  within.getByRole('button', { name, disabled: false }).first();
const tray = (page: Page) => page.getByRole('region', { name: 'Dice and actions' });
const log = (page: Page) => page.getByRole('region', { name: 'Log' });
const dialog = (page: Page) => page.getByRole('dialog');

const click: Press = (control) => control.click();

/** Tabs forward until the control has the focus, and presses Enter. */
const tabTo: Press = async (control) => {
  const { keyboard } = control.page();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let stops = 0; stops < 100 && !(await hasFocus()); stops++) await keyboard.press('Tab');
  await expect(control).toBeFocused();
  await keyboard.press('Enter');
};

async function skipIntroduction(page: Page) {
  await expect(page.getByTestId('introduction')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
}

/** Does something that makes a move, and waits for the server's answer to change the board. */
async function move(page: Page, act: () => Promise<void>) {
  const before = await board(page).textContent();
  await act();
  await expect.poll(() => board(page).textContent(), { intervals: [20] }).not.toBe(before);
}

/** What a plain player does, in order of preference. */
const HABITS = [
  /^(Let it count|Accept the roll|Admit \w+|Put back \w+)$/,
  /^(Roll \d|Start, with no dice)/,
  /^Sample \w+ from the Center$/,
  /^Treat \w+\./,
  /^(Sail|Fly) to /,
  /^End turn$/,
];

/** Makes one move if the game waits for this page, and says whether it did. */
async function takeStep(page: Page, press: Press): Promise<boolean> {
  if (!(await page.getByRole('heading', { name: 'Your turn' }).isVisible())) return false;
  for (const habit of HABITS) {
    const control = available(page, habit);
    if (!(await control.isVisible())) continue;
    const warns =
      habit === HABITS.at(-1) && (await available(tray(page), /^Cure \w+:/).isVisible());
    await move(page, async () => {
      await press(control);
      if (warns) await press(button(page, 'Try the cure'));
    });
    return true;
  }
  return false;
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
  const link = await createTable(page, { game: GAME, players: 3, options: { Roles: 'Random' } });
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
        await takeStep(person, click);
      }
    }
    await expect(endScreen(friend)).toBeVisible();
    if (bought) break;
    // The dice never paid for an event in that game.
    await button(page, 'Rematch').click();
    await button(friend, 'Join the rematch').click();
    for (const person of people) await expect(endScreen(person)).toBeHidden();
  }

  const summary = await endScreen(page)
    .getByText(/^Turns: /)
    .innerText();
  await expect(endScreen(friend)).toContainText(summary);
  await expect(page.getByText(/^Turn 3: /)).toBeAttached();
});

test('a newcomer is introduced once, and told why a move is unavailable', async ({ page }) => {
  await playWithBots(page, GAME);
  for (const title of ['Cure four diseases', 'Your dice are your actions', 'strike back']) {
    await expect(dialog(page).getByRole('heading')).toContainText(title);
    await button(page, 'Next').click();
  }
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
  await button(page, 'Ask a bot').click();
  await available(dialog(page), /^meet in North America/i).click();
  await expect(page.getByTestId('talk')).toContainText('please meet in North America');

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
    const next = available(within, /^(End turn|End turn anyway|Let it count|Put back \w+)$/);
    if (await next.isVisible()) await next.click({ timeout: 1000 });
    await expect(page.getByTestId('talk').locator('[data-kind=answer]')).toBeAttached({
      timeout: 500,
    });
  }).toPass();
  await expect(page.getByTestId('talk')).toContainText('because');
});

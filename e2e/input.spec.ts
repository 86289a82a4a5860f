import type { Locator, Page } from '@playwright/test';
import { board, button, endScreen, expect, idleToTheEnd, leaveApp, test } from './helpers';
import { card, city, dialog, expectPawn, hand, log, marker, turn } from './pandemic/controls';
import { player, openPosition } from './pandemic/position';
import * as cure from './the-cure/position';

test.use({ ignoresDoubleTaps: true });

type Tap = (page: Page, x: number, y: number) => Promise<void>;
const click: Tap = (page, x, y) => page.mouse.click(x, y);
const touch: Tap = (page, x, y) => page.touchscreen.tap(x, y);

/** Two taps on one spot, whatever lies there by the second. A hand strays a little between them. */
async function twice(control: Locator, tap: Tap = click, stray = 2) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  // Animations run at a crawl meanwhile, so that a busy machine cannot part the two taps.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0.1 });
  await tap(page, x + width / 2, y + height / 2);
  await page.waitForTimeout(150);
  await tap(page, x + width / 2 + stray, y + height / 2);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

const BLUE = ['paris', 'london', 'essen', 'milan'];

for (const [name, tap, stray, device] of [
  ['click', click, 2, {}],
  ['tap', touch, 10, { viewport: { width: 360, height: 640 }, hasTouch: true }],
] as const) {
  test.describe(() => {
    test.use(device);

    test(`a double ${name} is one action, and a later ${name} is another`, async ({
      page,
      server,
    }) => {
      await openPosition(server, [page], {
        players: [player('scientist', ['government-grant', 'forecast']), player('medic')],
        cubes: { atlanta: { blue: 3 } },
        infectionDeck: ['lima', 'paris', 'cairo', 'lagos', 'delhi', 'tokyo'],
      });
      await twice(button(page, 'Treat blue'), tap, stray);
      await card(hand(page), 'government-grant').click();
      await twice(marker(page, 'chicago'), tap, stray);
      await expect(city(page, 'chicago')).toHaveAccessibleName(/Station/);

      await twice(card(hand(page), 'forecast'), tap, stray);
      await button(page, 'Play this event').click();
      await twice(card(board(page), 'lima'), tap, stray);
      await button(page, 'Use this order').click();
      await expect(page.getByRole('log', { name: 'Log', includeHidden: true })).toContainText(
        'infections: Paris, Cairo',
      );
      await expectPawn(page, 0, 'atlanta');
      await expect(turn(page)).toContainText('3 actions left');

      await button(page, 'Treat blue').click();
      await expect(turn(page)).toContainText('2 actions left');
      await button(page, 'Treat blue').click();
      await expect(turn(page)).toContainText('1 action left');
    });
  });
}

test('a double click on Next is one step of a lesson', async ({ page }) => {
  await page.goto('/learn/pandemic');
  await twice(button(page, 'Next'));
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', '2');
});

test('a roll that is slow to draw is not thrown away by a second click', async ({ page }) => {
  await cure.openPosition(page, {
    players: [cure.player('scientist'), cure.player('medic')],
    chance: { faces: Array(20).fill('sail') },
  });
  await page.evaluate(() => {
    function stall() {
      for (const end = performance.now() + 600; performance.now() < end;);
    }
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[aria-label="Die 1: Sail"]')) return;
      observer.disconnect();
      stall();
    }).observe(document.body, { childList: true, subtree: true, attributes: true });
  });
  await twice(cure.available(page, /^Roll 5/));
  await expect(cure.available(page, /^Reroll/)).toBeVisible();
  await expect(cure.log(page)).not.toContainText('rerolled');

  await expect(async () => {
    await cure.available(page, /^Reroll/).click();
    await expect(cure.log(page)).toContainText('rerolled', { timeout: 100 });
  }).toPass();
});

test('keys typed faster than the server answers all act, in order', async ({ page, server }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openPosition(server, [page], {
    players: [player('scientist', BLUE), player('medic')],
    cubes: { atlanta: { blue: 3 } },
  });
  // Within one task, no answer can come between them.
  await page.evaluate(() => {
    for (const key of ['t', 'c', 'Enter'])
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  await expect(log(page)).toContainText(/treated.*cure/is);
  await expect(turn(page)).toContainText('2 actions left');
});

test('a dialog has the focus at once, and hands it back through the next one', async ({
  page,
  server,
}) => {
  await openPosition(server, [page], { players: [player('scientist', BLUE), player('medic')] });
  const focusAfterC = await page.evaluate(async () => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'c', bubbles: true }));
    await Promise.resolve();
    return document.activeElement!.textContent;
  });
  expect(focusAfterC).toBe('Find the cure');
  await page.keyboard.press('Escape');

  await button(page, 'Seats and invitations').press('Enter');
  await button(page, /another device/).press('Enter');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Seats and invitations')).toBeFocused();
});

test('the end screen closes a dialog, and waits behind an invitation', async ({
  page,
  friend,
  server,
}) => {
  await openPosition(server, [page, friend], {
    players: [player('medic'), player('scientist')],
    cubes: { lima: { yellow: 3 } },
    infectionDeck: ['lima'],
    outbreaks: 7,
  });
  await button(page, 'Seats and invitations').click();
  await Promise.all([idleToTheEnd(page), idleToTheEnd(friend)]);
  await expect(endScreen(page)).toBeVisible();
  await expect(page.locator('[role=dialog]')).toHaveCount(1);

  await button(friend, 'Rematch').click();
  await expect(button(page, 'Join the rematch')).toBeVisible();
  await expect(endScreen(page)).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(endScreen(page)).toBeFocused();

  await page.reload();
  await button(page, 'Join the rematch').click();
  await expect(page).toHaveURL(friend.url());
});

test('The Cure’s introduction waits until a new phone has its seat', async ({
  page: screen,
  friend: phone,
}) => {
  await screen.goto('/screen/new/the-cure');
  await screen.getByRole('radiogroup', { name: 'Roles' }).getByText('Random').click();
  await button(screen, 'Show the QR code').click();
  await expect(screen).toHaveURL(/screen\/(?!new)/);
  const path = new URL(screen.url()).pathname.replace('/screen/', '/t/');
  await phone.goto(path);
  await phone.getByLabel('Your name').fill('Ada');
  await button(phone, 'Take a seat').click();
  await button(screen, 'Fill the rest with bots').click();
  await expect(phone.getByTestId('introduction')).toBeVisible();

  await leaveApp(phone);
  await phone.evaluate(() => localStorage.clear());
  await phone.context().clearCookies();
  await button(screen, 'Seats and invitations').click();
  await dialog(screen).getByRole('button', { name: 'Free the seat' }).click();
  await expect(dialog(screen)).toHaveAccessibleName('Scan to take a seat');
  await phone.goto(path);
  await expect(board(phone)).toBeVisible();
  await phone.getByLabel('Your name').fill('Ada');
  await dialog(phone).getByRole('button', { name: 'Take a seat' }).click();
  await expect(button(phone, 'Next')).toBeFocused();
  await expect(phone.getByTestId('introduction')).toContainText('1 of 4');
});

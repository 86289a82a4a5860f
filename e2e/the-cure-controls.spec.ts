import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  spoken,
  test,
  toggleSheet,
} from './helpers';
import { tabTo, tap } from './the-cure/play';
import { available, dialog, log, player, samples, openPosition, tray } from './the-cure/position';

/** Ada, in North America, is one red sample short of a try. Her turn ends in a blue outbreak. */
const POSITION = {
  players: [player('scientist', 1, samples(1, 'red', 1)), player('medic', 4)],
  regions: { 1: { red: 1 }, 2: { blue: 3, black: 1 } },
  cdc: { yellow: 1 },
  events: ['airlift'],
  track: 3,
  chance: {
    faces: ['treat', 'sample', 'sail', 'sail', 'sail', 'treat'],
    red: [6, 6],
    bag: ['blue', 'blue', 'blue'],
    blue: [2, 0, 0],
  },
};

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('a turn by keyboard alone, with the focus kept and each result spoken', async ({ page }) => {
  await openPosition(page, POSITION);
  const { keyboard } = page;
  await keyboard.press('?');
  await expect(dialog(page)).toContainText('Pick a die');
  await expectAccessible(page);
  await keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();

  await keyboard.press('r');
  await expect(spoken(page)).toContainText('Ada rolled Treat, Sample, Sail');
  await keyboard.press('5');
  await keyboard.press('r');
  await expect(button(page, 'Die 5: Treat')).toBeVisible();
  await tabTo(available(page, /^Treat red\./));
  // That was the row's last die, so its button is gone.
  await expect(tray(page)).toBeFocused();
  await tabTo(button(page, 'Sail to Europe'));

  await tabTo(button(page, 'End turn'));
  await expect(available(dialog(page), /^Take 1 red sample, then try/)).toBeFocused();
  await expectAccessible(page);
  await keyboard.press('Enter');
  await expect(spoken(page)).toContainText('Ada cured red!');
  await expect(button(page, 'End turn')).toBeFocused();
  await keyboard.press('e');
  await expect(spoken(page)).toContainText(/Outbreak 1: .*Turn 2: Ben\..*Roll your dice\./);
});

test('the odds are remembered, and the list view has them and the moves', async ({ page }) => {
  await openPosition(page, POSITION);
  await button(page, 'Odds').click();
  await page.reload();
  // One biohazard in five dice: 1 - (5/6)^5.
  await expect(page.getByText('Epidemic on the roll: 60%')).toBeVisible();
  await available(page, /^Roll 5/).click();
  // Nine of the bag's 41 dice are blue, and a blue die lands in Europe on one face in six.
  const odds = /chance of infection, 11% of an outbreak/;
  await expect(region(page, 'Europe').getByRole('img', { name: odds })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('l');
  const europe = page.getByRole('listitem').filter({ hasText: '2. Europe' });
  await expect(europe).toContainText('3 blue dice: one more breaks out');
  await expect(europe).toContainText(odds);
  await button(page, 'Sail to Europe').click();
  await button(page, 'Treat blue here').click();
  await expect(europe).toContainText(/2 blue dice.*Here: Ada\./);
  await expectAccessible(page);
});

test('with five players and a hint open, the log stays in sight', async ({ page }) => {
  const roles = ['scientist', 'medic', 'researcher', 'dispatcher', 'generalist'];
  const players = roles.map((role, seat) => player(role, 1, samples(1, 'red', seat)));
  await openPosition(page, {
    ...POSITION,
    players,
    events: ['airlift', 'courier', 'steady-hands'],
  });
  await available(page, /^Roll 4/).click();
  await button(page, 'Hint').click();
  await expect(page.getByTestId('hint').first()).toBeVisible();
  await expect(log(page)).toBeInViewport({ ratio: 1 });
  // That is room for a turn's heading and two lines.
  expect((await log(page).boundingBox())!.height).toBeGreaterThan(70);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a turn by touch needs no scrolling, and its end is told without motion', async ({
    page,
  }) => {
    await openPosition(page, POSITION);
    await tap(available(page, /^Roll 5/));
    await tap(button(page, 'Die 5: Sail'));
    await tap(available(page, /^Reroll 1 picked/));
    await tap(available(page, /^Treat red\./));
    await tap(button(page, 'Sample red from the Center'));
    await tap(button(page, 'Sail to Europe'));
    await expect(region(page, 'Bag')).toBeInViewport({ ratio: 0.9 });
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await tap(button(page, 'End turn'));
    await expect(dialog(page)).toContainText(/Try for the red cure\s*11% to cure/);
    await tap(button(page, 'End turn anyway'));
    await expect(page.getByTestId('coach')).toContainText('a blue die spilled from Europe');

    await toggleSheet(page);
    await tap(available(page, /^Airlift/));
    await tap(available(dialog(page), /^Africa/));
    await expectAccessible(page);
    await tap(button(page, 'Buy Airlift'));
    await expect(log(page)).toContainText('Ben was airlifted to Africa.');
  });
});

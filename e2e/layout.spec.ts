import type { Page } from '@playwright/test';
import {
  addBots,
  board,
  button,
  expect,
  openTable,
  reserveSeats,
  store,
  storePars,
  test,
  toggleSheet,
} from './helpers';
import { expectFit, SIZES } from './layout/fit';
import {
  CURE_TASKS,
  openGame,
  PANDEMIC,
  PANDEMIC_SEATS,
  PANDEMIC_TALK,
  THE_CURE,
} from './layout/games';
import { card, city, dialog, hand, prompt } from './pandemic/controls';

test.describe.configure({ mode: 'parallel' });

/** For what has one layout from a phone up, and only gains room. */
const NARROWEST = { sizes: ['phone' as const] };

/** Opens a dialog by a button's name or a shortcut, checks it, and closes it again. */
async function expectDialogFits(page: Page, opener: string) {
  await (opener.length === 1 ? page.keyboard.press(opener) : button(page, opener).click());
  await expect(dialog(page)).toBeVisible();
  await expectFit(page, `dialog ${opener}`, NARROWEST);
  await dialog(page).press('Escape');
}

async function expectSheetFits(page: Page) {
  await page.setViewportSize(SIZES.phone);
  await toggleSheet(page);
  await expectFit(page, 'sheet', NARROWEST);
  await toggleSheet(page);
}

async function askForHints(page: Page) {
  await page.keyboard.press('h');
  await expect(page.getByTestId('hint').first()).toBeVisible();
}

test('the pages fit', async ({ page }) => {
  await openGame(page, 'pandemic', { position: PANDEMIC, seats: PANDEMIC_SEATS });
  for (const path of [
    ...['/', '/credits', '/nowhere', '/stats', '/review', '/analysis', '/quick/pandemic'],
    ...['/local/new/pandemic', '/screen/new/the-cure', '/rules/pandemic', '/rules/the-cure'],
  ]) {
    await page.evaluate((path) => history.pushState(null, '', path), path);
    await expect(page.getByTestId('settings-button')).toBeVisible();
    await expectFit(
      page,
      `page ${path.replaceAll('/', ' ')}`,
      path === '/' ? { sizes: ['phone', 'tablet', 'laptop'] } : NARROWEST,
    );
  }
  await expectDialogFits(page, 'Settings');
});

test('a waiting room fits', async ({ page }) => {
  await openTable([page], { names: ['Bernadette'], players: 4 });
  await expectFit(page, 'room', NARROWEST);
  await addBots(page);
  await expectFit(page, 'draft', { sizes: ['narrow', 'phone'] });
  await expectDialogFits(page, 'Seats and invitations');
  await expectDialogFits(page, 'Leave the table');
  await page.goto('/');
  await page.getByRole('button', { name: 'Create a table' }).first().click();
  await expectFit(page, 'new table', NARROWEST);
});

test('a slow table’s question and its row in My games fit', async ({ page }) => {
  const setupData = { slow: true, bots: [1], randomRoles: true, consent: 'assume' };
  await page.goto(`/t/${await reserveSeats([page], { names: ['Bernadette'], setupData })}`);
  await expect(dialog(page)).toBeVisible();
  await expectFit(page, 'orders', NARROWEST);
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'My games' })).toContainText('Turn');
  await expectFit(page, 'my games', { ...NARROWEST, inSight: 'a[href^="/t/"]' });
});

test('Pandemic fits', async ({ page }) => {
  const inSight = '[data-shortcut=e], [data-shortcut=t]';
  const staging = { position: PANDEMIC, seats: PANDEMIC_SEATS, moves: PANDEMIC_TALK, solo: false };
  await openGame(page, 'pandemic', staging);
  await expectFit(page, 'actions', { inSight });
  await expect
    .soft(button(page, 'Move Bernadette’s pawn'))
    .toHaveText('Bernadette', { timeout: 1000 });
  await expectSheetFits(page);
  for (const key of 'gsm?') await expectDialogFits(page, key);

  await askForHints(page);
  await expectFit(page, 'hints', { sizes: ['phone', 'laptop'] });
  await page.keyboard.press('h');
  for (const key of 'ol') await page.keyboard.press(key);
  await expectFit(page, 'list', NARROWEST);
  await page.keyboard.press('l');
  await expectFit(page, 'odds', { sizes: ['phone', 'narrow'] });
});

test('Pandemic’s prompts fit', async ({ page }) => {
  const sizes = ['phone' as const, 'narrow' as const];
  await openGame(page, 'pandemic', { position: PANDEMIC, seats: PANDEMIC_SEATS, solo: false });
  await city(page, 'johannesburg').press('Enter');
  await expectFit(page, 'city', { sizes });
  await page.keyboard.press('Escape');
  await card(hand(page), 'airlift').click();
  await expectFit(page, 'airlift', { sizes });
  await page.keyboard.press('Escape');
  await card(hand(page), 'forecast').click();
  await button(page, 'Play this event').click();
  await expectFit(page, 'forecast', { sizes, inSight: '[data-shortcut=y]' });
  await page.keyboard.press('y');
  for (const key of ['e', 'Enter']) await page.keyboard.press(key);
  await expect(prompt(page, 'discard')).toBeVisible();
  await card(hand(page), 'resilient-population').click();
  await expectFit(page, 'discard', { sizes, inSight: '[data-shortcut=y]' });
  await page.keyboard.press('y');
  await expect(prompt(page, 'window')).toBeVisible();
  await expectFit(page, 'window', { sizes, inSight: '[data-shortcut=p]' });
  await page.keyboard.press('p');
  await expectFit(page, 'next turn', NARROWEST);
});

test('a role’s own action fits beside the others', async ({ page }) => {
  await openGame(page, 'pandemic', { position: { ...PANDEMIC, current: 2 } });
  await expect(button(page, 'Store an event')).toBeVisible();
  await expectFit(page, 'role action', { sizes: ['phone'] });
});

test('the warnings of a sure loss fit', async ({ page }) => {
  await openGame(page, 'pandemic', { position: { ...PANDEMIC, playerDeck: [] } });
  await expectDialogFits(page, 'e');
  await openGame(page, 'the-cure', {
    position: { ...THE_CURE, center: { blue: 8, black: 6, yellow: 4, red: 2 }, track: 21 },
    chance: { faces: ['treat', 'treat', 'fly', 'fly', 'fly'] },
    moves: [[0, 'roll']],
  });
  await expectDialogFits(page, 'e');
});

test('passing the device fits, with the longest name', async ({ page }) => {
  const seats = [{ name: 'Maria-Magdalena von Hohenzollern' }, ...PANDEMIC_SEATS.slice(1)];
  const rules = { openHands: false };
  await openGame(page, 'pandemic', { position: PANDEMIC, seats, rules, solo: false });
  await expectFit(page, 'cover', NARROWEST);
  await page.getByTestId('cover').getByRole('button').click();
  await expectFit(page, 'long name', { sizes: ['phone', 'narrow'] });
  await expectDialogFits(page, 'Tell your cards');
  await expectSheetFits(page);
});

test('The Cure fits', async ({ page }) => {
  const inSight = '[data-spot] > button, [data-spot=center] button, [data-shortcut=e]';
  await openGame(page, 'the-cure', {
    position: THE_CURE,
    solo: false,
    chance: { faces: ['helicopter', 'fly/treat', 'sample', 'treat', 'biohazard'] },
    moves: [...CURE_TASKS, [0, 'roll']],
  });
  await expectFit(page, 'actions', { inSight });
  await expectSheetFits(page);
  for (const opener of ['g', 'c', 'e', 'Helicopter', 'How to play'])
    await expectDialogFits(page, opener);

  await askForHints(page);
  await expectFit(page, 'hints', {
    sizes: ['phone', 'tablet', 'laptop'],
    inSight: '[data-spot=center], [data-place]',
  });
  await page.keyboard.press('h');
  await page.keyboard.press('o');
  await expectFit(page, 'odds', { sizes: ['phone', 'narrow', 'laptop'] });
  await page.keyboard.press('l');
  await expectFit(page, 'list', NARROWEST);
});

test('The Cure fits the seven dice of the Generalist, and every event', async ({ page }) => {
  const faces = ['biohazard', 'fly', 'sail', 'treat', 'sample', 'sample'];
  for (const [index, events] of [
    ['quiet-night', 'steady-hands', 'field-hospital'],
    ['hazmat-suit', 'early-warning', 'sterilization'],
  ].entries()) {
    await openGame(page, 'the-cure', {
      position: { ...THE_CURE, events, current: index + 2 },
      chance: { faces: index ? faces : ['cross', 'sail/treat'] },
      moves: [[index + 2, 'roll']],
    });
    await expectFit(page, `dice ${index}`, { sizes: ['phone', 'narrow', 'laptop'] });
  }
});

test('The Cure’s questions and its review fit', async ({ page }) => {
  const inSight = '[data-spot=center] button';
  const events = ['hazmat-suit', 'second-opinion', 'early-warning'];
  const faces = ['biohazard', 'treat', 'treat', 'treat', 'treat'];
  const staging = { position: { ...THE_CURE, events }, chance: { faces, red: [1, 1, 1] } };
  await openGame(page, 'the-cure', { ...staging, moves: [[0, 'roll']] });
  await expectFit(page, 'hazmat', { ...NARROWEST, inSight });
  const moves = [
    [0, 'roll'],
    [0, 'pass'],
    [0, 'findCure', { color: 'red' }],
  ];
  await openGame(page, 'the-cure', { ...staging, moves });
  await expectFit(page, 'failed cure', { sizes: ['narrow', 'phone'], inSight });

  await openGame(page, 'the-cure', {
    position: { ...THE_CURE, track: 27 },
    chance: { faces },
    moves: [[0, 'roll']],
  });
  await expectFit(page, 'end', { ...NARROWEST, inSight: 'a[href^="/review"]' });
  await page.getByRole('link', { name: 'Review this game' }).click();
  await expect(page.getByTestId('analysis')).toHaveAttribute('data-status', 'done');
  await expectFit(page, 'review', { sizes: ['phone', 'narrow'] });
});

test('the daily challenge, its end and its review fit', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-03T12:00:00Z');
  const score = { won: false, turns: 12, cures: 3 };
  const attempt = { date: '2026-03-03', game: 'pandemic', id: 'staged', score };
  await store(page, { 'v1.daily.attempts': [attempt] });
  await storePars(page, '2026-03-03');
  await openGame(page, 'pandemic', {
    position: {
      players: [
        { role: 'scientist', city: 'miami', hand: ['paris', 'essen', 'milan', 'madrid'] },
        { role: 'medic', city: 'atlanta', hand: [] },
      ],
      cures: { yellow: 'cured', black: 'cured', red: 'cured' },
      playerDeck: [],
      infectionDeck: ['santiago', 'sydney'],
    },
    daily: '2026-03-03',
    moves: [[0, 'endActions']],
  });
  await expect(dialog(page).getByRole('button', { name: 'Share' })).toBeVisible();
  await expectFit(page, 'end', { sizes: ['phone', 'laptop'], inSight: 'a[href^="/review"]' });
  await page.getByRole('link', { name: 'Review this game' }).click();
  await expect(page.getByTestId('costly-turn')).toBeVisible();
  await expectFit(page, 'review', {
    sizes: ['phone', 'narrow', 'laptop'],
    inSight: '[data-testid=costly-turn]',
  });
  await page.getByTestId('costly-turn').click();
  await expectFit(page, 'costly turn', NARROWEST);
  for (const opener of ['All turns', 'Play from here']) await expectDialogFits(page, opener);
  await page.goto('/daily');
  await expectFit(page, 'daily', NARROWEST);
});

for (const game of ['pandemic', 'the-cure']) {
  test(`the lesson, the big screen and the handset of ${game} fit`, async ({
    page,
    friend: phone,
  }) => {
    await page.goto(`/learn/${game}`);
    await button(page, 'Next').click();
    await expectFit(page, 'lesson', { sizes: ['phone', 'narrow'] });

    await page.goto(`/screen/new/${game}`);
    await page.getByRole('radiogroup', { name: 'Roles' }).getByText('Random').click();
    await button(page, 'Show the QR code').click();
    await expect(page.getByTestId('table-code')).toBeVisible();
    await expectFit(page, 'screen room', { sizes: ['laptop'] });
    await phone.addInitScript(() => {
      localStorage['cordon.v1.preference.the-cure.introduction'] = '"seen"';
    });
    await phone.goto(new URL(page.url()).pathname.replace('/screen/', '/t/'));
    await phone.getByLabel('Your name').fill('Bernadette');
    await button(phone, 'Take a seat').click();
    await button(page, 'Fill the rest with bots').click();
    // The bots stand still from here on.
    await expect(phone).toHaveTitle(/Your move/);
    await expect(board(phone)).toBeVisible();
    await expect(board(page)).toBeVisible();
    await expectFit(page, 'screen', { sizes: ['tablet', 'laptop', 'television'] });
    await expectFit(phone, 'handset', NARROWEST);
  });
}

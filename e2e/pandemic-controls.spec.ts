import { button, endScreen, expect, test } from './helpers';
import {
  card,
  city,
  dialog,
  endTurnEarly,
  expectPawn,
  hand,
  log,
  marker,
  prompt,
  turn,
  ways,
} from './pandemic/controls';
import { player, openPosition } from './pandemic/position';

const SIX_STATIONS = ['atlanta', 'paris', 'lima', 'cairo', 'tokyo', 'delhi'];

test('travel shows its cost, asks before a card is spent, and can be undone', async ({
  page,
  server,
}) => {
  await openPosition(server, [page], {
    players: [player('medic', ['delhi']), player('scientist')],
    cubes: { bogota: { yellow: 3 } },
  });
  await button(page, 'Treat blue').focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tooltip')).toHaveText('Atlanta has no blue cubes.');

  await marker(page, 'bogota').hover();
  await expect(page.getByTestId('callout')).toContainText('2 actionsDrive to Miami → Bogotá');
  await marker(page, 'bogota').click();
  await expectPawn(page, 0, 'bogota');
  await button(page, 'Treat yellow').click();
  await expect(log(page)).toContainText('Ada treated 3 yellow cubes in Bogotá.');

  await city(page, 'delhi').press('Enter');
  await expect(ways(page)).toContainText('1 action, spendingDelhi');
  await expectPawn(page, 0, 'bogota');
  await page.keyboard.press('Enter');
  await expectPawn(page, 0, 'delhi');
  await button(page, 'Undo').click();
  await expect(card(hand(page), 'delhi')).toBeVisible();
  await expect(turn(page)).toContainText('1 action left');
});

test('the map zooms by keys, and no names overlap as the browser draws them', async ({
  page,
  server,
}) => {
  await openPosition(server, [page], { players: [player('medic'), player('scientist')] });
  await page.evaluate(() => document.fonts.ready);
  const names = await page
    .locator('[data-city] text')
    .evaluateAll((all) => all.map((name) => name.getBoundingClientRect().toJSON()));
  const clashes = names.filter((a) =>
    names.some(
      (b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
    ),
  );
  expect([names.length, clashes]).toEqual([48, []]);

  const width = async () => Math.round((await city(page, 'paris').boundingBox())!.width);
  const before = await width();
  await page.getByRole('group', { name: /^World map/ }).press('+');
  await expect.poll(width).toBeGreaterThan(before * 1.3);
  await button(page, 'Reset the view').click();
  await expect.poll(width).toBe(before);
});

test('the Dispatcher needs consent, which can be declined or given for good', async ({
  page,
  friend,
  server,
}) => {
  await openPosition(server, [page, friend], {
    rules: { consent: 'ask' },
    players: [player('dispatcher'), player('scientist')],
  });
  await button(page, 'Move Ben’s pawn').click();
  await marker(page, 'bogota').click();
  await expect(prompt(friend, 'consent')).toContainText('Ada asks to move your pawn to Miami.');
  await button(friend, 'Decline').click();
  await expect(log(page)).toContainText('Ben said no to Ada.');
  await expect(turn(page)).toContainText('4 actions left');

  await marker(page, 'lima').click();
  await button(friend, 'Allow').click();
  await expect(prompt(friend, 'consent')).toContainText(/to (Bogotá|Mexico City)/);
  await button(friend, 'Always allow').click();
  await expectPawn(friend, 1, 'lima');

  await button(page, 'Move Ada’s pawn').click();
  await marker(page, 'lima').click();
  await expect(log(page)).toContainText('Ada joined a teammate in Lima.');
});

test('the Operations Expert flies for any card, and moves a seventh station', async ({
  page,
  server,
}) => {
  await openPosition(server, [page], {
    players: [player('operations-expert', ['lagos', 'miami']), player('scientist')],
    stations: SIX_STATIONS,
  });
  await button(page, 'Station flight').click();
  await marker(page, 'jakarta').click();
  await ways(page).filter({ hasText: 'Lagos' }).click();
  await expect(log(page)).toContainText('flew from the station to Jakarta, spending Lagos.');
  await button(page, 'Build').click();
  await marker(page, 'lima').click();
  await expect(log(page)).toContainText('Ada moved the station in Lima to Jakarta.');
});

test('a told card is taken from the Researcher, for the cure that wins', async ({
  page,
  friend,
  server,
}) => {
  await openPosition(server, [page, friend], {
    rules: { openHands: false },
    players: [
      player('scientist', ['paris', 'london', 'essen']),
      player('researcher', ['milan', 'lima']),
    ],
    cures: { red: 'cured', black: 'cured', yellow: 'cured' },
  });
  const hidden = page.getByTestId('member-1').getByRole('img', { name: 'A hidden card' });
  await expect(hidden).toHaveCount(2);
  await button(friend, 'Tell your cards').click();
  await card(dialog(friend), 'lima').click();
  await button(friend, 'Tell 1 card').click();
  await expect(hidden).toHaveCount(1);

  await button(page, 'Share').click();
  await card(dialog(page), 'milan').click();
  await expect(log(page)).toContainText('Ben gave Milan to Ada.');
  await button(page, 'Cure').click();
  await button(page, 'Find the cure').click();
  await expect(endScreen(friend)).toContainText('All four diseases are cured.');
});

test('every event is played from the hand, and the Planner stores one', async ({
  page,
  server,
}) => {
  const events = [
    'airlift',
    'government-grant',
    'forecast',
    'one-quiet-night',
    'resilient-population',
  ];
  await openPosition(server, [page], {
    players: [player('contingency-planner', events), player('scientist')],
    infectionDeck: ['lima', 'paris', 'cairo'],
    infectionDiscard: ['lagos'],
  });
  await card(hand(page), 'airlift').click();
  await button(page, /^Move (?!Ada)/).click();
  await marker(page, 'sydney').click();
  await expectPawn(page, 1, 'sydney');

  await card(hand(page), 'government-grant').click();
  await marker(page, 'cairo').click();
  await expect(city(page, 'cairo')).toHaveAccessibleName(/Station/);

  await card(hand(page), 'resilient-population').click();
  await card(dialog(page), 'lagos').click();
  await expect(log(page)).toContainText('The infection card of Lagos left the game.');

  await card(hand(page), 'forecast').click();
  await button(page, 'Play this event').click();
  await button(page, 'Infect Lima later').click();
  await button(page, 'Use this order').click();
  await expect(log(page)).toContainText('Ada set the next infections: Paris, Lima, Cairo');

  await card(hand(page), 'one-quiet-night').click();
  await button(page, 'Play this event').click();
  await button(page, 'Store an event').click();
  await card(dialog(page), 'airlift').click();
  await expect(card(hand(page), 'airlift')).toContainText('stored');
  await button(page, /^Player discards/).click();
  await expect(dialog(page)).toContainText('Government Grant');
  await page.keyboard.press('Escape');
  await endTurnEarly(page);
  await expect(log(page)).toContainText('A quiet night: the Infect step was skipped.');
});

test('an event holder is stopped once a turn, or never', async ({ page, friend, server }) => {
  const cards = ['paris', 'london', 'essen', 'lima', 'lagos', 'cairo'];
  await openPosition(server, [page, friend], {
    players: [player('medic', cards), player('scientist', ['airlift'])],
  });
  await endTurnEarly(page);
  await expect(turn(friend)).toContainText('Waiting for Ada to discard');
  await card(hand(page), 'lima').click();
  await button(page, 'Discard Lima').click();
  await expect(turn(page)).toContainText('Ben may play an event');
  await button(friend, 'Continue').click();
  await expect(turn(friend)).toContainText('Your turn');

  await button(friend, 'Play settings').click();
  await dialog(friend).getByText('Never').click();
  await friend.keyboard.press('Escape');
  await endTurnEarly(friend);
  await expect(turn(page)).toContainText('Your turn');
});

test('an epidemic and its outbreak play out step by step, and can be skipped', async ({
  page,
  friend,
  server,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openPosition(server, [page, friend], {
    players: [player('medic'), player('scientist')],
    playerDeck: ['epidemic'],
    cubes: { 'san-francisco': { blue: 1 } },
  });
  await endTurnEarly(page);
  await expect(page.getByTestId('narration')).toContainText('Epidemic 1 strikes San Francisco.');
  await expect(log(page)).not.toContainText('Turn 2');
  await button(page, 'Skip').click();
  await expect(page.getByTestId('narration')).toBeHidden({ timeout: 2000 });
  await expect(log(page)).toContainText('A blue cube spread from San Francisco to Tokyo.');
  await expect(turn(page)).toContainText('Ben’s turn');
});

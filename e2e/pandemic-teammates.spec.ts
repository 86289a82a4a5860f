import { button, expect, test } from './helpers';
import { city, dialog, endTurnEarly, log, turn } from './pandemic/controls';
import { player, openPosition } from './pandemic/position';

const talk = (page) => page.getByTestId('talk');
const plan = (page) => page.getByTestId('plan');
const notices = (page) => page.getByTestId('notices');

test('hints are drawn on the map, and one click plays one', async ({ page, server }) => {
  await openPosition(server, [page], {
    players: [
      player('scientist', ['paris', 'london', 'essen', 'milan'], 'bogota'),
      player('medic'),
    ],
    cures: { red: 'cured', black: 'cured' },
    cubes: { miami: { yellow: 3 }, lima: { yellow: 3 }, tokyo: { red: 2 } },
    playerDeck: ['osaka', 'cairo', 'epidemic'],
  });
  await button(page, 'Hint').click();
  for (const letter of 'ABC')
    await expect(page.locator(`[data-plan=${letter}]`)).toHaveText(/\d+%$/);
  await page.getByTestId('hint').first().click();
  await expect(log(page)).toContainText(/Ada (drove|flew|treated)/);
  await expect(page.locator('[data-plan]')).toHaveCount(0);
  await expect(turn(page)).toContainText('Your turn');
});

test('a bot answers at once, and its promise stands in the plan until it is kept', async ({
  page,
  server,
}) => {
  await openPosition(server, [page], {
    players: [player('scientist'), player('medic')],
    cubes: { miami: { yellow: 3 }, lagos: { yellow: 3 }, madrid: { blue: 3 } },
  });
  await city(page, 'miami').click({ button: 'right' });
  await button(page, 'Compass, please treat Miami.').click();
  await expect(notices(page)).toContainText('Yes, Ada: I will treat Miami.');
  await expect(turn(page)).toContainText('4 actions left');
  await expect(city(page, 'miami')).toHaveAccessibleName(/to treat Miami \(promised\)/);

  await endTurnEarly(page);
  await expect(talk(page)).toContainText(/treated .*Miami/);
  await expect(city(page, 'miami')).not.toHaveAccessibleName(/promised/);
});

test('people plan by keyboard, and answer each other', async ({ page, friend, server }) => {
  await openPosition(server, [page, friend], {
    players: [player('scientist'), player('medic')],
    cubes: { lima: { yellow: 2 } },
  });
  await page.keyboard.press('m');
  await dialog(page).getByLabel('About').selectOption({ label: 'Lima' });
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await button(notices(friend), 'Yes, I will').click();

  await button(plan(page), 'Ben to treat Lima (promised)').click();
  await button(page, 'I will do it instead').click();
  await expect(notices(friend)).toContainText('Called off: Ben to treat Lima.');
  await expect(plan(friend).getByRole('button')).toHaveAccessibleName(
    'Ada to treat Lima (planned)',
  );
});

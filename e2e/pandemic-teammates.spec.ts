import { button, expect, test } from './helpers';
import { city, dialog, endTurnEarly, log, turn } from './pandemic/controls';
import { player, openPosition } from './pandemic/position';

const talk = (page) => page.getByTestId('talk');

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

test('a bot answers a request, explains its turn and marks its hope', async ({ page, server }) => {
  await openPosition(server, [page], {
    players: [player('scientist'), player('medic')],
    cubes: {
      miami: { yellow: 3 },
      'sao-paulo': { yellow: 3 },
      lagos: { yellow: 3 },
      madrid: { blue: 3 },
    },
  });
  await button(page, 'Ask a bot').click();
  await dialog(page)
    .locator('label')
    .getByText(/^Treat/)
    .click();
  await button(page, /^treat Miami$/i).click();
  await endTurnEarly(page);
  await expect(talk(page).locator('[data-kind=answer]')).toContainText('Miami');
  await expect(talk(page).locator('[data-kind=explain]')).toContainText(/treated .*Miami/);
  await expect(city(page, 'miami')).not.toHaveAccessibleName(/cube/);
  await expect(page.locator('[data-hope]')).toContainText(/treat|meet/);
});

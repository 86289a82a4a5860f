import { board, button, expect, expectAccessible, test } from './helpers';
import { card, dialog, hand, log, marker } from './pandemic/controls';
import { openPosition, player } from './pandemic/position';

test('a fifth seat says what it needs, and Play with bots remembers it', async ({ page }) => {
  const choose = (group: string, value: string) =>
    page.getByRole('radiogroup', { name: group }).getByText(value, { exact: true }).click();
  const game = page.getByTestId('game-pandemic');
  await page.goto('/');
  await game.getByRole('button', { name: 'Create a table' }).click();
  await choose('Players', '5');
  await expect(dialog(page).getByRole('alert')).toContainText('only with On the Brink');
  await page.getByText('Expansion', { exact: true }).click();
  await choose('On the Brink', 'On');
  await choose('Players', '5');
  await button(page, 'Create table').click();
  await expect(page.getByText('Empty seat')).toHaveCount(4);

  await page.goto('/');
  await expect(game).toContainText('On the Brink · 5 players');
  await game.getByRole('button', { name: 'Play with bots' }).click();
  await expect(board(page).locator('[data-pawn]')).toHaveCount(5);
});

test('a purple cure, the event after it, and the effects in force', async ({ page, server }) => {
  const cards = ['lima', 'cairo', 'tokyo', 'paris', 'rapid-vaccine-deployment'];
  await openPosition(server, [page], {
    rules: { brink: true, strain: true, mutation: true },
    players: [player('scientist', cards), player('generalist')],
    cubes: { lima: { purple: 2 }, bogota: { purple: 1 }, delhi: { purple: 1 } },
    strain: 'blue',
    strainEffects: ['slippery-slope'],
    playerDeck: ['osaka', 'seoul'],
  });
  await button(page, 'Cure').click();
  await button(page, 'Find the cure').click();
  await card(hand(page), 'rapid-vaccine-deployment').click();
  for (const city of ['lima', 'bogota']) await marker(page, city).click();
  await expectAccessible(page);
  await button(page, 'Remove 2 cubes').click();
  await expect(log(page)).toContainText('Bogotá');

  await page.getByTestId('effects').click();
  await expect(dialog(page)).toContainText('each outbreak of the strain counts as two');
});

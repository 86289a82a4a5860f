import { button, expect, expectAccessible, test } from './helpers';
import { card, dialog, expectPawn, hand, log, marker } from './pandemic/controls';
import { openPosition, player } from './pandemic/position';

test('a sketch is private, is compared with the hint, and ends when the game moves', async ({
  page: ada,
  friend: ben,
  server,
}) => {
  await openPosition(server, [ada, ben], {
    players: [player('scientist'), player('medic', ['one-quiet-night'], 'lima')],
    cubes: { miami: { yellow: 3 } },
    playerDeck: ['osaka', 'taipei', 'seoul', 'manila'],
    infectionDeck: ['santiago', 'sydney', 'tokyo', 'beijing'],
  });
  const sketch = ada.getByTestId('sketch');

  await button(ada, 'What if').click();
  await marker(ada, 'miami').click();
  await ada.keyboard.press('t');
  await expect(sketch).toContainText('Treat yellow');
  await ada.keyboard.press('u');
  await expect(sketch).not.toContainText('Treat yellow');

  await ben.keyboard.press('m');
  await button(ben, 'What will you do?').click();
  await expect(ada.getByTestId('talk')).toContainText('what will you do?');
  await expectPawn(ada, 0, 'miami');
  await expectPawn(ben, 0, 'atlanta');

  await button(ada, 'Compare').click();
  await expect(dialog(ada)).toContainText(/Chance of winning\d+%\d+%.*Then Ben would probably/);
  await expectAccessible(ada);
  await button(ada, 'Play the sketch').click();
  await expectPawn(ben, 0, 'miami');

  await button(ada, 'What if').click();
  await ada.keyboard.press('t');
  await expect(sketch).toContainText('Treat yellow');
  await card(hand(ben), 'one-quiet-night').click();
  await dialog(ben).getByRole('button', { name: /^Play/ }).click();
  await expect(ada.getByText('your sketch is gone')).toBeVisible();
  await expect(log(ada)).toContainText('One Quiet Night');
  await expect(log(ada)).not.toContainText('treated');
});

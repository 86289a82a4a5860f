import { button, expect, expectAccessible, test, toggleSheet } from './helpers';
import { player as pawn, openPosition as openPandemicPosition } from './pandemic/position';
import { available, dialog, log, player, samples, openPosition } from './the-cure/position';

test.describe('The Cure', () => {
  const full = { blue: 2, yellow: 2, black: 2, red: 2 };

  test('a short bag is named, and End turn offers the way out', async ({ page }) => {
    await openPosition(page, {
      players: [player('scientist'), player('medic', 4)],
      regions: { 2: full, 3: full, 4: full, 5: full, 6: full },
      center: { red: 2, blue: 2 },
      track: 21,
      chance: { faces: ['treat', 'sail', 'sail', 'sail', 'sail'] },
    });
    await available(page, /^Roll 5/).click();
    await expect(page.getByTestId('coach')).toContainText('the bag has 4 of the 5 dice to draw');
    await button(page, 'End turn').click();
    await expect(dialog(page)).toContainText('This prevents it: Treat blue in the Center.');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(log(page)).toContainText('from the Center to the bag');
    await button(page, 'End turn').click();
    await expect(log(page)).toContainText('Turn 2: Ben.');
  });

  test('a cure asks about treats left, and a Field Hospital is not sold after it', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await openPosition(page, {
      players: [player('medic', 1, samples(4, 'red', 0)), player('scientist', 4)],
      regions: { 1: { blue: 3 } },
      cdc: { black: 2 },
      events: ['field-hospital'],
      chance: { faces: ['treat3'], red: [0, 0, 0, 0] },
    });
    await available(page, /^Roll 1/).click();
    await available(page, /^Treat blue\./).click();
    await available(page, /^Cure red/).click();
    await expect(dialog(page)).toContainText('gives up the 2 treats left');
    await button(page, 'Try the cure').click();
    await toggleSheet(page);
    await page
      .getByRole('button', { name: /^Field Hospital/, disabled: true })
      .click({ force: true });
    await expect(page.getByRole('tooltip')).toContainText('would do nothing');
  });
});

test('Pandemic asks before a sure loss, and keeps a Forecast’s order over a reload', async ({
  page,
  server,
}) => {
  const calm = ['santiago', 'sydney', 'tokyo', 'beijing', 'lima', 'lagos'];
  await page.addInitScript(() => (localStorage['cordon.v1.preference.pandemic.stops'] = '"never"'));
  await openPandemicPosition(server, [page], {
    players: [pawn('scientist', ['forecast']), pawn('researcher')],
    actionsLeft: 0,
    outbreaks: 7,
    cubes: { cairo: { black: 3 } },
    playerDeck: ['osaka', 'taipei', 'seoul', 'manila'],
    infectionDeck: ['cairo', ...calm],
    infectionLayers: [['cairo'], calm],
  });
  await button(page, 'End turn').click();
  await expect(dialog(page)).toContainText(/the eighth outbreak.*Play Forecast/);
  await expectAccessible(page);
  await button(page, 'End turn anyway').click();
  await button(page, 'Continue').click();
  await button(page, 'Make these moves').click();

  const cards = page.getByRole('list', { name: 'Forecast' }).getByRole('listitem');
  await cards.locator('[data-card=cairo]').click();
  await page.reload();
  await expect(cards.last()).toContainText('Cairo');
  await button(page, 'Use this order').click();
  await expect(log(page)).toContainText('Turn 2');
});

import type { Locator, Page } from '@playwright/test';
import { board, button, expect, expectAccessible, spoken, test, toggleSheet } from './helpers';
import { card, city, dialog, expectPawn, hand, log, marker, turn, ways } from './pandemic/controls';
import { player, openPosition } from './pandemic/position';

const BLUES = ['paris', 'london', 'essen', 'milan'];
const focused = (page: Page) => page.locator(':focus');

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page: Page, target: Locator, key = 'Tab') {
  for (let stop = 0; stop < 25 && (await target.and(focused(page)).count()) === 0; stop++)
    await press(page, key);
  await expect(target).toBeFocused();
}

test('a turn by keyboard alone keeps the focus, and is spoken', async ({ page, server }) => {
  await openPosition(server, [page], {
    players: [player('medic', ['delhi']), player('scientist')],
    cubes: { washington: { blue: 2 } },
  });
  await tabTo(page, city(page, 'atlanta'));
  await press(page, 'ArrowRight', 'Enter');
  await expectPawn(page, 0, 'washington');
  await expect(city(page, 'washington')).toBeFocused();
  await press(page, 't');
  await expect(spoken(page)).toContainText(/treated 2 blue cubes in Washington.*2 actions left/);

  await press(page, '1');
  await expect(ways(page)).toBeFocused();
  await press(page, 'Escape');
  await expect(city(page, 'washington')).toBeFocused();
  await press(page, 'g');
  await tabTo(page, card(dialog(page), 'delhi'), 'Shift+Tab');
  await press(page, 'Enter');
  await expect(ways(page).first()).toBeFocused();
  await press(page, 'Enter');
  await expectPawn(page, 0, 'delhi');
  await expect(board(page).locator(':focus')).toBeVisible();

  await press(page, '?');
  await expect(dialog(page)).toContainText('Switch between map and list');
  await press(page, 'Escape');
  await expect(board(page).locator(':focus')).toBeVisible();
  await press(page, 'e');
  await expect(button(page, 'Draw cards')).toBeFocused();
  await press(page, 'Enter');
  await expect(log(page)).toContainText('Turn 2');
  await expect(board(page).locator(':focus')).toBeVisible();
});

test('the odds follow the play, on the map and in a list to play from', async ({
  page,
  server,
}) => {
  await openPosition(server, [page], {
    players: [player('medic', ['government-grant']), player('scientist')],
    cubes: { miami: { yellow: 3 } },
    infectionDeck: ['miami', 'lima', 'cairo', 'tokyo'],
    infectionLayers: [['cairo', 'lima', 'miami', 'tokyo']],
  });
  await button(page, 'Odds').click();
  await expect(page.getByTestId('odds')).toContainText('Epidemic this turn: 0%');
  await expect(page.locator('[data-odds=miami] text')).toHaveText(['50', '50']);
  await expect(page.locator('[data-odds=bogota] text')).toHaveText(['50']);
  await expectAccessible(page);

  await button(page, 'List view').click();
  await page.reload();
  const rows = page.getByRole('list', { name: 'Cities' }).getByRole('button');
  await expect(rows).toHaveCount(48);
  await expect(city(page, 'miami')).toHaveAccessibleName(
    /^Miami, 3 yellow cubes, Infection: 50%, Outbreak: 50%, 1 action/,
  );
  await expect(city(page, 'miami')).toHaveAccessibleDescription(/Linked to .*Bogotá/);
  await expectAccessible(page);
  await city(page, 'miami').press('Enter');
  await expect(rows.first()).toHaveAccessibleName(/^Miami.*Ada/);
  await expect(rows.first()).toBeFocused();
  await press(page, 't');
  await expect(rows.first()).toHaveAccessibleName(/^Miami, Ada, Infection: 50%/);

  await card(hand(page), 'government-grant').click();
  await city(page, 'cairo').click();
  await expect(city(page, 'cairo')).toHaveAccessibleName(/Station/);
});

test('the board warns before a cure is given up, and offers to find it', async ({
  page,
  server,
}) => {
  await openPosition(server, [page], {
    players: [player('scientist', BLUES, 'miami'), player('medic')],
    cubes: { paris: { blue: 1 } },
    actionsLeft: 2,
  });
  await marker(page, 'bogota').click();
  await expect(dialog(page)).toContainText('Drive to Atlanta → Cure blue');
  await expectAccessible(page);
  await button(page, 'Move anyway').click();
  await expectPawn(page, 0, 'bogota');
  await button(page, 'Undo').click();
  await expectPawn(page, 0, 'miami');

  await button(page, 'End turn').click();
  await expect(button(page, 'End turn anyway')).toBeVisible();
  await button(page, 'Find the cure').click();
  await expect(page.locator('[data-color=blue][data-cure=cured]')).toBeVisible();
  await expect(turn(page)).toContainText('No actions left');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  /** The names of the controls that are under 44 pixels, or not wholly on the screen. */
  const outOfReach = (controls: Locator) =>
    controls.evaluateAll((all) =>
      all
        .filter((control) => {
          const { width, height, right, bottom } = control.getBoundingClientRect();
          return Math.min(width, height) < 43.5 || right > 360 || bottom > 640;
        })
        .map((control) => control.ariaLabel ?? control.textContent),
    );

  test('a turn by touch needs no scrolling, and nothing covers a route', async ({
    page,
    server,
  }) => {
    const cards = ['paris', 'london', 'johannesburg', 'ho-chi-minh-city', 'lima', 'cairo'];
    await openPosition(server, [page], {
      players: [player('operations-expert', cards), player('scientist')],
      cubes: { miami: { yellow: 2, blue: 1 } },
    });
    const controls = page
      .getByRole('region', { name: /^(Your hand|State of)/ })
      .getByRole('button');
    await marker(page, 'miami').tap();
    await button(page, 'Treat yellow').tap();
    await expect(turn(page)).toContainText('2 actions left');
    expect(await outOfReach(controls)).toEqual([]);
    expect(await outOfReach(city(page, 'miami').locator('> circle').first())).toEqual([]);
    await expectAccessible(page);

    await card(hand(page), 'cairo').tap();
    await expect(ways(page)).toBeVisible();
    // A trial tap fails on what is covered or out of sight.
    for (const id of ['miami', 'cairo']) await marker(page, id).tap({ trial: true });
    await ways(page).tap();
    await expectPawn(page, 0, 'cairo');
    await button(page, 'Build').tap();
    await expect(turn(page)).toContainText('No actions left');
    await button(page, 'End turn').tap();
    await toggleSheet(page);
    await expect(log(page)).toContainText('Turn 2');
    const size = await page
      .locator('html')
      .evaluate((root) => [root.scrollWidth, root.scrollHeight]);
    expect(size).toEqual([360, 640]);
  });
});

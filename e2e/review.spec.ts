import type { Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import {
  board,
  button,
  endScreen,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  idleToTheEnd,
  reserveSeats,
  spoken,
  test,
} from './helpers';

const BLUE = ['paris', 'essen', 'milan', 'madrid'];

/** In turn 2 the Scientist could drive home and win. She passes, and the cards run out. */
const PANDEMIC = {
  format: 1,
  game: 'pandemic',
  rules: { openHands: false },
  position: {
    players: [
      { role: 'medic', city: 'atlanta', hand: ['khartoum'] },
      { role: 'scientist', city: 'miami', hand: BLUE },
    ],
    cures: { yellow: 'cured', black: 'cured', red: 'cured' },
    playerDeck: ['osaka', 'seoul'],
    infectionDeck: ['santiago', 'sydney', 'tokyo', 'beijing'],
  },
  moves: [
    [0, 'drive', { to: 'chicago' }],
    [0, 'drive', { to: 'montreal' }],
    [0, 'endActions'],
    [1, 'endActions'],
  ],
};

/** With four samples of the last color, the Scientist ends her turn and does not try. */
const THE_CURE = {
  format: 1,
  game: 'the-cure',
  position: {
    players: [
      { role: 'scientist', region: 1, samples: Array(4).fill({ color: 'blue', lockedBy: 0 }) },
      { role: 'medic', region: 2 },
    ],
    cured: ['yellow', 'black', 'red'],
    track: 22,
    outbreaks: 7,
    regions: { 3: { red: 3, black: 3 }, 4: { red: 3, black: 3, yellow: 3 }, 5: { yellow: 3 } },
  },
  chance: { faces: ['biohazard'] },
  moves: [
    [0, 'roll'],
    [0, 'endTurn'],
  ],
};

const slider = (page: Page) => page.getByRole('slider', { name: 'Place in the game' });
const costliest = (page: Page) => page.getByTestId('costly-turn').first();
const judged = (page: Page) =>
  expect(page.getByTestId('analysis')).toHaveAttribute('data-status', 'done');

const choose = (page: Page, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function importRecord(page: Page, record: object) {
  await page.goto('/review');
  await choose(page, JSON.stringify(record));
}

test('an imported record steps, scrubs, plays, shows its worst turn, and outlasts a reload', async ({
  page,
}) => {
  const saved = JSON.stringify(PANDEMIC, null, '\t').replaceAll('\n', '\r\n');
  await page.goto('/review');
  await choose(page, `\uFEFF${saved}`);
  for (const card of ['Khartoum', 'Madrid']) {
    await expect(page.getByRole('region', { name: 'Team and log' })).toContainText(card);
  }

  await button(page, 'Next move').click();
  await expect(spoken(page)).toContainText('Chicago');
  await button(page, 'Next turn').click();
  await expect(slider(page)).toHaveAttribute('aria-valuetext', 'Turn 2, Player 2, move 3 of 4');
  for (const [key, move] of Object.entries({ ArrowLeft: 2, 'Shift+ArrowLeft': 0, End: 4 })) {
    await page.keyboard.press(key);
    await expect(slider(page)).toHaveValue(String(move));
  }
  await expect(page.getByTestId('outcome')).toBeVisible();
  await expect(endScreen(page)).toBeHidden();

  const { x, y, width } = (await page.getByTestId('graph').boundingBox())!;
  await page.mouse.click(x + 0.75 * width, y + 10);
  await expect(slider(page)).toHaveValue('3');
  await page.keyboard.press('ArrowLeft');
  await expect(slider(page)).toHaveValue('2');
  await button(page, 'Play the replay').click();
  await expect(slider(page)).toHaveValue('4');

  await judged(page);
  await costliest(page).click();
  await expect(costliest(page)).toContainText(/Turn 2.*cost 100 points.*Atlanta.*blue/);
  await expect(page.getByTestId('world').getByText('plan', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'All turns').click();
  await expect(page.getByRole('row', { name: /^2 / })).toHaveText(/100%-1000+%/);
  await expectAccessible(page);

  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download record').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(PANDEMIC);
});

test('a bad file is refused with its cause, and a good one can be dropped', async ({ page }) => {
  await page.goto('/review');
  const illegal = { ...PANDEMIC, moves: [[1, 'endActions']] };
  for (const [text, cause] of [
    ['{"format": 1,', /not JSON.*line 1, at character 14/],
    [
      JSON.stringify({ ...PANDEMIC, moves: [[0, 'drive']] }),
      /moves\[0\]\[2\]\.to: this is missing/,
    ],
    [' '.repeat(10_000_001), /too large.*10,000,000 bytes/],
    [JSON.stringify({ ...THE_CURE, position: {} }), /position that cannot.*position\.players/],
    [JSON.stringify(illegal), /Move 1 \(moves\[0\]\) breaks the rules\. It is Player 1’s turn/],
  ] as const) {
    await choose(page, text);
    await expect(page.getByRole('alert').filter({ hasText: 'game.json' })).toContainText(cause);
  }
  await expectAccessible(page);

  const path = test.info().outputPath('dropped.json');
  writeFileSync(path, JSON.stringify(THE_CURE));
  const { x, y } = (await page.getByTestId('drop-zone').boundingBox())!;
  const drag = { x: x + 20, y: y + 20, data: { items: [], files: [path], dragOperationsMask: 1 } };
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', { type, ...drag });
  }
  await expect(slider(page)).toHaveAttribute('max', '2');
});

test('on a phone, The Cure shows a cure left untried, and plays on from there', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await importRecord(page, THE_CURE);
  await judged(page);
  await costliest(page).click();
  await expect(costliest(page)).toContainText('Turn 1');
  await expect(page.getByTestId('guide').getByText(/blue cure/)).toBeInViewport({ ratio: 0.9 });
  await expect(slider(page)).toHaveValue('1');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await button(page, 'Play from here').click();
  await page.getByText('Shuffled afresh').click();
  await expectAccessible(page);
  await button(page, 'Start playing').click();
  await expect(page).toHaveURL(/\/local\/\w+$/);
  await expect(board(page)).toContainText('Scientist');

  await page.goto(page.url().replace('/local/', '/review/local/'));
  await expect(page.getByRole('heading', { name: 'This game is still going' })).toBeVisible();
});

test('the better plan can be played from a turn, and that game has a review too', async ({
  page,
}) => {
  await importRecord(page, PANDEMIC);
  await button(page, 'Next turn').click();
  await button(page, 'Play from here').click();
  const scientist = page.getByRole('radiogroup', { name: /^Scientist/ });
  await scientist.getByText('Expert bot').click();
  await expect(button(page, 'Start playing')).toHaveAttribute('aria-disabled', 'true');
  await page
    .getByRole('radiogroup', { name: /^Medic/ })
    .getByText('Person')
    .click();
  await button(page, 'Start playing').click();

  await expect(endScreen(page)).toContainText('You all win');
  await page.goBack();
  await expect(slider(page)).toHaveValue('3');
  await page.goForward();
  await page.getByRole('link', { name: 'Review this game' }).click();
  await judged(page);
  await expect(page.getByTestId('analysis')).toContainText('the bot found no turn');
  await expect(slider(page)).toHaveAttribute('aria-valuetext', /^Turn 2/);
});

test('an online match has no review until it is over', async ({ page }) => {
  const setupData = { roles: ['medic', 'scientist'], epidemics: 6, bots: [1], botLevel: 'quick' };
  const matchID = await reserveSeats([page], { names: ['Ada'], setupData });

  await page.goto(`/review/table/${matchID}`);
  await expect(page.getByRole('heading', { name: 'This game is still going' })).toBeVisible();
  await expectAccessible(page);

  await idleToTheEnd(page);
  await page.getByRole('link', { name: 'Go to the game' }).click();
  await endScreen(page).getByRole('link', { name: 'Review this game' }).click();
  await expect(board(page)).toHaveAttribute('data-presentation', 'replay');
  await expect(board(page)).toContainText('Ada');
  await expect(page.getByTestId('chance')).toContainText('%');
});

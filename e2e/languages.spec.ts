import type { Page } from '@playwright/test';
import { board, button, expect, expectAccessible, store, test } from './helpers';

const BROWSERS = [
  {
    locale: 'de-AT',
    language: 'de',
    title: /^Kooperative Spiele/,
    code: 'Du hast einen Tischcode?',
    noSuchCode: 'Kein Tisch hat diesen Code.',
    log: /beginnt mit 3 (blau|gelb|schwarz|rot)en Würfeln\./,
    undo: 'Rückgängig',
    nothingToUndo: 'Es gibt nichts zurückzunehmen.',
  },
  {
    locale: 'nl-BE',
    language: 'nl',
    title: /^Coöperatieve spellen/,
    code: 'Heb je een tafelcode?',
    noSuchCode: 'Geen enkele tafel heeft die code.',
    log: /begint met 3 (blauwe|gele|zwarte|rode) blokjes\./,
    undo: 'Ongedaan',
    nothingToUndo: 'Er valt niets terug te nemen.',
  },
  {
    locale: 'da-DK',
    language: 'da',
    title: /^Samarbejdsspil/,
    code: 'Har du en bordkode?',
    noSuchCode: 'Intet bord har den kode.',
    log: /begynder med 3 (blå|gule|sorte|røde) kuber\./,
    undo: 'Fortryd',
    nothingToUndo: 'Der er intet at fortryde.',
  },
];

const LOCALE_FILE = /\/assets\/(en|nl|de|da)-/;

/** With no bot at the table, nothing moves while the test reads. */
async function openNewGame(page: Page, game: string) {
  const table = { game, seats: [{}, {}], solo: true, setupData: { randomRoles: true }, seed: 1 };
  await store(page, {
    'local.words': { format: 1, ...table, moves: [], savedAt: 0, outcome: null },
  });
  await page.goto('/local/words');
}

for (const { locale, language, ...says } of BROWSERS)
  test.describe(locale, () => {
    test.use({ locale });

    test('the browser’s language words the home page, the log and refusals', async ({ page }) => {
      const fetched = new Set();
      page.on('request', (request) => fetched.add(LOCALE_FILE.exec(request.url())?.[1]));
      await page.goto('/');
      await expect(page).toHaveTitle(says.title);
      await expect(page.locator('html')).toHaveAttribute('lang', language);

      await page.getByLabel(says.code).fill('ABCD-EFGH');
      await page.keyboard.press('Enter');
      await expect(page.getByText(says.noSuchCode).first()).toBeVisible();

      expect([...fetched].filter(Boolean)).toEqual([language]);

      await openNewGame(page, 'pandemic');
      await expect(board(page)).toContainText(says.log);
      await button(page, says.undo).click({ force: true });
      await expect(page.getByRole('tooltip')).toContainText(says.nothingToUndo);
    });
  });

test.describe('a French browser', () => {
  test.use({ locale: 'fr-FR' });

  test('gets English, and a choice rewords every tab at once and is kept', async ({
    page,
    context,
  }) => {
    await openNewGame(page, 'the-cure');
    await expect(board(page)).toContainText('The diseases took hold');

    const home = await context.newPage();
    await home.goto('/');
    await button(home, 'Settings').click();
    await home.getByText('Deutsch').click();
    await expect(home.getByRole('dialog', { name: 'Einstellungen' })).toBeVisible();
    await expect(board(page)).toContainText('Die Krankheiten setzen sich fest');
    await expectAccessible(home);

    await home.reload();
    await expect(home.locator('html')).toHaveAttribute('lang', 'de');
    await expect(home.locator('meta[name=description]')).toHaveAttribute('content', /Würfelspiel/);
  });

  test('keeps its language if the chosen one cannot be fetched', async ({ page }) => {
    await page.goto('/');
    await button(page, 'Settings').click();
    await page.route(/\/assets\/nl-/, (route) => route.abort());
    await Promise.all([page.waitForEvent('requestfailed'), page.getByText('Nederlands').click()]);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Four diseases.');
  });
});

import type { Page } from '@playwright/test';

/** Leaves the site's scripts, but not its origin: no page is quicker to load. */
export const leaveApp = (page: Page) => page.goto('/healthz');

/** Leaves the app, and writes JSON to `localStorage` under `cordon.<key>`. */
export async function store(page: Page, values: Record<string, unknown>): Promise<void> {
  await leaveApp(page);
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage[`cordon.${key}`] = JSON.stringify(value);
  }, Object.entries(values));
}

/** Spares the bots the two whole games that they play to set a date's pars: today's, and these. */
export function storePars(page: Page, ...pastDates: string[]) {
  const score = { won: false, turns: 24, cures: 3 };
  const pars = [new Date().toISOString().slice(0, 10), ...pastDates].flatMap((date) =>
    ['pandemic', 'the-cure'].map((game) => ({ date, game, score })),
  );
  return store(page, { 'v1.daily.pars': pars });
}

import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Runs axe on the page as it stands, with no rule disabled and nothing left out. */
export async function expectAccessible(page: Page): Promise<void> {
  // The site has no frames, and this mode spares axe a second page to gather their results in.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
  expect(found, `axe on ${page.url()}`).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const excess = await page
    .locator('html')
    .evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
  expect(excess, `pixels of sideways scroll on ${page.url()}`).toBe(0);
}

/** What a screen reader was told in the last few seconds. */
export const spoken = (page: Page) => page.locator('[data-live-announcer] [aria-live=polite]');

/** Opens or closes the side column, which on a phone is a sheet. */
export const toggleSheet = (page: Page) => page.getByTestId('sheet-button').click();

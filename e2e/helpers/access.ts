import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;
const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Runs axe on the page as it stands, with no rule disabled and nothing left out. */
export async function expectAccessible(page: Page): Promise<void> {
  // Loading axe costs as much as a run, and @axe-core/playwright would load it twice for each.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const rules = { 'target-size': { enabled: true } };
    return (await axe.run({ resultTypes: ['violations'], rules })).violations;
  });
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

import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, expectNoSidewaysScroll, test } from './helpers';
import { dialog, expectPawn } from './pandemic/controls';

test.use({ serviceWorkers: 'allow', actionTimeout: 60_000, viewport: { width: 360, height: 740 } });

const openStep = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const bestPlan = (page: Page) => page.getByTestId('plan').first();

async function tap(page: Page, ...cards: string[]) {
  for (const card of cards) await page.locator(`[data-card="${card}"]:visible`).last().click();
}

test('offline, a position of either game is set up, analyzed and played on', async ({
  page,
  context,
  server,
}) => {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // Emulation alone might leave the service worker a way out.
  await server.kill();
  try {
    await context.setOffline(true);
    await page.getByRole('link', { name: /^Analysis board/ }).click();
    await page.getByRole('link', { name: /^Pandemic Set up/ }).click();

    await button(page, 'Analyze').click();
    await expect(page.getByTestId('problems')).toContainText('too few cards');
    await tap(page, 'paris', 'essen', 'milan', 'madrid', 'lima', 'miami', 'bogota', 'lagos');
    await expect(page.getByTestId('problems')).toContainText('Medic holds 8 cards');
    await page.locator('label', { hasText: 'Scientist' }).click();
    await tap(page, 'lima', 'miami', 'bogota', 'lagos');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    await button(page, 'Analyze').click();
    await expect(bestPlan(page)).toContainText(/\d%/);
    await button(page, 'Best plans').click();
    await page.locator('[data-city="chicago"] > svg').click();
    await button(page, 'End turn').click();
    await tap(page, 'osaka', 'seoul', 'cairo', 'delhi');
    await expect(page.locator('[data-city="delhi"]')).toHaveAccessibleName(/1 black cube/);
    await button(page, 'Previous move').click();
    await expect(page).toHaveURL(/\?at=1#/);
    await page.reload();
    await expectPawn(page, 0, 'chicago');
    await expect(page.getByTestId('turn')).toContainText('Medic');

    await page.goto(page.url().slice(0, -5));
    await expect(page.getByRole('alert')).toContainText('damaged');
    await page.getByRole('link', { name: /^Pandemic: The Cure/ }).click();
    await openStep(page, 'Dice');
    await page.getByRole('group', { name: 'North America' }).getByLabel('red').dblclick();
    await button(page, 'Analyze').click();
    await expect(button(page, /2 red dice/)).toBeVisible();
    await bestPlan(page).click();
    await button(page, 'Fly').click();
    await expect(dialog(page)).toContainText('What did die 2 show?');
    await button(page, 'Let chance pick').click();
    await expect(button(page, /^Die 1: Fly/)).toBeVisible();
  } finally {
    await server.start();
  }
});

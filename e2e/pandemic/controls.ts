import { expect, type Locator, type Page } from '@playwright/test';
import { button } from '../helpers';

export const city = (page: Page, id: string) => page.locator(`[data-city="${id}"]`);
/** The marker itself: the middle of a city's whole drawing can be bare map. */
export const marker = (page: Page, id: string) => city(page, id).locator('> svg');
export const hand = (page: Page) => page.getByRole('group', { name: 'Your cards' });
export const card = (within: Locator, id: string) => within.locator(`[data-card="${id}"]`);
export const dialog = (page: Page) => page.getByRole('dialog');
export const prompt = (page: Page, name: string) => page.locator(`[data-prompt="${name}"]`);
export const log = (page: Page) => page.getByRole('log', { name: 'Log' });
export const turn = (page: Page) => page.getByTestId('turn');
export const ways = (page: Page) => page.getByTestId('way');

export const expectPawn = (page: Page, seat: number, id: string) =>
  expect(page.locator(`[data-pawn="${seat}"]`)).toHaveAttribute('data-in', id);

export async function endTurnEarly(page: Page) {
  await button(page, 'End turn').click();
  await button(page, 'Draw cards').click();
}

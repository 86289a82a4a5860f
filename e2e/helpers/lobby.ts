import { expect, type Page } from '@playwright/test';

export const board = (page: Page) => page.getByTestId('board');
export const endScreen = (page: Page) => page.getByTestId('end-screen');
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const seatList = (page: Page) =>
  page.getByRole('list', { name: 'Seats' }).getByRole('listitem');

async function pressOnHomePage(page: Page, game: string, name: string) {
  await page.goto('/');
  await page.getByTestId(`game-${game}`).getByRole('button', { name }).click();
}

/** One click from the home page. It gives the table's link. */
export async function playWithBots(page: Page, game: string): Promise<string> {
  await pressOnHomePage(page, game, 'Play with bots');
  await expect(board(page)).toBeVisible();
  return page.url();
}

export interface TableWishes {
  game: string;
  name?: string;
  players?: number;
  /** By the labels in the form: `{ Roles: 'Random' }`. */
  options?: Record<string, string | RegExp>;
}

/** Fills in the form, and gives the link from the waiting room. */
export async function createTable(
  page: Page,
  { game, name = 'Host', players = 2, options }: TableWishes,
): Promise<string> {
  await pressOnHomePage(page, game, 'Create a table');
  await page.getByLabel('Your name').fill(name);
  for (const [label, value] of Object.entries({ Players: String(players), ...options })) {
    await page
      .getByRole('radiogroup', { name: label, exact: true })
      .locator('label')
      .getByText(value, { exact: true })
      .click();
  }
  await button(page, 'Create table').click();
  return page.getByLabel('Link to this table').inputValue();
}

export async function joinTable(page: Page, link: string, name = 'Friend'): Promise<void> {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await expect(page.getByText('you', { exact: true }).first()).toBeVisible();
}

/** Puts a bot in every empty seat of the waiting room. */
export async function addBots(page: Page): Promise<void> {
  await button(page, /^(Fill with bots|Add a bot)$/)
    .first()
    .click();
  await expect(page.getByText('Empty seat')).toHaveCount(0);
}

export const roleCard = (page: Page, role: string) =>
  page.getByRole('region', { name: 'Roles' }).getByRole('button', { name: new RegExp(`^${role}`) });

export const pickRole = (page: Page, role = 'Surprise me') => roleCard(page, role).click();

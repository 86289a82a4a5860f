import { expect, type Page } from '@playwright/test';
import { store } from './storage';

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

interface Seating {
  game?: string;
  players?: number;
  names?: string[];
  setupData?: object;
}

/** Gives `people` the first seats of a new table, through the API. They have yet to open it. */
export async function reserveSeats(people: Page[], seating: Seating = {}): Promise<string> {
  const { game = 'pandemic', players = 2, names = ['Host', 'Friend'], setupData } = seating;
  const post = async (path: string, data: object) =>
    (await people[0].request.post(`/games/${game}/${path}`, { data })).json();
  const { matchID } = await post('create', { numPlayers: players, setupData, unlisted: true });
  for (const [seat, page] of people.entries()) {
    const joined = await post(`${matchID}/join`, { playerName: names[seat] });
    const { playerID, playerCredentials: credentials } = joined;
    await store(page, { 'v1.name': names[seat], 'v1.seats': [{ matchID, playerID, credentials }] });
  }
  return matchID;
}

/** Seats `people` at a new table, for a test that is not about the forms. It gives the link. */
export async function openTable(people: Page[], seating?: Seating): Promise<string> {
  const matchID = await reserveSeats(people, seating);
  await Promise.all(people.map((page) => page.goto(`/t/${matchID}`)));
  for (const page of people) await expect(seatList(page).first().or(board(page))).toBeVisible();
  return people[0].url();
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

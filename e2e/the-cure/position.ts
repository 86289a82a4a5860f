import type { Locator, Page } from '@playwright/test';
import { board, expect } from '../helpers';

export const player = (role: string, region = 1, samples: object[] = []) => ({
  role,
  region,
  samples,
});

export const samples = (count: number, color: string, lockedBy: number) =>
  Array(count).fill({ color, lockedBy });

export const available = (within: Page | Locator, name: RegExp) =>
  within.getByRole('button', { name, disabled: false }).first();
export const tray = (page: Page) => page.getByRole('region', { name: 'Dice and actions' });
export const log = (page: Page) => page.getByRole('log', { name: 'Log', includeHidden: true });
export const dialog = (page: Page) => page.getByRole('dialog');

const NAMES = ['Ada', 'Ben', 'Cleo', 'Dev', 'Eli'];

/** Opens a local game in a position, as a record describes it. One person runs every seat. */
export async function openPosition(page: Page, { chance = {}, ...position }) {
  const save = {
    format: 1,
    game: 'the-cure',
    seats: position.players.map((_, seat) => ({ name: NAMES[seat] })),
    solo: true,
    seed: 1,
    record: { format: 1, game: 'the-cure', position, chance, moves: [] },
    moves: [],
    savedAt: 0,
    outcome: null,
  };
  await page.addInitScript((text) => {
    localStorage['cordon.local.staged'] ??= text;
    localStorage['cordon.v1.preference.the-cure.introduction'] = '"seen"';
  }, JSON.stringify(save));
  await page.goto('/local/staged');
  await expect(board(page)).toBeVisible();
}

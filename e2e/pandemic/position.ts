import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { buildSync } from 'esbuild';
import { DATABASE_FILE } from '../../src/server/sqlite/database';
import { board } from '../helpers';
import type { TestServer } from '../helpers/server';

const NAMES = ['Ada', 'Ben'];

export const player = (role: string, hand: string[] = [], city = 'atlanta') => ({
  role,
  hand,
  city,
});

// Node cannot import boardgame.io's subpaths as ES modules, so the rules are bundled first.
const [bundle] = buildSync({
  entryPoints: [join(import.meta.dirname, 'start-state.ts')],
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
// Unless it is named, a stack trace quotes the whole bundle.
const source = `${bundle.text}\n//# sourceURL=start-state.js`;
const { startState } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

/**
 * Seats `people` at a table that stands in a given position, as a game record would describe it.
 * Bots take the other seats. The lobby deals only at random, so the deal is replaced in storage.
 */
export async function openPosition(
  server: TestServer,
  people: Page[],
  { rules = {}, ...position },
) {
  const seats = position.players.map((_, seat) => seat);
  const roles = position.players.map(({ role }) => role);
  const setupData = { ...rules, roles, bots: seats.slice(people.length) };
  const created = await people[0].request.post(`${server.url}/games/pandemic/create`, {
    data: { numPlayers: seats.length, setupData },
  });
  const { matchID } = await created.json();

  const database = new Database(join(server.dataDir, DATABASE_FILE));
  database
    .prepare('update states set state = ? where match_id = ?')
    .run(JSON.stringify(startState(rules, position)), matchID);
  database.close();

  for (const [seat, page] of people.entries()) {
    const playerID = String(seat);
    const joined = await page.request.post(`${server.url}/games/pandemic/${matchID}/join`, {
      data: { playerID, playerName: NAMES[seat] },
    });
    const { playerCredentials: credentials } = await joined.json();
    await page.addInitScript(
      (seats) => (localStorage['cordon.v1.seats'] ??= seats),
      JSON.stringify([{ matchID, playerID, credentials }]),
    );
  }
  await Promise.all(
    people.map(async (page) => {
      await page.goto(`${server.url}/t/${matchID}`);
      await expect(board(page)).toBeVisible();
    }),
  );
}

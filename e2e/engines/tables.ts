import { expect } from '@playwright/test';
import type { TestServer } from '../helpers/server';

export async function post(server: TestServer, path: string, body: object) {
  const response = await fetch(server.url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  expect(response.status, path).toBe(200);
  return response.json();
}

/** The link to Ada's seat at a new table, beside a bot. */
export async function privateLink(server: TestServer, game: string): Promise<string> {
  const table = { numPlayers: 2, setupData: { randomRoles: true, bots: [1], botLevel: 'quick' } };
  const { matchID } = await post(server, `/games/${game}/create`, table);
  const seat = { playerID: '0', playerName: 'Ada' };
  const { playerCredentials } = await post(server, `/games/${game}/${matchID}/join`, seat);
  return `${server.url}/t/${matchID}#seat=${playerCredentials}`;
}

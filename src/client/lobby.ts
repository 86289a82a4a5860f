// The server's HTTP routes: boardgame.io's own through its LobbyClient, and ours beside them.
import { LobbyClient, LobbyClientError } from 'boardgame.io/client';
import type { BotLevel } from '../../bots/types';
import type { Seat } from '../games/core';
import type { Rematch, Table, TablePage } from '../protocol';
import { forgetSeat, rememberSeat, type HeldSeat } from './memory';

const lobby = new LobbyClient();

async function request<Answer>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(
    `/api/tables${path}`,
    body && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    },
  );
  const answer = await response.json();
  if (!response.ok) throw new LobbyClientError(`HTTP status ${response.status}`, answer);
  return answer;
}

const route = (matchID: string) => `/${encodeURIComponent(matchID)}`;
const proofOf = ({ playerID, credentials }: HeldSeat) => ({ playerID, credentials });

export const tablePath = (matchID: string) => `/t${route(matchID)}`;
export const recordUrl = (matchID: string) => `/api/tables${route(matchID)}/record`;

export const fetchOpenTables = () => request<TablePage>('');
export const fetchTable = (matchID: string) => request<Table>(route(matchID));

/** Takes the first free seat. */
export async function joinTable(
  { game, matchID }: Pick<Table, 'game' | 'matchID'>,
  playerName: string,
): Promise<void> {
  const joined = await lobby.joinMatch(game, matchID, { playerName });
  rememberSeat({ matchID, playerID: joined.playerID, credentials: joined.playerCredentials });
}

export interface NewTable {
  numPlayers: number;
  unlisted: boolean;
  setupData: object;
}

/** Creates a table, sits down at it, and gives its id. */
export async function openTable(game: string, table: NewTable, name: string): Promise<string> {
  const { matchID } = await lobby.createMatch(game, table);
  await joinTable({ game, matchID }, name);
  return matchID;
}

export async function leaveTable(game: string, held: HeldSeat): Promise<void> {
  await lobby.leaveMatch(game, held.matchID, proofOf(held));
  forgetSeat(held.matchID);
}

export const renameSeat = (game: string, held: HeldSeat, newName: string) =>
  lobby.updatePlayer(game, held.matchID, { ...proofOf(held), newName });

export const setBot = (held: HeldSeat, seat: Seat, level: BotLevel | null) =>
  request<Table>(`${route(held.matchID)}/bots`, { ...proofOf(held), seat, level });

/** Opens or joins the rematch, and gives its id. */
export async function joinRematch(held: HeldSeat): Promise<string> {
  const rematch = await request<Rematch>(`${route(held.matchID)}/rematch`, proofOf(held));
  rememberSeat(rematch);
  return rematch.matchID;
}

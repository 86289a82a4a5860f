// The server's HTTP routes: boardgame.io's own through its LobbyClient, and ours beside them.
import { LobbyClient, LobbyClientError } from 'boardgame.io/client';
import type { BotLevel } from '../../bots/types';
import type { Seen } from '../catch-up-protocol';
import type { PlayView, Seat } from '../games/core';
import type {
  HeldSeat,
  Rematch,
  SeatClaim,
  SeatSettings,
  SeatStandings,
  TableInfo,
  TablePage,
} from '../protocol';
import { forgetSeat, rememberSeat } from './stored-seats';
import { noteServerTime } from './time';

const lobby = new LobbyClient();

export async function request<Answer>(
  path: string,
  body?: object,
  init?: RequestInit,
): Promise<Answer> {
  const response = await fetch(
    `/api${path}`,
    body && {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      ...init,
    },
  );
  noteServerTime(response);
  const answer = await response.json();
  if (!response.ok) throw new LobbyClientError(`HTTP status ${response.status}`, answer);
  return answer;
}

const route = (matchID: string) => `/tables/${encodeURIComponent(matchID)}`;
const proofOf = ({ playerID, credentials }: HeldSeat) => ({ playerID, credentials });

export const tablePath = (matchID: string) => `/t/${encodeURIComponent(matchID)}`;
export const recordUrl = (matchID: string) => `/api${route(matchID)}/record`;

export const fetchTables = (query: Record<string, string>) =>
  request<TablePage>(`/tables?${new URLSearchParams(query)}`);
export const fetchTableByCode = (code: string) =>
  request<TableInfo>(`/codes/${encodeURIComponent(code)}`);
export const fetchTable = (matchID: string) => request<TableInfo>(route(matchID));

export async function fetchStandings(claims: SeatClaim[]) {
  const seats = claims.map(({ matchID, credentials }) => ({ matchID, credentials }));
  return (await request<SeatStandings>('/seats', { seats })).seats;
}

/** Takes the first free seat. */
export async function joinTable(
  { game, matchID }: Pick<TableInfo, 'game' | 'matchID'>,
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

/** Creates a table, sits down at it, and returns its id. */
export async function openTable(game: string, table: NewTable, name: string): Promise<string> {
  const { matchID } = await lobby.createMatch(game, table);
  await joinTable({ game, matchID }, name);
  return matchID;
}

export async function leaveTable({ game, started }: TableInfo, held: HeldSeat): Promise<void> {
  await lobby.leaveMatch(game, held.matchID, proofOf(held));
  if (started) rememberSeat({ ...held, left: true });
  else forgetSeat(held.matchID);
}

export const returnToSeat = ({ matchID, credentials }: SeatClaim) =>
  request(`${route(matchID)}/return`, { credentials });

export const declineRematch = ({ matchID, credentials }: SeatClaim) =>
  request(`${route(matchID)}/decline`, { credentials });

export const moveSeat = (held: HeldSeat, seat: Seat, to: Seat) =>
  request(`${route(held.matchID)}/move`, { ...proofOf(held), seat, to });

export const removePlayer = (held: HeldSeat, seat: Seat) =>
  request(`${route(held.matchID)}/remove`, { ...proofOf(held), seat });

export const readmitPlayer = (held: HeldSeat, name: string) =>
  request(`${route(held.matchID)}/readmit`, { ...proofOf(held), name });

export const configureSeat = (held: HeldSeat, settings: SeatSettings) =>
  request(`${route(held.matchID)}/settings`, { ...proofOf(held), settings });

/** The request outlives the page. */
export const reportSeen = (held: HeldSeat, seen: Seen) =>
  request(`${route(held.matchID)}/seen`, { ...proofOf(held), ...seen }, { keepalive: true });

export const fetchPast = (held: HeldSeat, stateID: number) =>
  request<{ view: PlayView }>(`${route(held.matchID)}/past`, { ...proofOf(held), stateID });

export const renameSeat = (game: string, held: HeldSeat, newName: string) =>
  lobby.updatePlayer(game, held.matchID, { ...proofOf(held), newName });

export const setBot = (held: HeldSeat, seat: Seat, level: BotLevel | null) =>
  request<TableInfo>(`${route(held.matchID)}/bots`, { ...proofOf(held), seat, level });

/** Opens or joins the rematch, and returns its id. */
export async function joinRematch(held: HeldSeat): Promise<string> {
  const rematch = await request<Rematch>(`${route(held.matchID)}/rematch`, proofOf(held));
  rememberSeat(rematch);
  return rematch.matchID;
}

// This browser's requests to be let back into seats. The answer may come days later.
import type { Seat } from '../../games/core';
import type { HeldSeat } from '../../protocol';
import { request } from '../api';
import { checkSeat } from '../seat-sync';
import { rememberedName, rememberName } from '../stored-name';
import { rememberedSeat } from '../stored-seats';
import { storedRequests, type OwnRequest } from './stored-person';

const post = <Answer>(matchID: string, action: string, body: object) =>
  request<Answer>(`/tables/${encodeURIComponent(matchID)}/lost-seat/${action}`, body);

const forget = ({ credentials }: OwnRequest) =>
  storedRequests.write(storedRequests.read().filter((it) => it.credentials !== credentials));

export async function askForSeat(matchID: string, seat: Seat): Promise<void> {
  const answer = await post<Omit<OwnRequest, 'matchID'>>(matchID, 'ask', { seat });
  storedRequests.write([{ matchID, ...answer }, ...storedRequests.read()]);
}

export const answerRequest = ({ matchID, ...proof }: HeldSeat, number: string, approve: boolean) =>
  post(matchID, 'answer', { ...proof, number, approve });

/** Takes up the seat if it was given, and forgets a request that is no longer open. */
export async function settleRequest(own: OwnRequest): Promise<'open' | 'granted' | 'ended'> {
  const { table, playerID } = await checkSeat(own);
  if (table?.seatRequests.some(({ number }) => number === own.number)) return 'open';
  const name = playerID && table?.seats[Number(playerID)].name;
  if (name && !rememberedName()) rememberName(name);
  forget(own);
  return playerID !== null && rememberedSeat(own.matchID) ? 'granted' : 'ended';
}

export async function withdrawRequest(own: OwnRequest): Promise<void> {
  await post(own.matchID, 'retract', { credentials: own.credentials });
  await settleRequest(own);
}

export const settleSeatRequests = () => Promise.all(storedRequests.read().map(settleRequest));

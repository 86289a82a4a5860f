import { toAction, type AnyMove } from '../games/core';
import type { SeatProof } from '../protocol';

export async function post<T>(url: string, body: object): Promise<T> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export async function joinMatch(matchUrl: string, playerName: string): Promise<SeatProof> {
  const seat = await post<{ playerID: string; playerCredentials: string }>(`${matchUrl}/join`, {
    playerName,
  });
  return { playerID: seat.playerID, credentials: seat.playerCredentials };
}

/** The arguments of boardgame.io's `update` event. */
export function updateMessage(matchID: string, proof: SeatProof, move: AnyMove, stateID: number) {
  const { type, payload } = toAction(Number(proof.playerID), move);
  const action = { type, payload: { ...payload, credentials: proof.credentials } };
  return [action, stateID, matchID, proof.playerID];
}

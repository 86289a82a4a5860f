import type { Socket } from 'socket.io';
import { viewFor } from '../../games/core';
import type { SeatProof } from '../../protocol';
import type { HostedGame, StoredState } from '../catalog';

export interface Watcher {
  socket: Socket;
  matchID: string;
  /** `null` for a spectator. */
  proof: SeatProof | null;
}

/** Encodes the message once, for watchers of one match. */
export function emitToAll(watchers: Watcher[], event: string, ...args: unknown[]): void {
  // To socket.io, nobody in particular means everybody.
  if (watchers.length === 0) return;
  watchers[0].socket.nsp.to(watchers.map(({ socket }) => socket.id)).emit(event, ...args);
}

/** A view shares whatever it does not hide with the state, so identity is enough. */
function isSameView(one: object, other: object): boolean {
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => value === other[key as keyof object])
  );
}

/** Sends each watcher their own view of a move. Those who see the same share one message. */
export function sendMove(
  watchers: Watcher[],
  hosted: HostedGame,
  matchID: string,
  state: StoredState,
) {
  const audiences: { view: object; members: Watcher[] }[] = [];
  for (const watcher of watchers) {
    const seat = watcher.proof && Number(watcher.proof.playerID);
    const view = viewFor(hosted.descriptor.rules, state.G, seat);
    const audience = audiences.find((other) => isSameView(view, other.view));
    if (audience) audience.members.push(watcher);
    else audiences.push({ view, members: [watcher] });
  }
  for (const { members } of audiences) {
    const playerID = members[0].proof?.playerID ?? null;
    const { args } = hosted.filterFor(playerID, { type: 'update', args: [matchID, state] });
    emitToAll(members, 'update', ...args);
  }
}

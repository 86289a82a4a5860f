import type { LogEntry } from 'boardgame.io';
import type { Socket } from 'socket.io';
import { hidesHands, type Seat } from '../../games/core';
import type { ChatHistory, ChatLine, SeatProof } from '../../protocol';
import { hostedGame, type StoredState } from '../catalog';
import { authorOf, playerAt, type MatchData } from '../match-data';
import { publicPlayers, toOwnSeat, toTable } from '../public-view';
import { entriesShown, stateShown, viewerAt } from './disclosure';

export interface Watcher {
  socket: Socket;
  matchID: string;
  /** `null` for a spectator. */
  proof: SeatProof | null;
  lacksHand?: boolean;
}

const seatOf = ({ proof }: Watcher): Seat | null => proof && Number(proof.playerID);

/** Encodes the message once, for watchers of one match. */
export function emitToAll(watchers: Watcher[], event: string, ...args: unknown[]): void {
  // To socket.io, nobody in particular means everybody.
  if (watchers.length === 0) return;
  watchers[0].socket.nsp.to(watchers.map(({ socket }) => socket.id)).emit(event, ...args);
}

/** Sends each watcher their own view of a move. Those who see the same share one message. */
export function sendMove(
  watchers: Watcher[],
  matchID: string,
  data: MatchData,
  state: StoredState,
) {
  const hosted = hostedGame(data.gameName);
  const hasSecrets = hidesHands(hosted.descriptor.rules, state.G);
  const viewerOf = (watcher: Watcher) => (hasSecrets ? viewerAt(data, seatOf(watcher)) : null);
  for (const viewer of new Set(watchers.map(viewerOf))) {
    emitToAll(
      watchers.filter((watcher) => viewerOf(watcher) === viewer),
      'update',
      matchID,
      stateShown(hosted, state, viewer),
      entriesShown(hosted, state, state.deltalog ?? [], viewer),
    );
  }
}

export function sendTable(watchers: Watcher[], matchID: string, data: MatchData): void {
  for (const { socket, proof } of watchers) {
    if (proof) socket.emit('seat', matchID, toOwnSeat(data, playerAt(data, proof.playerID)));
  }
  emitToAll(watchers, 'table', matchID, toTable(matchID, data));
}

/** Tells stock clients too. */
export function sendSeats(watchers: Watcher[], matchID: string, data: MatchData): void {
  emitToAll(watchers, 'matchData', matchID, publicPlayers(data));
  sendTable(watchers, matchID, data);
}

interface WholeMatch {
  data: MatchData;
  state: StoredState;
  log: readonly LogEntry[];
  lines: ChatLine[];
}

export function sendMatch(watcher: Watcher, { data, state, log, lines }: WholeMatch): void {
  const { socket, matchID, proof } = watcher;
  const hosted = hostedGame(data.gameName);
  const viewer = viewerAt(data, seatOf(watcher));
  const shown = stateShown(hosted, state, viewer);
  socket.emit('sync', matchID, {
    state: shown,
    // The true one would show every deck and the seed.
    initialState: shown,
    log: entriesShown(hosted, state, log, viewer),
    filteredMetadata: publicPlayers(data),
  });
  sendTable([watcher], matchID, data);
  const history: ChatHistory = { lines, you: proof && authorOf(proof.credentials) };
  socket.emit('chatHistory', matchID, history);
}

// The messages that the server sends to sockets.
import type { LogEntry } from 'boardgame.io';
import { hidesHands, type Seat } from '../../games/core';
import type { ChatHistory, ChatLine } from '../../protocol';
import { authorAt } from '../matches/credentials';
import { hostedGame, type StoredState } from '../matches/hosted-games';
import { playerAt, type MatchData } from '../matches/match-data';
import { publicPlayers, toOwnSeat, toTableInfo } from '../matches/public-view';
import { entriesShown, stateShown, viewerAt } from './disclosure';
import type { Subscriber } from './rooms';

const seatOf = ({ proof }: Subscriber): Seat | null => proof && Number(proof.playerID);

/** Encodes the message once, for subscribers of one match. */
export function emitToAll(subscribers: Subscriber[], event: string, ...args: unknown[]): void {
  // socket.io would send to the whole namespace, given an empty list.
  if (subscribers.length === 0) return;
  subscribers[0].socket.nsp.to(subscribers.map(({ socket }) => socket.id)).emit(event, ...args);
}

/** Sends each subscriber their own view of a move. Those who see the same share one message. */
export function sendMove(
  subscribers: Subscriber[],
  matchID: string,
  data: MatchData,
  state: StoredState,
) {
  const hosted = hostedGame(data.gameName);
  const hasSecrets = hidesHands(hosted.descriptor.rules, state.G);
  const viewerOf = (subscriber: Subscriber) =>
    hasSecrets ? viewerAt(data, seatOf(subscriber)) : null;
  for (const viewer of new Set(subscribers.map(viewerOf))) {
    emitToAll(
      subscribers.filter((subscriber) => viewerOf(subscriber) === viewer),
      'update',
      matchID,
      stateShown(hosted, state, viewer),
      entriesShown(hosted, state, state.deltalog ?? [], viewer),
    );
  }
}

export function sendTable(subscribers: Subscriber[], matchID: string, data: MatchData): void {
  for (const { socket, proof } of subscribers) {
    if (proof) socket.emit('seat', matchID, toOwnSeat(data, playerAt(data, proof.playerID)));
  }
  emitToAll(subscribers, 'table', matchID, toTableInfo(matchID, data));
}

/** As `sendTable`, with the stock event that boardgame.io's client listens for. */
export function sendSeats(subscribers: Subscriber[], matchID: string, data: MatchData): void {
  emitToAll(subscribers, 'matchData', matchID, publicPlayers(data));
  sendTable(subscribers, matchID, data);
}

interface WholeMatch {
  data: MatchData;
  state: StoredState;
  log: readonly LogEntry[];
  lines: ChatLine[];
}

export function sendMatch(subscriber: Subscriber, { data, state, log, lines }: WholeMatch): void {
  const { socket, matchID, proof } = subscriber;
  const hosted = hostedGame(data.gameName);
  const viewer = viewerAt(data, seatOf(subscriber));
  const shown = stateShown(hosted, state, viewer);
  socket.emit('sync', matchID, {
    state: shown,
    // The true initial state would show every deck and the seed.
    initialState: shown,
    log: entriesShown(hosted, state, log, viewer),
    filteredMetadata: publicPlayers(data),
  });
  sendTable([subscriber], matchID, data);
  const history: ChatHistory = { lines, you: proof && authorAt(data, proof.playerID) };
  socket.emit('chatHistory', matchID, history);
}

import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import type { LogEntry } from 'boardgame.io';
import type { Socket } from 'socket.io-client';
import { createGame, toAction, type AnyMove, type MatchView, type Rules } from '../../games/core';
import type { MoveAnswer, Problem, SeatProof, Table, TableEvents } from '../../protocol';
import { UNREACHABLE } from '../problems';

export interface MatchListener {
  state(G: MatchView, log: LogEntry[]): void;
  table(table: Table): void;
  online(isOnline: boolean): void;
  /** The table has closed, or the seat is no longer ours. Nothing more will come. */
  turnedAway(problem: Problem): void;
}

export interface Connection {
  /** Sends moves in order, after any sent before, and stops at the first refusal. */
  send(moves: AnyMove[]): Promise<Problem | null>;
  close(): void;
}

const RETRY_DELAY = 2000;
const ANSWER_TIMEOUT = 15_000;
const FINAL_CODES = ['badCredentials', 'noSuchSeat', 'noSuchTable'];

/** Follows a match through boardgame.io's client. Without `proof`, it only watches. */
export function connect(
  rules: Rules,
  matchID: string,
  proof: SeatProof | null,
  listener: MatchListener,
): Connection {
  const client = Client({
    game: createGame(rules),
    matchID,
    ...proof,
    debug: false,
    multiplayer: SocketIO({
      socketOpts: {
        forceNew: true,
        reconnectionDelayMax: RETRY_DELAY,
        transports: ['websocket', 'polling'],
        tryAllTransports: true,
      },
    }),
  });
  client.start();
  // The stock client never learns why a move failed, so moves go straight to its socket.
  const { socket } = (client as unknown as { transport: { socket: Socket } }).transport;

  let retry: ReturnType<typeof setTimeout> | undefined;
  const reconnectSoon = () => {
    clearTimeout(retry);
    retry = setTimeout(() => socket.disconnect().connect(), RETRY_DELAY);
  };

  const unsubscribe = client.subscribe((state) => state && listener.state(state.G, state.log));
  const onTable: TableEvents['table'] = (_, table) => listener.table(table);
  const onRefused: TableEvents['refused'] = (event, problem) => {
    if (event !== 'sync') return;
    if (FINAL_CODES.includes(problem.code)) listener.turnedAway(problem);
    else reconnectSoon();
  };
  // socket.io mends a lost connection by itself, but not one that the server ended or refused.
  const onLost = () => {
    listener.online(false);
    if (!socket.active) reconnectSoon();
  };
  socket.on('table', onTable).on('refused', onRefused);
  socket.on('sync', () => listener.online(true));
  socket.on('disconnect', onLost).on('connect_error', onLost);

  async function sendOne(move: AnyMove): Promise<Problem | null> {
    const state = client.getState();
    // socket.io would hold the move, and make it long after the player gave up on it.
    if (!proof || !state || !socket.connected) return UNREACHABLE;
    const action = toAction(Number(proof.playerID), move);
    const signed = { ...action, payload: { ...action.payload, credentials: proof.credentials } };
    return socket
      .timeout(ANSWER_TIMEOUT)
      .emitWithAck('update', signed, state._stateID, matchID, proof.playerID)
      .then(
        (answer: MoveAnswer) => (answer.ok ? null : answer.refusal),
        () => UNREACHABLE,
      );
  }

  async function sendAll(moves: AnyMove[]): Promise<Problem | null> {
    for (const move of moves) {
      const problem = await sendOne(move);
      if (problem) return problem;
    }
    return null;
  }

  let latest = Promise.resolve<Problem | null>(null);
  return {
    send: (moves) => (latest = latest.then(() => sendAll(moves))),
    close() {
      clearTimeout(retry);
      unsubscribe();
      socket.off();
      client.stop();
    },
  };
}

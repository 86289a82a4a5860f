import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import type { LogEntry } from 'boardgame.io';
import type { Socket } from 'socket.io-client';
import { createGame, toAction, type AnyMove, type MatchView, type Rules } from '../../games/core';
import {
  LIMITS,
  type ChatHistory,
  type ChatLine,
  type MoveAnswer,
  type OwnSeat,
  type Problem,
  type SeatProof,
  type TableInfo,
  type TableEvents,
} from '../../protocol';
import { UNANSWERED, UNREACHABLE } from '../problems';
import { sendPlan } from './plans';

export interface MatchListener {
  state(G: MatchView, log: LogEntry[], stateID: number): void;
  table(table: TableInfo): void;
  seat(seat: OwnSeat): void;
  chat(history: ChatHistory): void;
  online(isOnline: boolean): void;
  /** The table has closed, or the seat is lost. If the promise rejects, the socket reconnects. */
  rejected(): Promise<void>;
}

export interface Connection {
  /** Sends moves in order, after any sent before, and stops at the first refusal. */
  send(moves: AnyMove[]): Promise<Problem | null>;
  /** Sends a move that was decided on `stateID`. It is refused if the game has moved on. */
  sendAt(stateID: number, move: AnyMove): Promise<Problem | null>;
  say(text: string): Promise<Problem | null>;
  close(): void;
}

const RETRY_DELAY = 2000;
const CONNECT_TIMEOUT = 10_000;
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
        timeout: CONNECT_TIMEOUT,
        reconnectionDelayMax: RETRY_DELAY,
        transports: ['websocket', 'polling'],
        tryAllTransports: true,
      },
    }),
  });
  client.start();
  // The stock client never learns why a move failed, so moves go straight to its socket.
  const { socket } = (client as unknown as { transport: { socket: Socket } }).transport;

  // socket.io leaves an unanswered handshake open, and a browser starts no other until it ends.
  const closeTransport = () => void socket.io.engine.transport.close();
  socket.on('connect_error', closeTransport);

  let retry: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;
  const reconnectSoon = () => {
    clearTimeout(retry);
    if (isClosed) return;
    retry = setTimeout(() => {
      socket.disconnect();
      closeTransport();
      socket.connect();
    }, RETRY_DELAY);
  };

  const unsubscribe = client.subscribe(
    (state) => state && listener.state(state.G, state.log, state._stateID),
  );
  const onTable: TableEvents['table'] = (_, table) => listener.table(table);
  const onRefused: TableEvents['refused'] = (event, problem) => {
    if (event !== 'sync') return;
    if (FINAL_CODES.includes(problem.code)) listener.rejected().catch(reconnectSoon);
    else reconnectSoon();
  };
  // socket.io reconnects by itself, unless the server ended or refused the connection.
  const onLost = () => {
    listener.online(false);
    if (!socket.active) reconnectSoon();
  };
  socket.on('table', onTable).on('refused', onRefused);
  socket.on('seat', (_, seat: OwnSeat) => listener.seat(seat));
  socket.on('sync', () => listener.online(true));
  socket.on('disconnect', onLost).on('connect_error', onLost);

  let chat: ChatHistory = { lines: [], you: null };
  socket.on('chatHistory', (_, history: ChatHistory) => listener.chat((chat = history)));
  socket.on('chat', (_, line: ChatLine) => {
    const lines = [...chat.lines.filter(({ position }) => position < line.position), line];
    listener.chat((chat = { ...chat, lines: lines.slice(-LIMITS.chatLines) }));
  });

  async function ask(event: string, ...args: unknown[]): Promise<Problem | null> {
    // socket.io would hold the message, and send it long after the player gave up on it.
    if (!socket.connected) return UNREACHABLE;
    try {
      const answer: MoveAnswer = await socket.timeout(ANSWER_TIMEOUT).emitWithAck(event, ...args);
      return answer.ok ? null : answer.refusal;
    } catch {
      // The connection may be dead without having been closed.
      if (socket.connected) {
        listener.online(false);
        reconnectSoon();
      }
      return UNANSWERED;
    }
  }

  async function sendOne(move: AnyMove, stateID?: number): Promise<Problem | null> {
    const state = client.getState();
    if (!proof || !state) return UNREACHABLE;
    const action = toAction(Number(proof.playerID), move);
    const signed = { ...action, payload: { ...action.payload, credentials: proof.credentials } };
    return ask('update', signed, stateID ?? state._stateID, matchID, proof.playerID);
  }

  let latest = Promise.resolve<Problem | null>(null);
  return {
    send: (moves) => (latest = latest.then(() => sendPlan(moves, sendOne))),
    sendAt: (stateID, move) => (latest = latest.then(() => sendOne(move, stateID))),
    say(payload) {
      const message = { id: String(Date.now()), sender: proof?.playerID, payload };
      return ask('chat', matchID, message, proof?.credentials);
    },
    close() {
      isClosed = true;
      clearTimeout(retry);
      unsubscribe();
      socket.off();
      client.stop();
      closeTransport();
    },
  };
}

import { isDeepStrictEqual } from 'node:util';
import type { LogEntry } from 'boardgame.io';
import { fromAction, hasTrait, type AnyMove } from '../../games/core';
import type { SeatProof } from '../../protocol';
import { holds } from '../../server/matches/credentials';
import { hostedGame, type StoredState } from '../../server/matches/hosted-games';
import type { MatchData } from '../../server/matches/match-data';
import { SLOW_MINUTES } from '../../slow-protocol';

export const CHECKS = {
  lost: 'Seen moves lost',
  twice: 'Moves applied twice',
  seat: 'Seats given twice',
  clock: 'Slow clocks gone wrong',
  resent: 'Notices sent twice',
  unsent: 'Notices never sent',
  stuck: 'Matches stuck',
  node: 'Nodes that failed',
};
export type Check = keyof typeof CHECKS;

export interface Finding {
  check: Check;
  detail: string;
}

/** One decision of a person's, however often it was sent. */
export interface Intent {
  playerID: string;
  stateID: number;
  move: AnyMove;
  /** The ids of the states that the server said that it made. */
  made: Set<number>;
}

/** All that the people at one table were told. */
export interface Observations {
  seats: SeatProof[];
  intents: Intent[];
  /** The JSON of each log entry that a socket was sent. */
  seen: Set<string>;
  /** At a slow table, each time that a socket was told when its seat's time runs out. */
  deadlines: { playerID: string; stateID: number; dueAt: number }[];
}

export interface Stored {
  metadata: MatchData;
  initialState: StoredState;
  state: StoredState;
  log: LogEntry[];
}

const movesOf = (log: LogEntry[]) => log.filter(({ action }) => action.type === 'MAKE_MOVE');

const isOf = ({ action }: LogEntry, { playerID, move }: Intent) =>
  action.payload.playerID === playerID && isDeepStrictEqual(fromAction(action), move);

function* lostMoves(
  { seen, intents }: Observations,
  { log, initialState, state, metadata }: Stored,
) {
  const kept = new Set(log.map((entry) => JSON.stringify(entry)));
  for (const entry of seen) {
    if (!kept.has(entry)) yield `move ${JSON.parse(entry)._stateID} was shown, but is not stored`;
  }
  const moves = movesOf(log);
  for (const intent of intents) {
    for (const made of intent.made) {
      if (moves.some((entry) => entry._stateID === made - 1 && isOf(entry, intent))) continue;
      yield `move ${made - 1} was confirmed, but is not stored`;
    }
  }
  const { reduce } = hostedGame(metadata.gameName);
  const replayed = moves.reduce((before, { action }) => reduce(before, action), initialState);
  if (!isDeepStrictEqual(JSON.parse(JSON.stringify(replayed.G)), state.G)) {
    yield 'the log does not lead to the stored state';
  }
}

function* repeatedMoves({ intents }: Observations, { log, metadata }: Stored) {
  const { rules } = hostedGame(metadata.gameName).descriptor;
  const states = new Set<number>();
  const spent = new Set<Intent>();
  for (const entry of movesOf(log)) {
    if (states.has(entry._stateID)) yield `two moves were made on state ${entry._stateID}`;
    states.add(entry._stateID);
    // The server itself passes for somebody who is away.
    if (hasTrait(rules, fromAction(entry.action), 'passes')) continue;
    const intent = intents.findLast((it) => it.stateID <= entry._stateID && isOf(entry, it));
    if (!intent) continue;
    if (spent.has(intent)) yield `the move decided on state ${intent.stateID} was made again`;
    spent.add(intent);
  }
}

function* sharedSeats({ seats }: Observations, { metadata }: Stored) {
  for (const { playerID, credentials } of seats) {
    if (holds(metadata.players[Number(playerID)], credentials)) continue;
    yield `seat ${playerID} was given to somebody who does not have it`;
  }
}

/** No restart, server or reconnection may change a deadline. Only a move does. */
function* wrongClocks({ deadlines }: Observations, { metadata }: Stored) {
  const first = new Map<string, number>();
  for (const { playerID, stateID, dueAt } of deadlines) {
    const wait = `seat ${playerID} on state ${stateID}`;
    if (dueAt < metadata.createdAt + SLOW_MINUTES * 60_000) yield `${wait} had too little time`;
    if (dueAt !== (first.get(wait) ?? dueAt)) yield `${wait} was told two deadlines`;
    first.set(wait, dueAt);
  }
}

/** Compares what people were told with what the database holds. */
export function audit(observations: Observations, stored: Stored): Finding[] {
  const checks = { lost: lostMoves, twice: repeatedMoves, seat: sharedSeats, clock: wrongClocks };
  return Object.entries(checks).flatMap(([check, find]) =>
    [...find(observations, stored)].map((detail) => ({ check: check as Check, detail })),
  );
}

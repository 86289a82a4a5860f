import type { LogEntry, State } from 'boardgame.io';
import {
  fromAction,
  isDraft,
  Match,
  readJournal,
  type AnyMove,
  type GameDescriptor,
  type MatchState,
  type Script,
  type Seat,
} from '../games/core';
import { RECORD_FORMAT, type RecordedMove, type RecordFile } from './format';

export interface History {
  initialState: State<MatchState>;
  log: readonly LogEntry[];
}

export function toRecordedMove({ seat, move }: { seat: Seat; move: AnyMove }): RecordedMove {
  const { name, ...args } = move;
  return Object.keys(args).length > 0 ? [seat, name, args] : [seat, name];
}

/** `writeRecord`, pausing after each move. */
export function* recordInSteps(
  game: GameDescriptor,
  { initialState, log }: History,
): Generator<void, RecordFile<Script>> {
  const chance: Script = {};
  const match = new Match(game.rules, {
    resume: initialState,
    onChance: (queue, outcome) => (chance[queue] ??= []).push(outcome),
  });
  for (const { action } of log) {
    if (action.type !== 'MAKE_MOVE' || !isDraft(match.state.G)) continue;
    match.play(Number(action.payload.playerID), fromAction(action));
    yield;
  }

  const start = game.record.write(match.G);
  const moves: RecordedMove[] = [];
  for (const { seat, move } of readJournal(log)) {
    if (match.play(seat, move)) throw new Error(`The log's ${move.name} no longer plays.`);
    moves.push(toRecordedMove({ seat, move }));
    yield;
  }
  const { result } = match.G;
  const ending = result && { result };
  return { format: RECORD_FORMAT, game: game.rules.name, ...start, chance, moves, ...ending };
}

/**
 * The record of a match whose roles are dealt. It shows the order of every deck.
 * The log holds no secrets, so the match is played again to record its chance.
 */
export function writeRecord(game: GameDescriptor, history: History): RecordFile<Script> {
  const steps = recordInSteps(game, history);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

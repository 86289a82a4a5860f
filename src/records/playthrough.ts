import {
  isSay,
  isUndo,
  readJournal,
  type AnyView,
  type GameDescriptor,
  type JournalEntry,
  type PlayState,
  type Seat,
} from '../games/core';
import { startPlay } from '../games/core/advance';
import type { Diagnostic } from '../games/core/faults';
import type { GameRecord } from './format';
import { replay, type Replay } from './replay';
import { warningsOf } from './warnings';

/** The moves from `from` up to, but not including, `to`. */
export interface Turn {
  /** As the board counts. */
  number: number;
  seat: Seat;
  from: number;
  to: number;
}

/** Every position of a record, to go back and forth in. */
export interface Playthrough {
  game: GameDescriptor;
  /** The moves that were not undone. */
  journal: JournalEntry[];
  /** By the number of moves made. */
  states: PlayState[];
  turns: Turn[];
  /** Every shuffle and roll, with the index of the move that called for it. */
  outcomes: { at: number; queue: string; outcome: unknown }[];
  /** As in `Replay`: the playthrough stops short of that move. */
  refused: Replay['refused'];
  /** Of the start position. */
  warnings: Diagnostic[];
}

export function turnsOf(states: AnyView[]): Turn[] {
  const starts = [...states.keys()].filter(
    (at) => at === 0 || (states[at].current !== states[at - 1].current && !states[at].result),
  );
  return starts.map((from, index) => ({
    number: states[from].turn,
    seat: states[from].current,
    from,
    to: starts[index + 1] ?? states.length - 1,
  }));
}

export function toPlaythrough(record: GameRecord): Playthrough {
  const states = [startPlay(record.start, {})];
  const outcomes: Playthrough['outcomes'] = [];
  const { match, refused } = replay(record, {
    onChance: (queue, outcome) => outcomes.push({ at: states.length - 1, queue, outcome }),
    onMove(move, { G }) {
      if (isUndo(move)) states.pop();
      else if (!isSay(move)) states.push(startPlay(G, { opening: states[0].opening }));
    },
  });
  const journal = readJournal(match.log);
  const [turns, warnings] = [turnsOf(states), warningsOf(record)];
  return { game: record.game, journal, states, turns, outcomes, refused, warnings };
}

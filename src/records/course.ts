import { readJournal, type GameDescriptor, type JournalEntry, type Seat } from '../games/core';
import type { PlayState } from '../games/core';
import { startPlay } from '../games/core/advance';
import type { GameRecord } from './format';
import { replay, type Replay } from './replay';

/** The moves from `from` up to, but not including, `to`. */
export interface Turn {
  /** As the board counts. */
  number: number;
  seat: Seat;
  from: number;
  to: number;
}

/** Every position of a record, to go back and forth in. */
export interface Course {
  game: GameDescriptor;
  /** The moves that stood. */
  journal: JournalEntry[];
  /** By the number of moves made. */
  states: PlayState[];
  turns: Turn[];
  /** Every shuffle and roll, with the index of the move that called for it. */
  luck: { at: number; queue: string; outcome: unknown }[];
  /** As in `Replay`: the course stops short of that move. */
  refused: Replay['refused'];
}

function turnsOf(states: PlayState[]): Turn[] {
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

export function retrace(record: GameRecord): Course {
  const states = [startPlay(record.start, {})];
  const luck: Course['luck'] = [];
  const { match, refused } = replay(record, {
    onChance: (queue, outcome) => luck.push({ at: states.length - 1, queue, outcome }),
    onMove({ name }, { G }) {
      if (name === 'undo') states.pop();
      else if (name !== 'say') states.push(startPlay(G, { opening: states[0].opening }));
    },
  });
  const journal = readJournal(match.log);
  return { game: record.game, journal, states, turns: turnsOf(states), luck, refused };
}

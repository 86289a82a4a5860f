import type { ActionShape, LogEntry } from 'boardgame.io';
import { isUndo } from './state';
import { isSay } from './talk';
import type { AnyMove, GameTypes, Seat } from './types';

/** Who had the seats when a move was made. The server writes it into the log's `metadata`. */
export interface Lineup {
  /** `null` for an empty seat. */
  names: (string | null)[];
  /** By seat, the person whose place a bot was taking. */
  standInFor?: Partial<Record<Seat, string>>;
}

/** The `seat` of a move whose maker is a secret. */
const UNNAMED = -1;

/** One move, and everything that came of it. */
export interface JournalEntry<T extends GameTypes = GameTypes> {
  /** The id of the state on which the move was made: it rises through a match. */
  id: number;
  seat: Seat;
  move: T['move'];
  facts: T['fact'][];
  lineup?: Lineup;
  /** When the move was made, which only a server notes. */
  at?: number;
}

/** A move as boardgame.io carries it. */
export function toAction(seat: Seat, { name, ...args }: AnyMove): ActionShape.MakeMove {
  const payload = { type: name, args: [args], playerID: String(seat), credentials: undefined };
  return { type: 'MAKE_MOVE', payload };
}

export const fromAction = ({ payload }: Pick<LogEntry['action'], 'payload'>): AnyMove => ({
  ...payload.args?.[0],
  name: payload.type,
});

/** The moves of the play phase that stood, oldest first. Talk and undone moves are left out. */
export function readJournal<T extends GameTypes>(log: readonly LogEntry[]): JournalEntry<T>[] {
  const journal: JournalEntry<T>[] = [];
  for (const { action, phase, metadata, _stateID: id } of log) {
    if (action.type !== 'MAKE_MOVE' || phase !== 'play') continue;
    const move = fromAction(action);
    if (isSay(move)) continue;
    const seat = Number(action.payload.playerID ?? UNNAMED);
    const { facts, lineup, at } = metadata ?? {};
    if (isUndo(move)) journal.pop();
    else journal.push({ id, seat, move, facts, lineup, at });
  }
  return journal;
}

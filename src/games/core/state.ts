import type { ScriptCursor } from './chance';
import type { SayMove, Talk, Task } from './talk';
import type { GameTypes, Seat } from './types';

export const RANDOM_ROLE = 'random';

/** `G` in the `setup` phase, while the seats choose their roles. */
export interface Draft<T extends GameTypes = GameTypes> {
  step: 'setup';
  options: T['options'];
  roles: T['role'][];
  picks: (T['role'] | typeof RANDOM_ROLE | null)[];
  mayChooseStarter: boolean;
  starter: Seat | null;
  /** How many moves in a row, up to now, were asides: see `Effects.aside`. */
  asides: number;
}

/** What a match adds to a game's own view. */
export interface MatchFields<T extends GameTypes = GameTypes> {
  /** The facts of the deal. Later facts travel in the log, so that `G` never grows. */
  opening: T['fact'][];
  talk: Talk<T>;
  undoableBy: Seat | null;
  asides: number;
}

export interface UndoHistory<T extends GameTypes = GameTypes> {
  /** The state before `moves`. It lacks `secret`, which no undoable move changes. */
  from: Omit<T['state'], 'secret'>;
  moves: T['move'][];
  /** By a move's index, the tasks that it ended. */
  ended?: Record<number, Task<T>[]>;
}

/** `G` in the `play` phase, as the server holds it. */
export type PlayState<T extends GameTypes = GameTypes> = T['state'] &
  MatchFields<T> & { secret: ScriptCursor & { undo: UndoHistory<T> | null } };

/** `G` in the `play` phase, as a seat sees it. */
export type PlayView<T extends GameTypes = GameTypes> = T['view'] & MatchFields<T>;

export type MatchState<T extends GameTypes = GameTypes> = Draft<T> | PlayState<T>;
export type MatchView<T extends GameTypes = GameTypes> = Draft<T> | PlayView<T>;

export const isDraft = <T extends GameTypes>(G: MatchView<T> | MatchState<T>): G is Draft<T> =>
  G.step === 'setup';

/** The moves that every game has. */
export type CommonMove =
  | { name: 'chooseRole'; role: string | null }
  | { name: 'chooseStarter'; seat: Seat | null }
  | { name: 'undo' };

export const isUndo = (move: { name: string }): move is { name: 'undo' } => move.name === 'undo';

export type MatchMove<T extends GameTypes = GameTypes> = T['move'] | CommonMove | SayMove<T>;

/** What tells how far a match has come. */
export interface Progress {
  _stateID: number;
  G: { asides: number };
}

/** Whether a decision made on `stateID` still stands: nothing but asides has come since. */
export function isFresh(state: Progress, stateID: number): boolean {
  const movesSince = state._stateID - stateID;
  return movesSince >= 0 && movesSince <= state.G.asides;
}

// Bounds the length of a match without stopping it: past the limit, only the moves that could be
// made for ever are refused, and the rest bring any game to its end.
import type { GameDescriptor } from './descriptor';
import { isDraftMove } from './validate';
import { isDraft, isUndo, type MatchMove, type MatchView } from './state';
import { isSay } from './talk';
import { refuse, type Seat, type Why } from './types';

/** Undone moves and talk count too. A long game has a few hundred. */
export const MOVE_LIMIT = 20_000;
/** Bots still answer what was asked just before the limit. */
export const BOTS_MOVE_LIMIT = 25_000;

interface Attempt {
  /** How many moves the match has had. */
  stateID: number;
  view: MatchView;
  seat: Seat;
  isBot: boolean;
  /** The rules allow it. */
  move: MatchMove;
}

function isRepeatable(game: GameDescriptor, { view, seat, move }: Attempt): boolean {
  if (isDraft(view)) {
    const chooses = isDraftMove(move) && move.name === 'chooseRole' && move.role !== null;
    return !chooses || view.picks[seat] !== null;
  }
  if (isUndo(move) || isSay(move)) return true;
  return game.isRepeatable?.(view, seat, move) ?? false;
}

export function whyPastLimit(game: GameDescriptor, attempt: Attempt): Why {
  const limit = attempt.isBot ? BOTS_MOVE_LIMIT : MOVE_LIMIT;
  const isRefused = attempt.stateID >= limit && isRepeatable(game, attempt);
  return isRefused ? refuse('tooLarge', { limit }) : null;
}

import {
  whyRefused,
  type JournalEntry,
  type MatchMove,
  type PlayView,
  type Seat,
} from '../../../core';
import { pandemicRules } from '../../game';
import { seatAffectedBy, type Move, type Pandemic } from '../../rules';

export type Moves = MatchMove<Pandemic>[];

/** Moves that were put off, and the id of the last journal entry before their plan began. */
export interface Remainder {
  moves: Moves;
  since: number;
}

/** Splits after the first move that touches a teammate, who may have to consent or discard. */
export function splitAtTeammate(seat: Seat, moves: Moves): [Moves, Moves] {
  const end =
    moves.findIndex((move) => seatAffectedBy(seat, move as Move) !== seat) + 1 || moves.length;
  return [moves.slice(0, end), moves.slice(end)];
}

export function fateOf(
  { moves, since }: Remainder,
  view: PlayView<Pandemic>,
  seat: Seat,
  journal: JournalEntry<Pandemic>[],
): 'wait' | 'drop' | 'play' {
  if (journal.some(({ id, move }) => id > since && move.name === 'decline')) return 'drop';
  if (!view.waitingFor.includes(seat)) return 'wait';
  return whyRefused(pandemicRules, view, seat, moves[0]) ? 'drop' : 'play';
}

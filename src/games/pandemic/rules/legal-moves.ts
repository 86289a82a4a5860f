import { candidatesOf } from '../../core/moves';
import type { Seat } from '../../core/types';
import { EVENT } from '../content';
import { whyEventUnplayable } from './events';
import { whyIllegal, whyNoActions, whyNoPower } from './legality';
import { eventNamed, MOVES, seatAffectedBy, type Move } from './moves';
import { colorsOf } from './queries';
import type { View } from './state';
import { EVENTS } from './vocabulary';

/** Seeded programs pick legal moves by index, so this order is fixed. Other moves come last. */
const ORDER: string[][] = [
  ['drive', 'shuttleFlight', 'directFlight', 'rendezvous', 'charterFlight'],
  ['operationsFlight'],
  ['buildStation'],
  ['treat', 'cure'],
  ['give', 'take'],
  ['retrieve'],
  ...EVENTS.map((card) => [EVENT[card].name]),
  ['discard', 'tell'],
  ...['arrange', 'endActions', 'pass', 'accept', 'decline'].map((name) => [name]),
];
const UNLISTED = ['withdraw'];
const UNORDERED = Object.keys(MOVES).filter(
  (name) => ![...ORDER.flat(), ...UNLISTED].includes(name),
);
const ROWS = [...ORDER, ...UNORDERED.map((name) => [name])];

/** The moves of one row of `ORDER` are sorted by this. */
function subjectOf(view: View, seat: Seat, move: Move): number {
  if (move.name === 'discard') return view.players[seat].hand.indexOf(move.card);
  if (move.name === 'tell') return view.players[seat].hand.indexOf(move.cards[0]);
  if (move.name === 'treat' || move.name === 'cure') return colorsOf(view).indexOf(move.color);
  return seatAffectedBy(seat, move);
}

/** Spares trying all the inputs of a move that is out of the question. */
function isAvailable(view: View, seat: Seat, name: string): boolean {
  if (MOVES[name].cost === 'action' && whyNoActions(view, seat)) return false;
  const card = eventNamed(name);
  return !(card ? whyEventUnplayable(view, seat, card) : whyNoPower(view, seat, { name }));
}

export function legalMovesNamed(view: View, seat: Seat, name: string): Move[] {
  if (!isAvailable(view, seat, name)) return [];
  const candidates = candidatesOf(MOVES[name], view, seat) as Move[];
  return candidates.filter((move) => !whyIllegal(view, seat, move));
}

/**
 * Every legal move, in a fixed order. Some kinds are thinned out: `arrange` is listed in the order
 * on show, `take` for cards in sight, `tell` one new card at a time, and `trust`, `lend` and
 * `withdraw` not at all. A list whose order means nothing comes in one order only.
 */
export const legalMoves = (view: View, seat: Seat): Move[] =>
  legalMovesWhere(view, seat, () => true);

/** Those of the legal moves whose definition `isWanted`, with no time spent on the others. */
export const legalMovesWhere = (
  view: View,
  seat: Seat,
  isWanted: (move: { name: string }) => boolean,
): Move[] =>
  ROWS.flatMap((names) => {
    const wanted = names.filter((name) => isWanted({ name }));
    const moves = wanted.flatMap((name) => legalMovesNamed(view, seat, name));
    if (names.length === 1) return moves;
    return moves.sort((a, b) => subjectOf(view, seat, a) - subjectOf(view, seat, b));
  });

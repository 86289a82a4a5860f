import { candidatesOf } from '../../core/moves';
import type { Seat } from '../../core/types';
import { EVENT } from '../content';
import { COLORS } from './colors';
import { whyEventUnavailable } from './events';
import { whyIllegal } from './legality';
import { eventNamed, isAction, MOVES, stageOf, type Move } from './moves';
import type { View } from './state';
import { USES } from './vocabulary';

/** Seeded programs pick legal moves by index, so this order is fixed. The events come last. */
const ORDER: (readonly string[])[] = [
  ['roll'],
  ['reroll'],
  USES,
  ['giveSamples', 'findCure'],
  ['endTurn'],
  ['pass'],
];
const UNORDERED = Object.keys(MOVES).filter(
  (name) => MOVES[name].cost !== 'event' && !ORDER.flat().includes(name),
);
const ROWS = [...ORDER, ...UNORDERED.map((name) => [name])];

/** The moves of one row of `ORDER` are sorted by this. */
function subjectOf(view: View, move: Move): number {
  if (isAction(move)) return move.die ?? view.dice.length;
  return 'color' in move ? COLORS.indexOf(move.color) : 0;
}

/** Spares trying all the inputs of a move that is out of the question. */
function isAvailable(view: View, seat: Seat, name: string): boolean {
  const event = eventNamed(name);
  if (event && whyEventUnavailable(view, event)) return false;
  return MOVES[name].stages.includes(stageOf(view, seat));
}

export function legalMovesNamed(view: View, seat: Seat, name: string): Move[] {
  if (!isAvailable(view, seat, name)) return [];
  const candidates = candidatesOf(MOVES[name], view, seat) as Move[];
  return candidates.filter((move) => !whyIllegal(view, seat, move));
}

/**
 * Every legal move, but for the thousands of ways to buy some events: each purchase is listed
 * with the suggested payment, and with one die or sample where it could name several.
 */
export function legalMoves(view: View, seat: Seat): Move[] {
  const purchases = view.events.map((event) => [EVENT[event].name]);
  return [...ROWS, ...purchases].flatMap((names) =>
    names
      .flatMap((name) => legalMovesNamed(view, seat, name))
      .sort((a, b) => subjectOf(view, a) - subjectOf(view, b)),
  );
}

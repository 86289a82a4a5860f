// Events and powers have no controls of their own: the kinds of their inputs say what to ask for.
import type { Seat } from '../../../core';
import {
  inputOfKind,
  legalMovesNamed,
  MOVES,
  ownerOf,
  pawnMovedBy,
  type City,
  type Move,
  type View,
} from '../../rules';

/** A move's name, with the arguments that have been chosen so far. */
export type PartialMove = { name: string } & Record<string, unknown>;

/** The input to choose on the map next: the place first, and then any station to take away. */
export function mapInputOf(partial: PartialMove): string | undefined {
  const keys = [inputOfKind(partial, 'destination', 'city'), inputOfKind(partial, 'station')];
  return keys.find((key) => key && !(key in partial));
}

export const asksForStation = (partial: PartialMove): boolean =>
  mapInputOf(partial) === inputOfKind(partial, 'station');

/** The city that `move` has for the input that is being chosen on the map. */
export const cityChosenBy = (move: Move, partial: PartialMove): City =>
  Reflect.get(move, mapInputOf(partial)!);

/** The legal moves that `partial` can still become, with `pawn` as the one that travels. */
export const completionsOf = (view: View, seat: Seat, partial: PartialMove, pawn: Seat): Move[] =>
  legalMovesNamed(view, seat, partial.name).filter(
    (move) =>
      Object.entries(partial).every(([key, value]) => Reflect.get(move, key) === value) &&
      (!inputOfKind(move, 'pawn') || pawnMovedBy(seat, move) === pawn),
  );

/**
 * `partial` with its missing arguments filled in as plainly as can be, to ask the rules why it has
 * no completion. `null` if an input has nothing to offer.
 */
export function nearestTo(view: View, seat: Seat, partial: PartialMove): Move | null {
  const { city } = view.players[seat];
  const move = { ...partial };
  for (const [key, { choices, schema }] of Object.entries(MOVES[partial.name].inputs)) {
    if (key in move) continue;
    const values = choices(view, seat, move);
    if (values.length === 0 && !schema.safeParse(city).success) return null;
    move[key] = values.length === 0 ? city : (values.find((value) => value !== city) ?? values[0]);
  }
  return move as Move;
}

/** A power that moves a pawn for no card is among the map's routes. Every other has a button. */
export function hasButton(move: { name: string }): boolean {
  const isRoute = inputOfKind(move, 'destination') && !MOVES[move.name].fare;
  return ownerOf(move) !== undefined && !isRoute;
}

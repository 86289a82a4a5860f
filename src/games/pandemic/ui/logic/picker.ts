// Events and powers have no controls of their own: the kinds of their inputs say what to ask for.
import type { Seat } from '../../../core';
import {
  CITIES,
  colorsOf,
  cubesIn,
  inputOfKind,
  legalMovesNamed,
  MOVES,
  ownerOf,
  pawnMovedBy,
  whyIllegal,
  type City,
  type Color,
  type Move,
  type View,
} from '../../rules';

/** A move's name, with the arguments that have been chosen so far. */
export type PartialMove = { name: string } & Record<string, unknown>;

/** An entry of a list that is chosen on the map, one click at a time. It stands for one cube. */
export type ListItem = City | { city: City; color: Color };

export const listInputOf = (move: { name: string }) => inputOfKind(move, 'cities', 'cubes');

export const cityOfItem = (item: ListItem): City => (typeof item === 'string' ? item : item.city);

/** What has been chosen so far for a move's list. Empty if it has none. */
export function itemsIn(partial: PartialMove): ListItem[] {
  const key = listInputOf(partial);
  return key ? ((partial[key] as ListItem[] | undefined) ?? []) : [];
}

export const withItems = (partial: PartialMove, items: ListItem[]) =>
  ({ ...partial, [listInputOf(partial)!]: items }) as Move;

/** `partial` with one more entry in its list, for each that `city` has to offer. Legal or not. */
export function extensionsAt(view: View, partial: PartialMove, city: City): Move[] {
  const items = inputOfKind(partial, 'cities')
    ? [city]
    : colorsOf(view)
        .filter((color) => cubesIn(view, city, color) > 0)
        .map((color) => ({ city, color }));
  return items.map((item) => withItems(partial, [...itemsIn(partial), item]));
}

/** The input to choose on the map next: the place first, and then any station to take away. */
export function mapInputOf(partial: PartialMove): string | undefined {
  const keys = [inputOfKind(partial, 'destination', 'city'), inputOfKind(partial, 'station')];
  return listInputOf(partial) ?? keys.find((key) => key && !(key in partial));
}

export const asksForStation = (partial: PartialMove): boolean =>
  mapInputOf(partial) === inputOfKind(partial, 'station');

/** The city that `move` has for the input that is being chosen on the map. */
export const cityChosenBy = (move: Move, partial: PartialMove): City =>
  listInputOf(move) ? cityOfItem(itemsIn(move).at(-1)!) : Reflect.get(move, mapInputOf(partial)!);

/** The legal moves that one more click can make of `partial`, with `pawn` as the one that travels. */
export function completionsOf(view: View, seat: Seat, partial: PartialMove, pawn: Seat): Move[] {
  if (listInputOf(partial)) {
    const longer = CITIES.flatMap((city) => extensionsAt(view, partial, city));
    return longer.filter((move) => !whyIllegal(view, seat, move));
  }
  return legalMovesNamed(view, seat, partial.name).filter(
    (move) =>
      Object.entries(partial).every(([key, value]) => Reflect.get(move, key) === value) &&
      (!inputOfKind(move, 'pawn') || pawnMovedBy(seat, move) === pawn),
  );
}

/** Whether `value` is what a player in `seat`'s place would most likely mean. */
function isLikely(view: View, seat: Seat, kind: string, value: unknown): boolean {
  const { city } = view.players[seat];
  if (kind === 'teammate') {
    const isAlone = view.players.every((player, other) => other === seat || player.city !== city);
    return value !== seat && (isAlone || view.players[value as Seat].city === city);
  }
  if (kind === 'color') return !value || cubesIn(view, city, value as Color) > 0;
  return value !== city;
}

/**
 * `partial` with its missing arguments filled in as plainly as can be, to ask the rules why it has
 * no completion. `null` if an input has nothing to offer.
 */
export function nearestTo(view: View, seat: Seat, partial: PartialMove): Move | null {
  const { city } = view.players[seat];
  const move = { ...partial };
  for (const [key, { kind, choices, schema }] of Object.entries(MOVES[partial.name].inputs)) {
    if (key in move) continue;
    const values = choices(view, seat, move);
    if (values.length === 0 && !schema.safeParse(city).success) return null;
    const likely = values.findIndex((value) => isLikely(view, seat, kind, value));
    move[key] = values.length === 0 ? city : values[Math.max(0, likely)];
  }
  return move as Move;
}

/** A power that moves a pawn for no card is among the map's routes. Every other has a button. */
export function hasButton(move: { name: string }): boolean {
  const isRoute = inputOfKind(move, 'destination') && !MOVES[move.name].fare;
  return ownerOf(move) !== undefined && !isRoute;
}

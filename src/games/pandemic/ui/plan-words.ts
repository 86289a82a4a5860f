import type { Seat, Translator } from '../../core';
import {
  argumentOfKind,
  eventNamed,
  inputOfKind,
  seatAffectedBy,
  type Move,
  type View,
} from '../rules';
import { pandemicWords } from '../words';
import { itemsIn, type ListItem } from './logic/picker';

function variantOf(move: Move, before: Move | undefined, seat: Seat): string | undefined {
  const pawnOf = (each: Move) => ('pawn' in each ? each.pawn : undefined) ?? seat;
  if (move.name === 'cure' && move.specimens) return 'specimens';
  if (move.name === 'drive' && move.color) return 'treating';
  if (move.name === 'drive' && before?.name === 'drive' && pawnOf(move) === pawnOf(before))
    return 'on';
  if (argumentOfKind(move, 'station')) return 'moved';
  return pawnOf(move) === seat ? undefined : 'escort';
}

/** A short phrase for each of `seat`'s moves. */
export function describePlan(
  translator: Translator,
  view: View,
  seat: Seat,
  moves: Move[],
): string[] {
  const { say, card } = pandemicWords(translator, view);
  const sayItem = (item: ListItem) =>
    typeof item === 'string' ? card(item) : say('board.cubeIn', item);

  return moves.map((move, index) => {
    const played = eventNamed(move.name);
    const teammate = inputOfKind(move, 'teammate');
    return say(`board.way.${move.name}`, {
      ...move,
      // The teammate may stand under `from` or `to`, which would be read as a city.
      ...(teammate && { [teammate]: undefined, other: seatAffectedBy(seat, move) }),
      event: played && card(played),
      items: itemsIn(move).map(sayItem),
      context: variantOf(move, moves[index - 1], seat),
    });
  });
}

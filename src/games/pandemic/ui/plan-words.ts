import type { Seat, Translator } from '../../core';
import { seatAffectedBy, type Move, type View } from '../rules';
import { pandemicWords } from '../words';

function variantOf(move: Move, before: Move | undefined, seat: Seat): string | undefined {
  const pawnOf = (each: Move) => ('pawn' in each ? each.pawn : undefined) ?? seat;
  if (move.name === 'drive' && before?.name === 'drive' && pawnOf(move) === pawnOf(before))
    return 'on';
  if (move.name !== 'take' && 'from' in move && move.from) return 'moved';
  return pawnOf(move) === seat ? undefined : 'escort';
}

/** A short phrase for each of `seat`'s moves. */
export function describePlan(
  translator: Translator,
  view: View,
  seat: Seat,
  moves: Move[],
): string[] {
  const { say } = pandemicWords(translator, view);
  return moves.map((move, index) => {
    const key = `board.way.${move.name}`;
    if (move.name === 'give' || move.name === 'take')
      return say(key, { card: move.card, other: seatAffectedBy(seat, move) });
    return say(key, { ...move, context: variantOf(move, moves[index - 1], seat) });
  });
}

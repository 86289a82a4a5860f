import type { Seat } from '../../../core';
import {
  isAction,
  isEventMove,
  legalMoves,
  readyDice,
  rollsForCure,
  stageOf,
  type Move,
  type View,
} from '../../rules';
import { curePlansFor } from './cure-plans';
import { loses, simulate } from './simulate';
import { isBagShort, wayOut } from './way-out';

export type Warning = 'loss' | 'fatalBiohazard' | 'curePlans' | 'treatLeft' | 'forfeit';

/** The treats of a Double or Triple Treat that are left, if there is anything to treat. */
export function treatsLeft(view: View): number {
  const { treating } = view;
  if (!treating) return 0;
  const moves = legalMoves(view, view.current);
  return moves.some((move) => isAction(move) && move.die === treating.die) ? treating.left : 0;
}

/** If letting a roll's biohazards count would lose the game: whether an event may prevent it. */
export function biohazardDanger(view: View): 'fatal' | 'hopeless' | null {
  if (!loses(view, { name: 'pass' })) return null;
  const answers = legalMoves(view, view.current).filter(isEventMove);
  const maySave = answers.some((answer) => !simulate(view, view.current, answer, true).result);
  return maySave ? 'fatal' : 'hopeless';
}

/** What is left to count on after `move`, which is nothing of the dice that it throws. */
function afterBadLuck(view: View, seat: Seat, move: Move): View {
  if (move.name !== 'reroll') return simulate(view, seat, move);
  const dice = view.dice.map((die, number) =>
    move.dice.includes(number) ? { ...die, status: 'spent' as const } : die,
  );
  return { ...view, dice, treating: null };
}

/** Whether `move` gives up the last sure way out of a short bag, or the last way of any kind. */
function givesUpWayOut(view: View, seat: Seat, move: Move): boolean {
  const way = wayOut(view);
  if (!way) return false;
  if (move.name === 'endTurn') return true;
  const isGamble = move.name === 'reroll' || rollsForCure(move);
  if (way.kind !== 'sure' && (isGamble || move.name === way.moves[0]?.name)) return false;
  const after = afterBadLuck(view, seat, move);
  if (!isBagShort(after) || stageOf(after, after.current) === 'choose') return false;
  const left = wayOut(after);
  return way.kind === 'sure' ? left?.kind !== 'sure' : !left;
}

function warningBeforeEnd(view: View, seat: Seat): Warning | null {
  // With no way out, a treat or a gift changes nothing.
  if (isBagShort(view)) return null;
  if (curePlansFor(view, seat).length > 0) return 'curePlans';
  const clearsRegion = (move: Move) => 'from' in move && move.from === 'region';
  return legalMoves(view, seat).some(clearsRegion) ? 'treatLeft' : null;
}

/** The question that the board asks before it makes a legal move, if any. */
export function warningBefore(view: View, seat: Seat, move: Move): Warning | null {
  if (view.step === 'biohazard')
    return move.name === 'pass' && biohazardDanger(view) === 'fatal' ? 'fatalBiohazard' : null;
  if (givesUpWayOut(view, seat, move)) return 'loss';
  switch (move.name) {
    case 'endTurn':
      return warningBeforeEnd(view, seat);
    case 'findCure':
      return readyDice(view).length || treatsLeft(view) ? 'forfeit' : null;
    case 'reroll':
      return treatsLeft(view) ? 'forfeit' : null;
    default:
      return null;
  }
}

import type { Effects, Seat } from '../../core/types';
import { createContext } from './context';
import type { Context } from './definitions';
import { turnUpEvent } from './events';
import type { Fact } from './facts';
import { eventBoughtBy, isAction, isEventMove, MOVES, type Move } from './moves';
import type { State } from './state';
import { runToDecision } from './turn';
import { TREATS_IN_A_ROW } from './vocabulary';

/** A die may be good for several treats in a row. It is the action's fact that marks it spent. */
function countTreats(G: State, die: number): void {
  const treats = G.treating?.die === die ? G.treating.left : TREATS_IN_A_ROW[G.dice[die].face];
  G.treating = treats && treats > 1 ? { die, left: treats - 1 } : null;
}

function pay(context: Context, seat: Seat, move: Move): void {
  if (isAction(move) && move.die !== undefined) countTreats(context.G, move.die);
  if (!isEventMove(move)) return;
  context.enact({ type: 'event', seat, event: eventBoughtBy(move), paid: move.pay });
  // Replaced before its effect, so that an event which answers a roll is not offered for its own.
  turnUpEvent(context);
}

export function apply(G: State, seat: Seat, move: Move, effects: Effects<Fact>): void {
  const context = createContext(G, effects);
  pay(context, seat, move);
  MOVES[move.name].effect(context, seat, move);
  runToDecision(context);
}

import type { Effects, Seat } from '../../core/types';
import { createContext } from './context';
import type { Context } from './definitions';
import type { Fact } from './facts';
import { isWon } from './in-force';
import { cardPlayedBy, consentNeededFrom, isAction, isEventMove, MOVES, type Move } from './moves';
import { endGame } from './pieces';
import { holdsEvent } from './queries';
import type { Player, State } from './state';
import { runToDecision } from './turn';

function pay({ G, enact }: Context, seat: Seat, move: Move): void {
  if (isAction(move)) G.actionsLeft -= 1;
  if (!isEventMove(move)) return;
  const card = cardPlayedBy(move);
  const holds = (player: Player) => holdsEvent(player, card);
  const holder = holds(G.players[seat]) ? seat : G.players.findIndex(holds);
  const stored = G.players[holder].stored === card;
  enact({ type: 'event', seat: holder, card, stored, ...(holder !== seat && { other: seat }) });
  // Those who passed may want to answer the event.
  G.passed = [];
}

function carryOut(context: Context, seat: Seat, move: Move): void {
  const { request } = context.G;
  pay(context, seat, move);
  MOVES[move.name].effect?.(context, seat, move);
  if (request && move.name === 'accept') carryOut(context, request.seat, request.move);
}

export function apply(G: State, seat: Seat, move: Move, effects: Effects<Fact>): void {
  const context = createContext(G, effects);
  const owner = consentNeededFrom(G, seat, move);
  if (owner === null) {
    carryOut(context, seat, move);
    if (!G.result && isWon(G)) endGame(context, 'cures');
  } else {
    G.request = { seat, owner, move };
    context.enact({ type: 'asked', seat, other: owner, move });
  }
  runToDecision(context);
}

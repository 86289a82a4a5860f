import type { Seat } from '../../core/types';
import { takeAction } from './actions';
import { discardFromHand, showInfectionOrder } from './cards';
import { playEvent } from './events';
import { isAction, isEventMove, type Move } from './moves';
import { consentNeededFrom } from './queries';
import type { PandemicEffects, State } from './state';
import { drawCards, runToDecision } from './turn';

function carryOut(G: State, seat: Seat, move: Move, effects: PandemicEffects): void {
  if (isAction(move)) return takeAction(G, seat, move, effects);
  if (isEventMove(move)) return playEvent(G, seat, move, effects);

  const player = G.players[seat];
  switch (move.name) {
    case 'endActions':
      return drawCards(G, effects);
    case 'discard':
      discardFromHand(G, seat, move.card);
      return effects.note({ type: 'discarded', seat, card: move.card });
    case 'pass':
      if (G.waitingFor.length > 1) effects.aside();
      G.passed.push(seat);
      return;
    case 'accept':
    case 'decline': {
      const request = G.request!;
      G.request = null;
      // Taking back an answer would take back the asker's move.
      effects.reveal();
      if (move.name === 'accept') return carryOut(G, request.seat, request.move, effects);
      if (!G.declined.includes(seat)) G.declined.push(seat);
      return effects.note({ type: 'declined', seat, other: request.seat });
    }
    case 'arrange':
      G.forecast = null;
      showInfectionOrder(G, move.cards);
      effects.reveal();
      return effects.note({ type: 'arranged', seat, cards: move.cards });
    case 'tell':
      player.told = [...new Set([...player.told, ...move.cards])];
      effects.aside();
      return effects.note({ type: 'told', seat, cards: move.cards });
    case 'trust':
      player.trusting = move.trusting;
      effects.aside();
      return effects.note({ type: 'trust', seat, trusting: move.trusting });
  }
}

export function apply(G: State, seat: Seat, move: Move, effects: PandemicEffects): void {
  const owner = consentNeededFrom(G, seat, move);
  if (owner === null) {
    carryOut(G, seat, move, effects);
  } else {
    G.request = { seat, owner, move };
    effects.note({ type: 'asked', seat, other: owner, move });
  }
  runToDecision(G, effects);
}

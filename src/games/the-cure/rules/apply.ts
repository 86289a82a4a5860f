import type { Seat } from '../../core/types';
import { admit, stopActing, takeAction } from './actions';
import { buyEvent } from './events';
import { endTurn, putBack } from './infection';
import { isAction, isEventMove, type Move } from './moves';
import { samplesOf } from './queries';
import { countBiohazards, roll, throwDice } from './rolling';
import { findCure, giveUpCure, handOver } from './samples';
import type { CureEffects, State } from './state';

export function apply(G: State, seat: Seat, move: Move, effects: CureEffects): void {
  if (isAction(move)) return takeAction(G, seat, move, effects);
  if (isEventMove(move)) return buyEvent(G, seat, move, effects);

  switch (move.name) {
    case 'roll':
      return roll(G, effects);
    case 'reroll':
      return throwDice(G, move.dice, 'reroll', effects);
    case 'giveSamples': {
      const giver = G.players[seat];
      const count = samplesOf(giver, move.color);
      handOver(G, { seat, other: move.to, color: move.color, count }, effects);
      if (giver.role === 'researcher') return;
      G.progress = 'gave';
      return stopActing(G, effects);
    }
    case 'findCure':
      stopActing(G, effects);
      return findCure(G, move.color, effects);
    case 'endTurn':
      stopActing(G, effects);
      return endTurn(G, effects);
    case 'admit':
      return admit(G, move.color, effects);
    case 'putBack':
      putBack(G, move.color, effects);
      return countBiohazards(G, effects);
    case 'pass':
      if (G.step === 'failedCure') return giveUpCure(G, effects);
      G.step = 'actions';
      return countBiohazards(G, effects);
  }
}

import type { Seat } from '../../core/types';
import { clearCenter, movePawn } from './actions';
import { shift } from './infection';
import { eventBoughtBy, type EventMove } from './moves';
import { countOf } from './queries';
import { showFaces, throwDice } from './rolling';
import { handOver, rerollSample } from './samples';
import type { CureEffects, State } from './state';
import type { EventId } from './tables';

function replaceEvent(G: State, event: EventId, effects: CureEffects): void {
  G.buriedEvents.push(event);
  const next = G.secret.eventDeck.shift() ?? G.buriedEvents.shift()!;
  G.unseenEvents = G.unseenEvents.filter((unseen) => unseen !== next);
  G.events[G.events.indexOf(event)] = next;
  effects.reveal();
  effects.note({ type: 'eventTurnedUp', event: next });
}

function takeEffect(G: State, seat: Seat, move: EventMove, effects: CureEffects): void {
  switch (move.name) {
    case 'quietNight':
    case 'fieldHospital':
    case 'earlyWarning':
      G[move.name] = true;
      return;
    case 'steadyHands':
      return showFaces(G, move.dice, 'steady-hands', effects);
    case 'secondOpinion':
      return rerollSample(G, move.index, effects);
    case 'hazmatSuit':
      return throwDice(G, [move.die], 'hazmat-suit', effects);
    case 'remoteTreatment':
      for (const { region: from, color } of move.dice) {
        shift(G, { seat, color, count: 1, from, to: 'center', by: 'remote-treatment' }, effects);
      }
      return;
    case 'courier':
      for (const color of new Set(move.colors)) {
        const count = countOf(move.colors, color);
        handOver(G, { seat: move.from, other: move.to, color, count }, effects);
      }
      return;
    case 'sterilization':
      return clearCenter(G, move.colors, { seat, by: 'sterilization' }, effects);
    case 'airlift':
      return movePawn(G, { seat, pawn: move.pawn, to: move.to, by: 'airlift' }, effects);
  }
}

export function buyEvent(G: State, seat: Seat, move: EventMove, effects: CureEffects): void {
  const event = eventBoughtBy(move);
  for (const color of move.pay) {
    G.cdc[color] -= 1;
    G.bag[color] += 1;
  }
  effects.note({ type: 'event', seat, event, paid: move.pay });
  // Replaced first, so that an event which answers a roll is not offered for its own reroll.
  replaceEvent(G, event, effects);
  takeEffect(G, seat, move, effects);
}

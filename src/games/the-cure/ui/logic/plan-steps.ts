import type { Seat } from '../../../core';
import {
  eventBoughtBy,
  isEventMove,
  type Color,
  type Move,
  type Place,
  type View,
} from '../../rules';

/** One move of a plan: a key under `plan` with what fills it in, and where it happens. */
export interface PlanStep {
  name: Move['name'];
  color?: Color;
  key: string;
  params: object;
  place: Place;
}

/** Follows `seat`'s pawn through `moves`, since a move does not say where it is made. */
export function stepsOf(view: View, seat: Seat, moves: Move[]): PlanStep[] {
  let { region } = view.players[seat];
  return moves.map((move, index) => {
    const isThrown = moves.slice(0, index).some(({ name }) => name === 'roll' || name === 'reroll');
    const step = (place: Place, params: object = move, key: string = move.name) => ({
      name: move.name,
      color: 'color' in move ? move.color : undefined,
      key,
      params,
      place,
    });
    if (move.name === 'fly' || move.name === 'sail' || ('pawn' in move && move.pawn === seat))
      region = move.to;
    if (isEventMove(move)) {
      const event = eventBoughtBy(move);
      if (!('pawn' in move)) return step('cdc', { event }, 'event');
      return step(move.to, { ...move, event, context: 'pawn' }, 'event');
    }
    switch (move.name) {
      case 'helicopter':
        return step(move.to);
      case 'treat':
      case 'cross': {
        const place = move.from === 'center' ? 'center' : region;
        return step(place, { color: move.color, place });
      }
      case 'sample':
      case 'contain':
        return step('center');
      case 'giveSamples':
        return step(region, { color: move.color, other: move.to });
      case 'reroll':
        // After a throw within the plan, the faces are not known.
        return isThrown
          ? step(region, { count: move.dice.length }, 'rerollUnknown')
          : step(region, {
              count: move.dice.length,
              faces: move.dice.map((die) => view.dice[die]),
            });
      default:
        return step(region);
    }
  });
}

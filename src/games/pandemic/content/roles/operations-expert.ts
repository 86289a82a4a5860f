import { z } from 'zod';
import { unless } from '../../../core/types';
import { defineAction, defineRole } from '../../rules/definitions';
import { destination, heldCityCard } from '../../rules/inputs';
import { movePawn } from '../../rules/pieces';
import { whyNoStation, whyNotHeld } from '../../rules/refusals';

declare module '../../rules/state' {
  interface CardFields {
    usedOperationsFlight: boolean;
  }
}

const operationsFlight = defineAction({
  name: 'operationsFlight',
  inputs: { card: heldCityCard, to: destination() },
  fare: (_view, _seat, { card }) => card,
  whyIllegal: (view, seat, { card }) =>
    unless(!view.usedOperationsFlight, 'oncePerTurn') ??
    whyNoStation(view, view.players[seat].city) ??
    whyNotHeld(view, seat, [card]),
  effect(context, seat, move) {
    context.G.usedOperationsFlight = true;
    movePawn(context, seat, move, { card: move.card });
  },
});

export const operationsExpert = defineRole({
  id: 'operations-expert',
  numbers: { cardsToBuild: 0 },
  moves: [operationsFlight],
  whyNoMoves: (view) => unless(view.rules.edition !== 1, 'notInEdition'),
  fields: { usedOperationsFlight: { initial: false, lastsOneTurn: true, schema: z.boolean() } },
});

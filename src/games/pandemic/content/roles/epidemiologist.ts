import { z } from 'zod';
import { unless } from '../../../core/types';
import { defineMove, defineRole } from '../../rules/definitions';
import { anyTeammate, teammatesCityCard } from '../../rules/inputs';
import { shareCard } from '../../rules/pieces';
import { whyNotActing, whyNotAskFor, whyNotTogether } from '../../rules/refusals';

declare module '../../rules/state' {
  interface CardFields {
    usedConsult: boolean;
  }
}

const consult = defineMove({
  name: 'consult',
  inputs: { from: anyTeammate, card: teammatesCityCard },
  stages: ['act'],
  whyIllegal: (view, seat, { from, card }) =>
    whyNotActing(view, seat) ??
    unless(!view.usedConsult, 'powerUsed') ??
    whyNotTogether(view, seat, from) ??
    whyNotAskFor(view, seat, from, card),
  effect(context, seat, { from, card }) {
    context.G.usedConsult = true;
    shareCard(context, from, seat, card);
  },
});

export const epidemiologist = defineRole({
  id: 'epidemiologist',
  moves: [consult],
  cardsInReach: (view) => (view.usedConsult ? 0 : 1),
  fields: { usedConsult: { initial: false, lastsOneTurn: true, schema: z.boolean() } },
});

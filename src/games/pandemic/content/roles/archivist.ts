import { z } from 'zod';
import { unless } from '../../../core/types';
import { defineAction, defineRole } from '../../rules/definitions';
import { whyNotDiscarded } from '../../rules/refusals';

declare module '../../rules/state' {
  interface CardFields {
    usedArchive: boolean;
  }
}

const archive = defineAction({
  name: 'archive',
  inputs: {},
  whyIllegal: (view, seat) =>
    unless(!view.usedArchive, 'powerUsed') ?? whyNotDiscarded(view, view.players[seat].city),
  effect({ G, enact }, seat) {
    G.usedArchive = true;
    enact({ type: 'recovered', seat, other: seat, card: G.players[seat].city });
  },
});

export const archivist = defineRole({
  id: 'archivist',
  numbers: { handLimit: 8 },
  moves: [archive],
  cardsInReach: (view) => (view.usedArchive ? 0 : 1),
  fields: { usedArchive: { initial: false, lastsOneTurn: true, schema: z.boolean() } },
});

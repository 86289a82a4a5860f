import { z } from 'zod';
import { seatSchema } from '../../../core/schema';
import { unless, type Seat } from '../../../core/types';
import { defineEvent } from '../../rules/definitions';
import { anyPawn } from '../../rules/inputs';
import { whyNotBeforeDraw } from '../../rules/refusals';
import { SEATS } from '../../rules/vocabulary';

declare module '../../rules/state' {
  interface CardFields {
    /** The other pawns that the current player may move. A retrieved card can add a second. */
    specialOrders: Seat[];
  }
}

declare module '../../rules/facts' {
  interface Facts {
    /** `seat` is the current player. */
    pawnLent: { seat: Seat; pawn: Seat };
  }
}

export const specialOrders = defineEvent({
  id: 'special-orders',
  name: 'specialOrders',
  inputs: { pawn: anyPawn },
  // The owner is asked for each journey instead.
  needsNoConsent: true,
  whyUnplayable: whyNotBeforeDraw,
  whyIllegal: (view, _seat, { pawn }) => unless(pawn !== view.current, 'ownPawn', { seat: pawn }),
  effect: ({ G, enact }, _seat, { pawn }) => enact({ type: 'pawnLent', seat: G.current, pawn }),
  isInForce: (view) => view.specialOrders.length > 0,
  seatsConcerned: (view) => view.specialOrders,
  lendsPawn: (view, pawn) => view.specialOrders.includes(pawn),
  fields: {
    specialOrders: { initial: [], lastsOneTurn: true, schema: z.array(seatSchema).max(SEATS.max) },
  },
  changes: {
    pawnLent(view, { pawn }) {
      if (!view.specialOrders.includes(pawn)) view.specialOrders.push(pawn);
    },
  },
  *faults({ specialOrders, players }) {
    for (const seat of specialOrders)
      if (!players[seat]) yield ['specialOrders', 'noSeat', { seat }];
  },
});

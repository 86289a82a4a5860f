import { seatSchema } from '../../../core/schema';
import { unless, type Seat } from '../../../core/types';
import { defineEvent } from '../../rules/definitions';

declare module '../../rules/state' {
  interface CardFields {
    /** The seat whose next turn ends the ban. */
    travelBan: Seat | null;
  }
}

const id = 'commercial-travel-ban';

export const commercialTravelBan = defineEvent({
  id,
  name: 'commercialTravelBan',
  inputs: {},
  seatsConcerned: (view) => [view.travelBan!],
  isInForce: (view) => view.travelBan !== null,
  infectionRate: 1,
  whyForbidden: (_view, move) =>
    unless(move.name !== 'retrieve' || move.card !== id, 'stillInForce', { card: id }),
  fields: { travelBan: { initial: null, schema: seatSchema.nullable() } },
  changes: {
    event(view, { card }) {
      if (card === id) view.travelBan = view.current;
    },
    turn(view, { seat }) {
      if (seat === view.travelBan) view.travelBan = null;
    },
  },
  *faults({ travelBan: seat, players }) {
    if (seat !== null && !players[seat]) yield ['travelBan', 'noSeat', { seat }];
  },
});

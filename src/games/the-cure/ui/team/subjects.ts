// What a player can point at on The Cure's board.
import type { Item, Subject } from '../../../../ui/team';
import type { Seat } from '../../../core';
import type { Color, EventId, Region, TheCure } from '../../rules';

export const placeAt = (region: Region) => ({ type: 'region', region }) as const;

export const regionSubject = (region: Region): Subject<TheCure> => ({
  kind: 'place',
  at: placeAt(region),
});
export const seatSubject = (seat: Seat): Subject<TheCure> => ({ kind: 'seat', seat });
export const samplesSubject = (id: Color, holder: Seat): Item => ({ kind: 'item', id, holder });
/** The dice of one color in the Center. */
export const centerSubject = (id: Color): Item => ({ kind: 'item', id, holder: null });
export const eventSubject = (id: EventId): Item => ({ kind: 'item', id, holder: null });

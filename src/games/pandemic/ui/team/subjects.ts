import type { Item, Subject } from '../../../../ui/team';
import type { Seat } from '../../../core';
import type { Card, City, Pandemic } from '../../rules';

export const placeAt = (city: City) => ({ type: 'city', city }) as const;

export const citySubject = (city: City): Subject<Pandemic> => ({
  kind: 'place',
  at: placeAt(city),
});
export const seatSubject = (seat: Seat): Subject<Pandemic> => ({ kind: 'seat', seat });
export const cardSubject = (id: Card, holder: Seat): Item => ({ kind: 'item', id, holder });

// Any event can be suggested, by the name of its move, with the pawn and the city that it is for.
import { z } from 'zod';
import { seatSchema } from '../../core/schema';
import { point } from '../../core/talk';
import type { Seat } from '../../core/types';
import {
  argumentOfKind,
  citySchema,
  EVENT,
  EVENTS,
  inputOfKind,
  type City,
  type EventMove,
  type InputKind,
} from '../rules';

type Suggestion = { type: EventMove['name']; pawn?: Seat; city?: City };

const PLACES: InputKind[] = ['destination', 'city', 'infectionCard'];

const [first, ...rest] = EVENTS.map((card) =>
  point(EVENT[card].name, {
    ...(inputOfKind(EVENT[card], 'pawn') && { pawn: seatSchema }),
    ...(inputOfKind(EVENT[card], ...PLACES) && { city: citySchema }),
  }),
);
export const suggestionSchema = z.discriminatedUnion('type', [
  first,
  ...rest,
]) as z.ZodType<Suggestion>;

export function suggestionOf(move: EventMove): Suggestion {
  const pawn = argumentOfKind<Seat>(move, 'pawn');
  const city = argumentOfKind<City>(move, ...PLACES);
  return { type: move.name, ...(pawn !== undefined && { pawn }), ...(city && { city }) };
}

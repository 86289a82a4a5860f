import { z } from 'zod';
import { seatSchema as seat } from '../../core/schema';
import { colorSchema as color } from '../rules/colors';
import { point, type TopicsFrom } from '../../core/talk';
import { cardSchema, citySchema as city, eventSchema } from '../rules/inputs';
import { highest } from '../rules/roles';
import { suggestionSchema } from './suggestions';

export * from './parts';
export { suggestionOf } from './suggestions';

export const TOPICS = {
  wish: z.discriminatedUnion('type', [
    /** Be there with the asker. */
    point('meet', { city }),
    /** End a turn there. */
    point('go', { city }),
    point('treat', { city }),
    point('build', { city }),
    point('cure', { color }),
    /** Spend no card of that color, except on its cure. */
    point('keep', { color }),
    /** The same, as the one seat that gathers them. */
    point('collect', { color }),
    /** To the asker, and from the asker. */
    point('give', { card: city }),
    point('take', { card: city }),
    point('handOver', { card: city, other: seat, city }),
    /** Neither spend nor discard it. */
    point('save', { card: cardSchema }),
    /** As soon as the rules allow. The holder chooses what is left out. */
    point('play', { card: eventSchema, pawn: seat.optional(), city: city.optional() }),
    /** Move another's pawn, with a role's power. */
    point('lift', { pawn: seat, city }),
  ]),
  deed: z.discriminatedUnion('type', [
    point('cured', { color }),
    point('gave', { card: city, other: seat }),
    point('took', { card: city, other: seat }),
    point('treated', { cards: z.array(city).min(1).max(highest('actions')) }),
    point('built', { city }),
    point('retrieved', { card: eventSchema }),
    point('played', { card: eventSchema }),
    point('moved', { city }),
    point('escorted', { pawn: seat, city }),
    point('waited', { city }),
  ]),
  reason: z.discriminatedUnion('type', [
    point('cure'),
    point('nearerCure', { color }),
    point('handOver', { card: city, other: seat }),
    point('outbreakRisk', { city }),
    point('supply', { color }),
    point('reach'),
    point('asked', { other: seat }),
    point('best'),
  ]),
  hope: z.discriminatedUnion('type', [
    point('meet', { other: seat, city, card: city }),
    point('cure', { color, city }),
    point('treat', { city }),
  ]),
  suggestion: suggestionSchema,
  place: point('city', { city }),
};

export type PandemicTopics = TopicsFrom<typeof TOPICS>;

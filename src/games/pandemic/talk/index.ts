import { z } from 'zod';
import { seatSchema as seat } from '../../core/schema';
import { colorSchema as color } from '../rules/colors';
import { point, type TopicsFrom } from '../../core/talk';
import { citySchema as city, eventSchema } from '../rules/inputs';
import { highest } from '../rules/roles';
import { suggestionSchema } from './suggestions';

export { suggestionOf } from './suggestions';

export const TOPICS = {
  wish: z.discriminatedUnion('type', [
    point('meet', { city }),
    point('treat', { city }),
    point('keep', { color }),
    point('give', { card: city }),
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
};

export type PandemicTopics = TopicsFrom<typeof TOPICS>;
